import { smoothstep } from '../../../math/scalar';
import { flatLength, type Vec3 } from '../../../math/vector';
import { profile } from '../../Builder';
import { localPosition, type Mask } from '../../material';
import { BRASS, cloth, paint, RUBBER } from '../../materials/basic';
import { bell, noise } from '../../noise';
import { bloodied, shaded } from '../../props/paintwork';
import { path, SIDES, turned } from '../../props/parts';
import { liftAt } from '../mounds';
import type { Thing } from '../thing';

const SHEET = { width: 0.95, head: -0.95, hem: 0.6, slack: 1.1 };
const SERGE = cloth('#252c3c');
/** What lifts the sheet: a head, a chest, hips and two legs. */
const MOUNDS = [
  { x: 0, z: -0.72, halfX: 0.13, halfZ: 0.15, height: 0.23 },
  { x: 0, z: -0.3, halfX: 0.28, halfZ: 0.3, height: 0.27 },
  { x: 0, z: 0.05, halfX: 0.24, halfZ: 0.3, height: 0.21 },
  ...SIDES.map((side) => ({ x: side * 0.12, z: 0.45, halfX: 0.11, halfZ: 0.5, height: 0.17 })),
];

const overTheFace: Mask = (texel) => {
  const [x, , z] = localPosition(texel);
  return bell(flatLength(x, z + 0.66), 0.17);
};

/** A man under a sheet, with his boots to +Z, one hand out, and his cap on his chest. */
export const coveredBody: Thing = {
  texelsPerMetre: 110,
  build(builder) {
    const linen = shaded(cloth('#b0ac98'), (texel) => 0.5 + 0.5 * smoothstep(0, 0.2, localPosition(texel)[1]));
    const pointAt = (across: number, up: number): Vec3 => {
      const [x, z] = [(across - 0.5) * SHEET.width, SHEET.hem + up * (SHEET.head - SHEET.hem)];
      return [x * (0.85 + 0.25 * noise(z * 4, 1)), liftAt(MOUNDS, x, z, SHEET.slack) + 0.035 * noise(x * 5, z * 12), z];
    };
    builder.surface([12, 14], pointAt, bloodied(linen, overTheFace));
    for (const side of SIDES) {
      const x = side * 0.12;
      builder.tube(path([x, 0.08, 0.5], [x, 0.07, 0.78]), 0.065, SERGE);
      builder.at({ position: [x, 0, 0.8], facing: side * 10 }, () =>
        builder.block([0, 0, 0], [0.1, 0.26, 0.1], RUBBER),
      );
    }
    builder.tube(path([0.25, 0.06, -0.35], [0.55, 0.05, -0.2]), 0.05, SERGE);
    builder.tube(
      path([0.55, 0.04, -0.2], [0.63, 0.04, -0.16], [0.74, 0.04, -0.12]),
      [0.028, 0.04, 0.01],
      paint('#8c9484', 0),
    );
    turned(builder, [0, 0.27, -0.28], profile([0.09, 0], [0.09, 0.05], [0.125, 0.08], [0, 0.095]), SERGE);
    builder.block([0, 0.3, -0.185], [0.05, 0.04, 0.01], BRASS);
  },
};
