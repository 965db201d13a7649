import { profile } from '../../../src/kit/Builder';
import { SHADOWLESS } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import { BRASS, IRON, paint, plain, wood } from '../../../src/kit/materials/basic';
import { lined, panelled, shaded } from '../../../src/kit/materials/layers';
import type { Prop } from '../../../src/kit/prop';

/** A pedestal desk whose top is at 0.78, with a green-shaded lamp at [-0.65, 1.12, -0.2]. */
export const pedestalDesk: Prop = (builder, { colour = '#54301e' }) => {
  const [length, depth, top, pedestal] = [1.9, 0.95, 0.78, 0.52];
  const mahogany = wood(colour);
  for (const side of SIDES) {
    const x = side * (length / 2 - pedestal / 2 - 0.04);
    builder.block([x, 0, 0], [pedestal, top - 0.05, depth - 0.1], panelled(mahogany, 0.5, 0.24, 0.03));
  }
  builder.block([0, 0.15, 0.3], [length - 2 * pedestal, top - 0.2, 0.03], panelled(mahogany, 0.8, 0.6));
  builder.block([0, top - 0.05, 0], [length, 0.05, depth], mahogany, {
    faces: { top: lined(paint('#2e4434', 0.3), mahogany, 0.03, 0.12) },
  });
  builder.with(SHADOWLESS, () => {
    builder.at({ position: [-0.65, top, -0.2] }, () => {
      builder.lathe([0, 0, 0], profile([0.1, 0], [0.08, 0.03], [0.015, 0.05], [0.015, 0.4]), BRASS);
      const dome = profile([0.19, 0], [0.16, 0.09], [0.07, 0.15], [0, 0.16]);
      builder.lathe(
        [0, 0.35, 0],
        dome,
        shaded(plain('#3c8450'), ({ up }) => 1.1 - 3 * up),
        { sides: 10, emission: 0.6, twoSided: true },
      );
    });
    builder.block([0.55, top, -0.25], [0.3, 0.03, 0.14], BRASS);
    builder.tube(path([0.5, top, -0.25], [0.44, top + 0.22, -0.3]), 0.006, IRON, { sides: 3 });
  });
};
