// A head that acts. Its skin is three bands, which part at the lips and at the lids to show a mouth and eyes behind.
import { radians } from '../../math/angle';
import { clamp, lerp, smoothstep } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { hex, mix, shade } from '../colour';
import { spaced } from '../curves';
import { localPosition, type Material } from '../material';
import { BLINK, CORNER_SHARE, FACE_PIVOTS, HEAD_AHEAD } from '../motion/face';
import { BOTH_SIDES, OUTWARD } from '../motion/skeleton';
import { bell } from '../noise';
import { shapeOf } from '../patch';
import { oval } from '../shapes';
import { drawn, mark, smudge } from './brush';
import type { FigureBuilder, Weights } from './FigureBuilder';
import { blend } from './skins';
import { features, onFace, onSkull, type Skull } from './skull';

/** Degrees from the nose. An eye runs from the third to the seventh, and the mouth ends at the fifth. */
const HALF_COLUMNS = [4, 8.5, 12.3, 16.5, 23, 31, 38.8, 48, 60, 78, 105, 140, 180];
const COLUMNS = [...HALF_COLUMNS.toReversed().map((bearing) => -bearing), 0, ...HALF_COLUMNS];

const EYE = { inner: 17.5, width: 28, iris: 30.5, ballRadius: 60 };
/** A real eyeball's radius, as a share of this one's. Following its bone by this much, it looks where the bone does. */
const GAZE_SHARE = 12.5 / EYE.ballRadius;
const LASHES = 2.4;

/** The heights of the edges of an eye's lids, `x` from the nose. Beyond its corners they are one. */
export function lidsAt(x: number): { upper: number; lower: number } {
  const along = clamp((Math.abs(x) - EYE.inner) / EYE.width, 0, 1);
  const middle = 2.4 * along - 1.2;
  const isOpen = along > 0.02 && along < 0.98 ? 1 : 0;
  return {
    upper: middle + isOpen * 5.8 * Math.sin(Math.PI * along ** 0.85),
    lower: middle - isOpen * 4.6 * Math.sin(Math.PI * along ** 1.15),
  };
}

type Band = 'chin' | 'cheeks' | 'brow';

/** How much of the jaw's drop a point takes. The lips part in the middle, and stay joined at the corners. */
function jawShare({ mouth }: Skull, band: Band, [x, y, z]: Vec3): number {
  const parted = Math.sqrt(Math.max(0, 1 - (x / mouth.halfWidth) ** 2));
  const joined = smoothstep(24, -24, y - mouth.top);
  return lerp(joined, band === 'chin' ? 1 : 0, parted) * smoothstep(-25, 35, z);
}

function faceWeights(skull: Skull, band: Band, point: Vec3): Weights {
  const [x, y, z] = point;
  const [half, front] = [Math.abs(x), smoothstep(20, 50, z)];
  const { top, halfWidth } = skull.mouth;
  const { upper, lower } = lidsAt(x);
  const side = x > 0 ? 'L' : 'R';

  if (band === 'brow') {
    const brows = blend({ browR: 1 }, { browL: 1 }, smoothstep(-8, 8, x));
    const onBrow = smoothstep(upper + LASHES, 17, y) * smoothstep(56, 20, y) * smoothstep(68, 48, half) * front;
    const sweep = (z - FACE_PIVOTS.lids[2]) * radians(BLINK);
    const onLid = z > 40 ? Math.min(1, (1.06 * (upper - lower)) / sweep) * smoothstep(13, upper + LASHES, y) : 0;
    return blend(blend({ head: 1 }, brows, onBrow), { lids: 1 }, onLid);
  }

  let upperFace: Weights = { head: 1 };
  if (band === 'cheeks') {
    const underEye = bell(half - 32, 15) * smoothstep(-45, -12, y) * smoothstep(lower + 3, -4, y);
    const onLip = smoothstep(halfWidth, 9, half) * smoothstep(top + 24, top + 6, y);
    upperFace = blend(blend(upperFace, { cheeks: 1 }, front * underEye), { lip: 1 }, front * onLip);
  }
  const corner =
    CORNER_SHARE * front * smoothstep(4, halfWidth + 3, half) * smoothstep(58, halfWidth, half) * bell(y - top, 19);
  const onJaw = Math.min(1, jawShare(skull, band, point) / (1 - corner));
  return blend(blend(upperFace, { jaw: 1 }, onJaw), { [`mouth${side}`]: 1 }, corner);
}

/** Builds in the head's millimetres, and weighs in them too. */
function inFace(figure: FigureBuilder, weigh: (point: Vec3) => Weights, build: () => void): void {
  const { eye } = figure.skeleton.heights;
  figure.skinned(
    ([x, y, z]) => weigh([x * 1000, (y - eye) * 1000, (z - HEAD_AHEAD) * 1000]),
    () => figure.inHead(build),
  );
}

