// Ines from the neck up: a tired, wary face, and dark hair pulled back into a plait.
import { lerp, smoothstep } from '../../math/scalar';
import { flatLength, type Vec3 } from '../../math/vector';
import { BOTH_SIDES, OUTWARD } from '../clips/skeleton';
import { hex, mix, shade, tint, type Colour } from '../colour';
import { range, spaced } from '../curves';
import { localPosition, type Mask, type Material } from '../material';
import { bell, fractal, fraction, noise } from '../noise';
import type { Shape } from '../props/paintwork';
import { spline } from '../spline';
import { drawn, faceLit, facing, mark, oval, smudge, stroke, within } from './brush';
import type { Figure, Skin } from './Figure';
import { rings } from './loft';
import { modelled } from './modelling';
import { blend, chain } from './skins';
import { ears, features, folded, head, onFace, onSkull, type Skull } from './skull';

const SKULL: Skull = {
  rings: rings(
    [-103, 0, 60, -60],
    [-99, 17, 78, -36],
    [-90, 31, 84, -10],
    [-77, 45, 83, 16],
    [-62, 56, 87, 40],
    [-40, 65, 85, 66],
    [-20, 69, 84, 86],
    [0, 69, 83, 94],
    [18, 69, 85, 98],
    [45, 69, 83, 98],
    [72, 62, 71, 89],
    [92, 46, 48, 70],
    [105, 22, 16, 40],
    [108, 0, -12, 12],
  ),
  eyes: { apart: 31, socket: 10, bulge: 4, brow: 2 },
  nose: { tip: -34, length: 23, halfWidth: 11 },
  cheeks: { bone: 5, hollow: 2.5 },
  mouth: { top: -62, halfWidth: 24, gape: 0, lips: 5 },
  slip: 0.9,
};

const SKIN_COLOUR = hex('#cca890');
const HAIR_COLOUR = hex('#3a261c');

const skin: Material = ({ position }) => shade(SKIN_COLOUR, 0.94 + 0.12 * fractal(position, 70, 3, 0.8));
export const INES_SKIN = modelled((texel) => tint(skin(texel), [0.94, 0.88, 0.86]));

const eyeOpening: Shape = (x, y) => {
  const along = (x - 17.5) / 28;
  if (along <= 0 || along >= 1) return 0;
  const height = y + 1.2 - 2.4 * along;
  const [upper, lower] = [5.8 * Math.sin(Math.PI * along ** 0.85), -4.6 * Math.sin(Math.PI * along ** 1.15)];
  return smoothstep(-0.7, 0.7, Math.min(upper - height, height - lower));
};

const SHADING = [
  mark(smudge(31, 4, 19, 10), '#8a5c4c', 0.5),
  mark(smudge(16, 1, 6, 9), '#6a4438', 0.3),
  mark(stroke([20, -8, 3], [30, -11.5, 4], [42, -8, 3]), '#7a5658', 0.26),
  mark(smudge(42, -33, 19, 15), '#c87868', 0.32),
  mark(smudge(0, -32, 9, 8), '#d88c78', 0.3),
  mark(stroke([19, -41, 2], [26, -52, 3], [29, -61, 2]), '#7c4c3c', 0.13),
  mark(smudge(0, -77, 13, 3.5), '#6c4234', 0.32),
];

const FEATURES = [
  mark(eyeOpening, '#d6ccc0'),
  mark(within(eyeOpening, oval(30.5, 1, 6.4, 6.4)), '#22261e'),
  mark(within(eyeOpening, oval(30.5, 0.2, 4.8, 4.8)), '#5c6a4c'),
  mark(oval(30.5, 1, 2.8, 2.8), '#0c0c0c'),
  mark(within(eyeOpening, smudge(31, 6, 18, 3.2)), '#281812', 0.6),
  mark(
    stroke([17.5, -1, 1], [22, 3.4, 1.8], [30, 5.6, 2.4], [38, 5, 2.6], [45, 1.8, 2.2], [48, 2.4, 1]),
    '#1e100c',
    0.95,
  ),
  mark(stroke([22, -3.6, 0.8], [32, -4.6, 1.2], [41, -2.6, 1.5], [45, 0.5, 1.5]), '#54302a', 0.6),
  mark(stroke([20, 6, 1], [30, 9.6, 1.4], [43, 7.5, 1.2]), '#603a2e', 0.45),
  mark(stroke([12, 17.5, 3.6], [24, 18.5, 4], [39, 19.5, 3.2], [47, 17, 2.2], [53, 13, 1.2]), '#38221a', 0.8),
  mark(smudge(7.5, -40, 4, 2.1), '#381a14', 0.85),
  mark(stroke([14, -32, 1], [16, -37, 1.6], [13.5, -41, 1.2]), '#74443a', 0.4),
];

