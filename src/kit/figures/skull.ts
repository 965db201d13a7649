// Heads, in millimetres from the middle of the head at the height of the eyes.
import { degrees } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { flatLength, type Vec3 } from '../../math/vector';
import { spaced } from '../curves';
import type { Material } from '../material';
import { BOTH_SIDES, OUTWARD } from '../motion/skeleton';
import { bell } from '../noise';
import { spline } from '../spline';
import type { FigureBuilder, Skinning } from './FigureBuilder';
import { onRing, ringAt, type Ring } from './loft';
import { blend } from './skins';

export interface Skull {
  /** From a point under the chin to a point on the crown. */
  rings: Ring[];
  eyes: { apart: number; socket: number; bulge: number; brow: number };
  nose: { tip: number; length: number; halfWidth: number };
  cheeks: { bone: number; hollow: number };
  /** `top` is where the lips would meet. A mouth is modelled `gape` open. */
  mouth: { top: number; halfWidth: number; gape: number; lips: number };
  /** How far the left of the face has slipped below the right. */
  slip: number;
}

const SQUARENESS = 2.25;
/** Degrees from the nose; close together where the features are. */
const HALF_COLUMNS = [4, 9, 15, 23, 32, 43, 58, 78, 105, 140, 180];
const COLUMNS = [...HALF_COLUMNS.toReversed().map((bearing) => -bearing), 0, ...HALF_COLUMNS];
/** Half the dark line between closed lips, which stretches as the jaw drops. */
const LIP_LINE = 0.4;
const [FACE_ROW_PITCH, BROW_TOP, MOUTH_DEPTH] = [8.5, 26, 34];

/** A point of the face as it would lie if the face were even, with X folded to the left half. */
export const folded = ({ slip }: Skull, x: number, y: number): [x: number, y: number] => [
  Math.abs(x),
  y + (slip * x) / 60,
];

/** Below 1 inside an open mouth, whose corners turn down. */
export function fromMouth({ mouth }: Skull, x: number, y: number): number {
  const across = x / mouth.halfWidth;
  const middle = mouth.top - mouth.gape / 2 - 0.22 * mouth.gape * across * across;
  return flatLength(across, (y - middle) / (mouth.gape / 2 + 0.5));
}

/** How far the features stand out from the bare rings. The mesh samples this coarsely, and the painter finely. */
export function features(skull: Skull, atX: number, atY: number): number {
  const { eyes, nose, cheeks, mouth } = skull;
  const [x, y] = folded(skull, atX, atY);
  const lump = (middleX: number, middleY: number, width: number, height: number): number =>
    bell(x - middleX, width) * bell(y - middleY, height);
  const bridge = [
    [nose.tip - 11, 0, 1.1],
    [nose.tip - 6, 0.5, 1.05],
    [nose.tip, 1, 0.95],
    [nose.tip / 2, 0.62, 0.72],
    [4, 0.2, 0.6],
    [20, 0, 0.7],
  ];
  const noseHeight = nose.length * spline(bridge, y) * bell(x, nose.halfWidth * spline(bridge, y, 2));
  const rim = fromMouth(skull, x, y);
  const lips =
    mouth.gape > 0
      ? mouth.lips * bell(rim - 1.25, 0.3) - MOUTH_DEPTH * smoothstep(1.05, 0.55, rim)
      : mouth.lips *
        (lump(0, mouth.top + 4, 18, 5) + lump(0, mouth.top - 6, 15, 5) - 0.5 * lump(0, mouth.top - 17, 18, 5));
  return (
    noseHeight +
    0.3 * nose.length * lump(nose.halfWidth * 1.05, nose.tip - 3, 5.5, 6) -
    eyes.socket * lump(eyes.apart - 2, 1, 19, 13) +
    eyes.bulge * lump(eyes.apart, 0, 12, 8) +
    eyes.brow * lump(eyes.apart - 4, 17, 26, 7) +
    cheeks.bone * lump(eyes.apart + 14, -24, 17, 13) -
    cheeks.hollow * lump(eyes.apart + 16, -58, 15, 19) +
    lips
  );
}