function skinBands(figure: FigureBuilder, skull: Skull, material: Material): void {
  const [chin, crown] = [skull.rings[0][0], skull.rings[skull.rings.length - 1][0]];
  const { top } = skull.mouth;
  const pointAt = (bearing: number, height: number): Vec3 => {
    const [x, y, z] = onSkull(skull, bearing, height);
    const isFace = smoothstep(85, 55, Math.abs(bearing)) * smoothstep(chin, chin + 8, height);
    return [x, y, z + isFace * features(skull, x, y)];
  };
  const level = (height: number): Vec3[] => COLUMNS.map((bearing) => pointAt(bearing, height));
  const alongLid = (lid: 'upper' | 'lower', above = 0): Vec3[] =>
    COLUMNS.map((bearing) => {
      const x = Math.abs(bearing) < 90 ? onSkull(skull, bearing, 0)[0] : Infinity;
      return pointAt(bearing, lidsAt(x)[lid] + above);
    });
  const dome = [0, 0.25, 0.52, 0.78, 0.94, 1].map((share) => lerp(26, crown, share));
  const bands: [Band, Vec3[][]][] = [
    ['chin', [chin, ...spaced(chin + 4, top - 7, 3), top].map(level)],
    ['cheeks', [...spaced(top, -9.5, 6).map(level), alongLid('lower')]],
    ['brow', [alongLid('upper'), alongLid('upper', LASHES), ...[13, 18, ...dome].map(level)]],
  ];

  // Shaded as one surface, or each join would show as a crease.
  const { normals } = shapeOf(bands.flatMap(([, rows], index) => (index > 0 ? rows.slice(1) : rows)));
  let first = 0;
  for (const [band, rows] of bands) {
    inFace(
      figure,
      (point) => faceWeights(skull, band, point),
      () => figure.patch(rows, material, { density: 3.2 }),
    );
    figure.patches[figure.patches.length - 1].normals = normals.slice(first, first + rows.length * COLUMNS.length);
    first += (rows.length - 1) * COLUMNS.length;
  }
}

/** What is hidden at rest is painted as if in the open, since it is only ever seen there. */
const unshaded =
  (material: Material): Material =>
  (texel) =>
    shade(material(texel), 1 / (1 - 0.55 * texel.occlusion));

function eyeballs(figure: FigureBuilder, iris: string): void {
  const marks = [
    mark(oval(EYE.iris, 0.8, 6.2, 6.2), '#1c1e18'),
    mark(oval(EYE.iris, 0.4, 4.8, 4.8), iris),
    mark(oval(EYE.iris, 0.8, 2.7, 2.7), '#0a0a0a'),
    mark(smudge(EYE.iris, 5, 30, 3), '#281812', 0.55),
  ];
  const [middleX, , middleZ] = FACE_PIVOTS.eyeL;
  for (const side of BOTH_SIDES) {
    const glint = mark(smudge(OUTWARD[side] * EYE.iris + 1.7, 2.2, 1.2, 1.2), '#f4f0e8', 0.85);
    const eye: Material = (texel) => {
      const [x, y] = localPosition(texel);
      return drawn(drawn(hex('#b4a89c'), marks, Math.abs(x), y), [glint], x, y);
    };
    const rows = spaced(-12, 13, 2).map((y) =>
      spaced(-22, 22, 4).map((offset): Vec3 => {
        const x = OUTWARD[side] * EYE.iris + offset;
        return [x, y, middleZ + Math.sqrt(EYE.ballRadius ** 2 - (Math.abs(x) - middleX) ** 2 - y * y)];
      }),
    );
    inFace(
      figure,
      () => blend({ head: 1 }, { [`eye${side}`]: 1 }, GAZE_SHARE),
      () => figure.patch(rows, unshaded(eye), { density: 5, castsShadow: false }),
    );
  }
}

const [THROAT, TONGUE, ENAMEL] = ['#1c0a0a', '#6a2c2c', '#c4b8a4'].map(hex);

function mouthInside(figure: FigureBuilder, skull: Skull): void {
  const { top } = skull.mouth;
  /** `depth` behind the face at its ends, and `hollow` more in the middle. */
  const arch = (halfWidth: number, height: number, depth: number, hollow = 0): Vec3[] =>
    spaced(-1, 1, 4).map((across) => {
      const [x, y] = [across * halfWidth, top + height];
      return [x, y, onFace(skull, x, y)[2] - depth - hollow * (1 - across * across)];
    });
  const inside: Material = (texel) => {
    const [x, y] = localPosition(texel);
    return mix(THROAT, TONGUE, smudge(0, top - 9, 14, 4)(x, y));
  };
  const teeth = unshaded((texel) => mix(ENAMEL, THROAT, smoothstep(8, 27, Math.abs(localPosition(texel)[0]))));
  const hidden = { density: 1.5, castsShadow: false };
  const cavity = [arch(28, -20, 6, 3), arch(33, -7, 5, 19), arch(33, 10, 5, 2)];
  inFace(
    figure,
    ([, y]) => (y < top ? { jaw: 1 } : { head: 1 }),
    () => figure.patch(cavity, inside, hidden),
  );
  inFace(
    figure,
    () => ({ head: 1 }),
    () => figure.patch([arch(24, -1.4, 5), arch(24, 7, 4)], teeth, hidden),
  );
  inFace(
    figure,
    () => ({ jaw: 1 }),
    () => figure.patch([arch(22, -9, 6), arch(22, -1.5, 6)], teeth, hidden),
  );
}

/** For a physique that is `expressive`, and a skull whose eyes are 31 mm from its nose. `iris` is a colour. */
export function livingHead(figure: FigureBuilder, skull: Skull, face: Material, iris: string): void {
  skinBands(figure, skull, face);
  eyeballs(figure, iris);
  mouthInside(figure, skull);
}
