import { profile } from '../../../src/kit/Builder';
import { path } from '../../../src/kit/layout';
import { IRON, paint } from '../../../src/kit/materials/basic';
import { ribbed } from '../../../src/kit/materials/layers';
import type { Prop } from '../../../src/kit/prop';
import { panel } from '../../../src/kit/solids';
import { kettle } from '../pans';

/** A cast-iron stove with a kettle on it. `height` is to the top of its flue. */
export const potStove: Prop = (builder, { height = 2.9 }) => {
  const hob = 0.85;
  const belly = profile(
    [0.28, 0],
    [0.2, 0.14],
    [0.3, 0.35],
    [0.3, 0.55],
    [0.21, hob - 0.06],
    [0.3, hob - 0.04],
    [0.3, hob],
    [0, hob],
  );
  builder.lathe([0, 0, 0], belly, IRON, { sides: 12 });
  builder.block([0, 0.32, 0.28], [0.28, 0.26, 0.06], IRON);
  panel(builder, [0, 0.45, 0.315], [0.21, 0.17], ribbed(paint('#ff8a2a', 0), 0.05), {
    emission: 1.8,
    castsShadow: false,
  });
  builder.tube(path([0, hob, -0.17], [0, height, -0.17]), 0.07, IRON, { sides: 8 });
  builder.at({ position: [0, hob, 0.09] }, () => kettle(builder));
};
