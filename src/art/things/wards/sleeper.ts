import { sin } from '../../../math/angle';
import { flatLength, type Vec3 } from '../../../math/vector';
import { spaced } from '../../curves';
import { cloth } from '../../materials/basic';
import { bell } from '../../noise';
import { shaded } from '../../props/paintwork';
import type { Thing } from '../thing';

const [HALF_LENGTH, HALF_WIDTH, OVERHANG] = [0.95, 0.5, 0.2];

/** What lifts the sheet, as x, z, half-length, half-width and height: pillow, head, chest, belly, knees and feet. */
const MOUNDS = [
  [-0.72, 0, 0.4, 0.6, 0.09],
  [-0.7, 0, 0.17, 0.19, 0.29],
  [-0.32, 0, 0.26, 0.27, 0.26],
  [0, 0, 0.3, 0.24, 0.21],
  [0.36, 0, 0.3, 0.2, 0.17],
  [0.78, -0.09, 0.09, 0.09, 0.25],
  [0.78, 0.09, 0.09, 0.09, 0.25],
];
/** Closer together over the body than beside it. */
const LINES = [HALF_WIDTH, 0.3, 0.18, 0.09, 0, -0.09, -0.18, -0.3, -HALF_WIDTH];

const liftAt = (x: number, z: number): number =>
  Math.max(
    ...MOUNDS.map(
      ([atX, atZ, long, wide, high]) => high * bell(flatLength((x - atX) / long, (z - atZ) / wide) ** 1.5, 1),
    ),
  );

/** Someone under a sheet, to lay on a `bed` until a script takes them away. The head is toward -X. */
export const sleeper: Thing = {
  texelsPerMetre: 90,
  build(builder) {
    const along = spaced(-HALF_LENGTH, HALF_LENGTH, 28);
    const hem = (side: number): Vec3[] => along.map((x) => [x, 0, side * (HALF_WIDTH + 0.04 + 0.02 * sin(x * 19))]);
    const spread = LINES.map((z) => along.map((x): Vec3 => [x, OVERHANG + liftAt(x, z), z]));
    const sheet = shaded(cloth('#f0ecd8'), ({ normal }) => 0.65 + 0.4 * normal[1] ** 2);
    builder.patch([hem(1), ...spread, hem(-1)], sheet, { twoSided: true });
  },
};
