import { sin } from '../../../math/angle';
import type { Vec3 } from '../../../math/vector';
import { spaced } from '../../curves';
import { cloth } from '../../materials/basic';
import { shaded } from '../../props/paintwork';
import { liftAt } from '../mounds';
import type { Thing } from '../thing';

const [HALF_LENGTH, HALF_WIDTH, OVERHANG] = [0.95, 0.5, 0.2];

/** What lifts the sheet: pillow, head, chest, belly, knees and feet. */
const MOUNDS = [
  { x: -0.72, z: 0, halfX: 0.4, halfZ: 0.6, height: 0.09 },
  { x: -0.7, z: 0, halfX: 0.17, halfZ: 0.19, height: 0.29 },
  { x: -0.32, z: 0, halfX: 0.26, halfZ: 0.27, height: 0.26 },
  { x: 0, z: 0, halfX: 0.3, halfZ: 0.24, height: 0.21 },
  { x: 0.36, z: 0, halfX: 0.3, halfZ: 0.2, height: 0.17 },
  { x: 0.78, z: -0.09, halfX: 0.09, halfZ: 0.09, height: 0.25 },
  { x: 0.78, z: 0.09, halfX: 0.09, halfZ: 0.09, height: 0.25 },
];
/** Closer together over the body than beside it. */
const LINES = [HALF_WIDTH, 0.3, 0.18, 0.09, 0, -0.09, -0.18, -0.3, -HALF_WIDTH];

/** Someone under a sheet, to lay on a `bed` until a script takes them away. The head is toward -X. */
export const sleeper: Thing = {
  texelsPerMetre: 90,
  build(builder) {
    const along = spaced(-HALF_LENGTH, HALF_LENGTH, 28);
    const hem = (side: number): Vec3[] => along.map((x) => [x, 0, side * (HALF_WIDTH + 0.04 + 0.02 * sin(x * 19))]);
    const spread = LINES.map((z) => along.map((x): Vec3 => [x, OVERHANG + liftAt(MOUNDS, x, z), z]));
    const sheet = shaded(cloth('#f0ecd8'), ({ normal }) => 0.65 + 0.4 * normal[1] ** 2);
    builder.patch([hem(1), ...spread, hem(-1)], sheet, { twoSided: true });
  },
};