const LIPS = [
  mark(
    within(oval(0, -62.5, 23, 7.2), (x, y) => smoothstep(-63, -62, y) * (1 - oval(0, -54, 3.5, 3, 0.5)(x, y))),
    '#9a554e',
    0.9,
  ),
  mark(
    within(oval(0, -62, 20.5, 10), (_, y) => smoothstep(-62, -63, y)),
    '#b86c62',
    0.85,
  ),
  mark(smudge(0, -66.5, 9, 1.8), '#e4aa9c', 0.5),
  mark(stroke([0, -62.6, 1.8], [8, -61.8, 1.6], [17, -62.6, 1.3], [24, -63.4, 1.8]), '#3e1c1a', 0.85),
];

/** What is on one side only. */
const ODD_MARKS = [
  mark(smudge(-29, 3, 1.3, 1.3), '#f4f0e8', 0.85),
  mark(smudge(32.5, 2.2, 1.3, 1.3), '#f4f0e8', 0.85),
  mark(smudge(37, -47, 1.5, 1.5), '#5a3426', 0.7),
  mark(stroke([-43, 25, 1.2], [-40, 13, 1.4]), '#d8b09c', 0.7),
];

/** The height of the hairline, by degrees from the nose. */
const HAIRLINE = [
  [0, 66],
  [34, 60],
  [55, 26],
  [72, 4],
  [80, -12],
  [88, 12],
  [106, 6],
  [126, -42],
  [180, -62],
];
const hairlineAt = (degrees: number): number => spline(HAIRLINE, Math.abs(degrees));

/** `strand` names a hair and `along` runs down it. */
function hairColour(strand: number, along: number, shine: number): Colour {
  const locks = 0.55 * noise(strand, along, 3) + 0.45 * noise(strand * 3.1, along * 1.5, 8);
  return mix(shade(HAIR_COLOUR, 0.35 + 1.25 * locks), [0.52, 0.41, 0.33], shine * locks * locks * 1.5);
}

/** Every hair runs back to the head of the plait. */
const combedBack: Material = (texel) => {
  const [x, y, z] = localPosition(texel);
  const [rise, along] = [0.85 * (y + 25) - 0.52 * (z + 100), 0.52 * (y + 25) + 0.85 * (z + 100)];
  const strand = Math.atan2(x, rise) * 11;
  const shine = bell(y - 62 + 20 * noise(strand * 2, 1), 15) + 0.5 * bell(along - 30, 14);
  return shade(hairColour(strand, along / 70, shine), 0.7 + 0.3 * smoothstep(-60, 40, y));
};

const face: Material = (texel) => {
  const [x, y, z] = localPosition(texel);
  const [half, height] = folded(SKULL, x, y);
  const front = facing(texel);
  const freckles = smoothstep(0.62, 0.8, noise(x / 2.2, y / 2.2)) * smudge(16, -20, 34, 13)(half, height);
  const shaded = drawn(mix(skin(texel), [0.6, 0.4, 0.28], 0.4 * freckles), SHADING, half, height, front);
  const painted = drawn(drawn(shaded, [...FEATURES, ...LIPS], half, height, front), ODD_MARKS, x, y, front);
  const intoHair = y - hairlineAt((Math.atan2(x, z) * 180) / Math.PI) + 5 * (noise(x / 2, y / 14, z / 2) - 0.5);
  return mix(
    faceLit(painted, SKULL, texel, [0.52, 0.41, 0.39], 0.5),
    shade(combedBack(texel), 0.8),
    smoothstep(-8, 7, intoHair),
  );
};

const ear: Material = (texel) => {
  const [, y, z] = localPosition(texel);
  return tint(INES_SKIN(texel), [0.55, 0.36, 0.34], 0.25 + 0.8 * bell(flatLength(z + 6, (y + 9) * 0.55), 7));
};

const wispy: Mask = ({ across, up, patch }) =>
  up / patch.height - 0.55 * noise(across * 420, patch.seed * 30) - Math.abs(across / patch.width - 0.5) * 0.7 + 0.68;

const lock: Material = ({ across, up, patch }) =>
  hairColour(across * 170 + patch.seed * 20, up * 12, bell(up / patch.height - 0.62, 0.18));

/** Locks that have come loose, each from its parting to its tip, in degrees round the head and height. */
const LOOSE_LOCKS = [
  { from: [26, 84], to: [-26, 20], width: 17, lift: 17 },
  { from: [16, 90], to: [-54, -4], width: 17, lift: 21 },
  { from: [-10, 92], to: [-70, -66], width: 10, lift: 19 },
  { from: [26, 84], to: [56, 6], width: 15, lift: 18 },
  { from: [46, 84], to: [72, -58], width: 8, lift: 17 },
  { from: [-120, 20], to: [-138, -84], width: 8, lift: 13 },
  { from: [126, 10], to: [134, -76], width: 7, lift: 13 },
];

