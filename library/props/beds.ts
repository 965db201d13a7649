import type { Builder } from '../../src/kit/Builder';
import { spaced } from '../../src/kit/curves';
import { OPENWORK, SHEET, TUBING } from '../../src/kit/finishes';
import { bays, corners, path, SIDES } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { cloth, ENAMEL } from '../../src/kit/materials/basic';
import { bloodied } from '../../src/kit/materials/layers';
import { noise } from '../../src/kit/noise';
import { withVariants, type Prop } from '../../src/kit/prop';
import type { Shape } from '../../src/kit/shapes';
import { cushion } from '../../src/kit/solids';
import { sin } from '../../src/math/angle';
import { add, type Vec3 } from '../../src/math/vector';
import { hangingArm } from './shrouds/bare';
import { lyingBody } from './shrouds/lying';
import { castor } from './wheels';

const LINEN = cloth('#b4b09c');

/** A sheet that lies over `lift` and hangs down both long sides. */
function drape(builder: Builder, top: Vec3, [length, width]: [number, number], lift: Shape, material: Material): void {
  const [overhang, columns, rows] = [0.3, 26, 10];
  const lines = spaced(-length / 2, length / 2, columns);
  const hem = (side: number): Vec3[] =>
    lines.map((x) =>
      add(top, [x, -overhang * (0.7 + 0.5 * noise(x * 2, side)), side * (width / 2 + 0.03 + 0.025 * sin(x * 19))]),
    );
  const spread = spaced(width / 2, -width / 2, rows).map((z) => lines.map((x) => add(top, [x, lift(x, z), z])));
  builder.patch([hem(1), ...spread, hem(-1)], material, SHEET);
}

/** Its length runs along X. */
export const trolley = withVariants(['body', 'empty'], (builder, variant) => {
  const [halfLength, halfWidth, bedHeight, wheel] = [0.95, 0.28, 0.78, 0.065];
  builder.with(OPENWORK, () => {
    for (const x of [-halfLength, halfLength]) {
      const hoop = path([x, wheel * 3, -halfWidth], [x, 1, -halfWidth], [x, 1, halfWidth], [x, wheel * 3, halfWidth]);
      builder.tube(hoop, 0.018, ENAMEL, TUBING);
      builder.tube(path([x, 0.3, -halfWidth], [x, 0.3, halfWidth]), 0.013, ENAMEL, TUBING);
    }
    for (const z of [-halfWidth, halfWidth]) {
      builder.tube(path([-halfLength, 0.3, z], [halfLength, 0.3, z]), 0.013, ENAMEL, TUBING);
    }
    for (const foot of corners(halfLength, halfWidth))
      builder.at({ position: foot, facing: 70 }, () => castor(builder, [0, 0, 0], wheel));
    builder.block([0, bedHeight - 0.05, 0], [halfLength * 2, 0.04, halfWidth * 2], ENAMEL, { density: 0.6 });
  });
  if (variant === 'empty')
    return cushion(builder, [0, bedHeight - 0.02, 0], [1.85, 0.1, 0.56], cloth('#56625a'), { plumpness: 0.15 });
  builder.at({ position: [0, bedHeight, 0] }, () => {
    lyingBody(builder, { halfWidth: halfWidth + 0.03, drop: 0.36, mesh: 'fine', turn: -20 });
    hangingArm(builder, halfWidth);
  });
});

/** An iron bed. Its length runs along X, with the head toward -X. */
export const bed: Prop = (builder, { colour = '#5c6660' }) => {
  const [halfLength, halfWidth, springHeight, mattress] = [0.98, 0.44, 0.42, 0.15];
  builder.with(OPENWORK, () => {
    for (const side of SIDES) {
      const [x, top] = [side * halfLength, side < 0 ? 1.15 : 0.88];
      builder.tube(
        path([x, 0, -halfWidth], [x, top, -halfWidth], [x, top, halfWidth], [x, 0, halfWidth]),
        0.02,
        ENAMEL,
        { bend: 0.14 },
      );
      builder.beam([x, springHeight, -halfWidth], [x, springHeight, halfWidth], 0.03, 0.04, ENAMEL);
      builder.beam(
        [-halfLength, springHeight, side * halfWidth],
        [halfLength, springHeight, side * halfWidth],
        0.03,
        0.05,
        ENAMEL,
      );
      for (const z of bays(halfWidth * 1.7, 0.14))
        builder.tube(path([x, springHeight, z], [x, top, z]), 0.009, ENAMEL, { sides: 4 });
    }
  });
  const ticking = bloodied(LINEN, () => 0.25);
  cushion(builder, [0, springHeight, 0], [halfLength * 2, mattress, halfWidth * 2], ticking, { plumpness: 0.15 });
  cushion(builder, [-0.72, springHeight + mattress - 0.02, 0], [0.4, 0.14, 0.64], LINEN, { plumpness: 0.55 });
  const rumples: Shape = (x, z) => 0.06 * noise(x * 7 + z * 5, z * 4);
  drape(builder, [0.3, springHeight + mattress, 0], [1.25, halfWidth * 2 + 0.04], rumples, cloth(colour));
};
