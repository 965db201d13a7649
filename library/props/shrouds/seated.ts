// Somebody on a chair under a sheet, facing +Z.
import type { Builder } from '../../../src/kit/Builder';
import { spaced } from '../../../src/kit/curves';
import { placed, toWorld, WORLD_FRAME, type Placement } from '../../../src/kit/frame';
import { damp } from '../../../src/kit/materials/layers';
import { atan2, cos, sin } from '../../../src/math/angle';
import { normalise, subtract, type Vec3 } from '../../../src/math/vector';
import { clothToward, formOf, limbs, paired } from './form';
import { wetSheet } from './wetSheet';

/** How a head has fallen: forward, to one side, or back with the mouth open. */
export const HEADS = {
  bowed: { position: [0.01, 1.235, 0.1], pitch: 20, roll: -6 },
  lolling: { position: [-0.05, 1.25, 0.04], pitch: 4, roll: 22, facing: -14 },
  gaping: { position: [0.02, 1.265, -0.03], pitch: -24, roll: -12, facing: 12 },
} satisfies Record<string, Placement>;

const FLESH = paired((side) =>
  limbs(
    [[side * 0.06, 0.58, -0.08], 0.1, [side * 0.06, 0.96, -0.04], 0.1],
    [[0, 1.06, -0.04], 0.05, [side * 0.19, 1.025, -0.03], 0.056],
    [[side * 0.21, 1, -0.03], 0.048, [side * 0.26, 0.74, -0.01], 0.042],
    [[side * 0.26, 0.73, 0], 0.04, [side * 0.11, 0.645, 0.27], 0.032],
    [[side * 0.09, 0.53, -0.05], 0.085, [side * 0.125, 0.55, 0.37], 0.062],
    [[side * 0.125, 0.53, 0.38], 0.056, [side * 0.11, 0.06, 0.33], 0.04],
    [[side * 0.11, 0.05, 0.33], 0.045, [side * 0.15, 0.025, 0.47], 0.03],
  ),
);
const CHAIR_AND_FOLDS = paired((side) =>
  limbs(
    [[side * 0.1, 1.03, -0.08], 0.03, [side * 0.17, 0.88, -0.2], 0.04],
    [[side * 0.17, 0.85, -0.08], 0.07, [side * 0.2, 0.45, -0.06], 0.08],
    [[side * 0.07, 0.98, 0.03], 0.045, [side * 0.06, 0.6, 0.14], 0.07],
    [[side * 0.19, 0.9, -0.22], 0.025, [side * 0.23, 0, -0.25], 0.04],
    [[side * 0.19, 0.9, -0.22], 0.025, [0, 0.9, -0.21], 0.025],
    [[side * 0.05, 0.85, -0.16], 0.05, [side * 0.07, 0, -0.19], 0.08],
    [[side * 0.27, 0.72, -0.01], 0.02, [side * 0.31, 0, 0.02], 0.045],
    [[side * 0.15, 0.55, -0.08], 0.08, [side * 0.13, 0, -0.06], 0.1],
    [[side * 0.17, 0.54, 0.3], 0.02, [side * 0.24, 0, 0.24], 0.04],
    [[side * 0.08, 0.48, 0.18], 0.11, [side * 0.06, 0, 0.18], 0.13],
  ),
);

/** The middles of the mesh's rings: up the body, and then up the head in its own axes. */
const BODY_RINGS: Vec3[] = [
  [0, 0, 0.06],
  [0, 0.2, 0.06],
  [0, 0.57, 0.06],
  [0, 0.655, 0.03],
  [0, 0.73, -0.03],
  [0, 0.91, -0.04],
  [0, 1.05, -0.04],
  [0, 1.105, -0.03],
];
const HEAD_RINGS: Vec3[] = [
  [0, -0.095, 0],
  [0, -0.022, 0],
  [0, 0.045, 0],
  [0, 0.095, -0.012],
];
const CROWN: Vec3 = [0, 0.118, -0.015];
/** Crowds the mesh's lines toward the face and knees. */
const FORWARD_BIAS = 0.2;
/** The hem ends at the floor, and does not spread on it. */
const CLEAR_OF_THE_FLOOR = 9;

export function seatedBody(builder: Builder, head: Placement & { position: Vec3 }, sides: number): void {
  const skull = placed(WORLD_FRAME, head);
  const veil = paired((side) =>
    limbs(
      [toWorld(skull, [side * 0.06, 0.02, -0.02]), 0.03, [side * 0.13, 1.04, 0], 0.035],
      [toWorld(skull, [side * 0.03, 0.02, -0.05]), 0.04, [side * 0.06, 1, -0.11], 0.04],
      [toWorld(skull, [side * 0.02, -0.11, 0.04]), 0.012, [side * 0.05, 0.92, 0.07], 0.02],
    ),
  );
  const form = formOf({
    head,
    flesh: [...FLESH, [[0, 1.06, -0.04], 0.045, head.position, 0.045]],
    stays: [...CHAIR_AND_FOLDS, ...veil],
    support: () => CLEAR_OF_THE_FLOOR,
    acrossCreases: ([x, y, z]) => 0.3 * atan2(x, z + 0.02) + 0.12 * x * y,
  });
  const bearings = spaced(-Math.PI, Math.PI, sides)
    .slice(1)
    .map((even) => even - FORWARD_BIAS * sin(even))
    .map((angle): Vec3 => [sin(angle), 0, cos(angle)]);
  const ring = (centre: Vec3, outwards: Vec3[]): Vec3[] => {
    const points = outwards.map((outward) => clothToward(form, centre, outward));
    return [points[sides - 1], ...points];
  };
  const roundHead = bearings.map((bearing) => normalise(subtract(toWorld(form.head, bearing), head.position)));
  const rings = [
    ...BODY_RINGS.map((centre) => ring(centre, bearings)),
    ...HEAD_RINGS.map((centre) => ring(toWorld(form.head, centre), roundHead)),
  ];
  builder.patch([...rings, rings[0].map(() => toWorld(form.head, CROWN))], damp(wetSheet(form), 0.25), {
    density: 1.15,
  });
}