function hair(figure: Figure): void {
  const crown = SKULL.rings[SKULL.rings.length - 1][0];
  const cap = [0, 0.14, 0.38, 0.62, 0.82, 0.95, 1].map((share, row) =>
    spaced(-180, 180, 24).map((degrees) => {
      const thickness = row === 0 ? 1 : 8 + 5 * noise(Math.abs(degrees) === 180 ? 0 : degrees / 22, row) + 3 * share;
      return onSkull(SKULL, degrees, lerp(hairlineAt(degrees) + 3, crown, share), thickness);
    }),
  );
  figure.patch(cap, combedBack, { density: 1.9 });
  for (const { from, to, width, lift } of LOOSE_LOCKS) {
    const rows = spaced(0, 1, 5).map((share) =>
      [-1, 1].map((edge): Vec3 => {
        const height = lerp(to[1], from[1], Math.sin((share * Math.PI) / 2));
        const degrees = lerp(to[0], from[0], share * share) + edge * width * (0.6 + 0.6 * share);
        const [x, y, z] = onSkull(SKULL, degrees, Math.max(height, -25), 5 + (lift - 5) * Math.sin(share * 2.3) ** 0.6);
        return [x, y + Math.min(0, height + 25), z];
      }),
    );
    figure.patch(rows, lock, { density: 2, blend: 'cutOut', opacity: wispy, castsShadow: false });
  }
}

/** The middle of the plait, by height: how far behind her it lies, and its radius. */
const PLAIT = [
  [1.165, -0.15, 0.003],
  [1.2, -0.152, 0.017],
  [1.245, -0.156, 0.009],
  [1.27, -0.16, 0.016],
  [1.38, -0.168, 0.021],
  [1.47, -0.146, 0.024],
  [1.535, -0.116, 0.025],
  [1.575, -0.07, 0.036],
];
const [TIE_HEIGHT, TWIST_LENGTH] = [1.245, 0.046];
const TIE = hex('#8c2c24');

const braided: Material = ({ position: [x, y] }) => {
  if (Math.abs(y - TIE_HEIGHT) < 0.009) return shade(TIE, 0.7 + 0.4 * noise(y * 400, 0));
  if (y < TIE_HEIGHT) return hairColour(x * 260, y * 9, 0.4);
  const twist = (y - 1.3 * Math.abs(x)) / TWIST_LENGTH + (x > 0 ? 0.5 : 0);
  const swell = Math.sin(Math.PI * fraction(twist)) ** 0.7 * smoothstep(-0.002, 0.006, Math.abs(x));
  return shade(hairColour(twist * 7, x * 30, swell * swell), 0.4 + 0.8 * swell);
};

const plaitSkin: Skin = ([, y]) => chain(y, { head: 1 }, ['tail1', 1.5, 0.05], ['tail2', 1.36, 0.04]);

function plait(figure: Figure): void {
  const heights = [1.165, 1.2, ...range(15).map((half) => TIE_HEIGHT + (half * TWIST_LENGTH) / 2)];
  const wobble = (index: number): number => (index < 3 ? 0 : index % 2 ? 0.003 : -0.003);
  const path = heights.map((y, index): Vec3 => [wobble(index), y, spline(PLAIT, y, 1, true)]);
  const radii = heights.map((y) => spline(PLAIT, y, 2, true));
  figure.skinned(plaitSkin, () =>
    figure.tube(path, radii, braided, { sides: 6, squash: 0.8, density: 2.2, castsShadow: false }),
  );
}

/** A lid is modelled folded away above its eye. Its lower edge goes with the `lids` bone, which draws it down. */
function eyelids(figure: Figure): void {
  const [lashes, crease] = [6, 8.5];
  const lid: Material = (texel) =>
    mix(hex('#2a1812'), tint(skin(texel), [0.74, 0.64, 0.62]), smoothstep(0.1, 0.3, texel.up / texel.patch.height));
  const lidSkin: Skin = ([, y]) =>
    blend({ lids: 1 }, { head: 1 }, smoothstep(lashes, crease, (y - figure.skeleton.heights.eye) * 1000));
  for (const side of BOTH_SIDES) {
    const rows = [lashes, crease].map((y) =>
      spaced(-13, 13, 3).map((offset): Vec3 => {
        const x = OUTWARD[side] * SKULL.eyes.apart + offset;
        return [x, y, onFace(SKULL, x, y)[2] + features(SKULL, x, 0) + (y === lashes ? 1.6 : 0.4)];
      }),
    );
    figure.skinned(lidSkin, () => figure.inHead(() => figure.patch(rows, lid, { density: 8, castsShadow: false })));
  }
}

export function inesHead(figure: Figure): void {
  head(figure, SKULL, face);
  ears(figure, SKULL, ear);
  eyelids(figure);
  figure.skinned('head', () => figure.inHead(() => hair(figure)));
  plait(figure);
}
