import { profile } from '../../../src/kit/Builder';
import { path, SIDES } from '../../../src/kit/layout';
import { ball } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import type { Vec3 } from '../../../src/math/vector';
import { gleaming, GUNMETAL, POLISHED_BRASS } from '../handled';

/** A flyball governor, with its balls flung out as if it were turning. */
export const governor: ItemRecipe = {
  texelsPerMetre: 160,
  build(builder) {
    const [collar, top] = [0.12, 0.42];
    const spindle = profile(
      [0.07, 0],
      [0.03, 0.05],
      [0.035, collar],
      [0.014, collar + 0.02],
      [0.014, top],
      [0, top + 0.03],
    );
    builder.lathe([0, 0, 0], spindle, POLISHED_BRASS);
    for (const side of SIDES) {
      const weight: Vec3 = [side * 0.22, 0.25, 0];
      builder.tube(path([0, top, 0], weight, [0, collar, 0]), 0.01, GUNMETAL, { sides: 4 });
      builder.lathe(weight, ball(0.06, 5), gleaming(POLISHED_BRASS));
    }
  },
};