/** A point on the bare skull, or `proud` outside it. */
export function onSkull({ rings }: Skull, bearing: number, height: number, proud = 0): Vec3 {
  const [, halfWidth, front, back] = ringAt(rings, height);
  const crown = rings[rings.length - 1][0];
  const wider = proud * Math.min(1, halfWidth / 40);
  const [x, y, z] = onRing([height, halfWidth + wider, front + wider, back + wider], bearing, SQUARENESS);
  return [x, y + proud * smoothstep(crown * 0.35, crown, height), z];
}

/** The point of the face that is seen at `x`, `y` from the front, without its features. */
export function onFace(skull: Skull, x: number, y: number): Vec3 {
  const across = Math.min(1, Math.abs(x) / ringAt(skull.rings, y)[1]);
  return onSkull(skull, degrees(Math.sign(x) * Math.asin(across ** (SQUARENESS / 2))), y);
}

/** What lies below the mouth and in front of the ears goes with the jaw. */
const faceSkin =
  ({ skeleton }: FigureBuilder, { mouth }: Skull): Skinning =>
  ([x, y, z]) => {
    const blur = LIP_LINE + mouth.gape * 0.3 + 22 * smoothstep(mouth.halfWidth * 0.75, 65, Math.abs(x) * 1000);
    const below = mouth.top - mouth.gape / 2 - (y - skeleton.heights.eye) * 1000;
    return blend({ head: 1 }, { jaw: 1 }, smoothstep(-blur, blur, below) * smoothstep(-0.02, 0.04, z));
  };

export function head(figure: FigureBuilder, skull: Skull, material: Material): void {
  const [chin, crown] = [skull.rings[0][0], skull.rings[skull.rings.length - 1][0]];
  const rowsOver = (from: number, to: number): number[] => spaced(from, to, Math.round((to - from) / FACE_ROW_PITCH));
  const { top, gape } = skull.mouth;
  const face =
    gape > 0
      ? rowsOver(chin + 4, BROW_TOP)
      : [...rowsOver(chin + 4, top - LIP_LINE), ...rowsOver(top + LIP_LINE, BROW_TOP)];
  const dome = [0.25, 0.52, 0.78, 0.94, 1].map((share) => BROW_TOP + (crown - BROW_TOP) * share);
  const pointAt = (bearing: number, height: number): Vec3 => {
    const [x, y, z] = onSkull(skull, bearing, height);
    const isFace = smoothstep(85, 55, Math.abs(bearing)) * smoothstep(chin, chin + 8, height);
    return [x, y, z + isFace * features(skull, x, y)];
  };
  const grid = [chin, ...face, ...dome].map((height) => COLUMNS.map((bearing) => pointAt(bearing, height)));
  figure.skinned(faceSkin(figure, skull), () => figure.inHead(() => figure.patch(grid, material, { density: 2.9 })));
}

/** Each slice of an ear: its height, how far it stands out, and how far it runs back. */
const EAR = [
  [-36, 1, 4],
  [-28, 5, 12],
  [-12, 9, 20],
  [4, 9, 20],
  [12, 3, 9],
];

export function ears(figure: FigureBuilder, skull: Skull, material: Material): void {
  for (const side of BOTH_SIDES) {
    const out = OUTWARD[side];
    const rows = EAR.map(([y, proud, back]) => {
      const root = ringAt(skull.rings, y)[1] - 3;
      const slice: Vec3[] = [
        [out * root, y, 4],
        [out * (root + 3 + proud), y, -back],
        [out * (root - 4), y, -back - 3],
      ];
      return out > 0 ? slice : slice.toReversed();
    });
    figure.skinned('head', () => figure.inHead(() => figure.patch(rows, material, { density: 1.6 })));
  }
}
