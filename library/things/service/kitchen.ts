import { profile } from '../../../src/kit/Builder';
import { around, corners, path, SIDES } from '../../../src/kit/layout';
import { BRASS, IRON, metal, paint, RUBBER, STEEL, wood } from '../../../src/kit/materials/basic';
import { boarded, decorated, masked } from '../../../src/kit/materials/layers';
import { fractal } from '../../../src/kit/noise';
import { band, words } from '../../../src/kit/shapes';
import { drum, panel, sharpLathe } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import { BLOCK } from '../../../src/kit/typefaces';
import type { Vec3 } from '../../../src/math/vector';
import { HATCH } from '../../props/service/hoist';

const BLUE = paint('#2c4a6c', 0.2);

/** An enamelled bin on castors, the size of a crate. */
export const flourBin: ItemRecipe = {
  texelsPerMetre: 150,
  build(builder) {
    const [side, foot, top] = [0.74, 0.1, 0.74];
    const lettered = decorated(
      metal('#d6d0b8', 0.18),
      [band(foot, foot + 0.06), BLUE],
      [band(top - 0.07, top), BLUE],
      [words('FLOUR', 0, 0.4, 0.58, 0.19, BLOCK), BLUE],
    );
    const floured = masked(
      boarded(wood('#9a8058'), 0.2),
      ({ position }) => 4 * (fractal(position, 5, 3) - 0.45),
      paint('#dcd8c8', 0),
    );
    around(builder, 4, () => {
      panel(builder, [0, (foot + top) / 2, side / 2], [side, top - foot], lettered, { edged: true });
      const grip = (x: number, out: number): Vec3 => [x, 0.6, side / 2 + out];
      builder.tube(path(grip(-0.14, 0), grip(-0.12, 0.025), grip(0.12, 0.025), grip(0.14, 0)), 0.01, IRON, {
        sides: 4,
      });
    });
    builder.block([0, top, 0], [0.8, 0.06, 0.8], floured);
    for (const wheel of corners(0.29, 0.29)) builder.block(wheel, [0.09, foot, 0.09], RUBBER, { density: 0.3 });
  },
};

/** The open box of a dumb waiter, with a covered dish in it. */
export const hoistCar: ItemRecipe = {
  texelsPerMetre: 140,
  build(builder) {
    const [width, height, depth] = [HATCH.width - 0.04, HATCH.height - 0.04, HATCH.depth - 0.1];
    const deal = boarded(wood('#b09468'), 0.12);
    panel(builder, [0, height / 2, -depth / 2], [width, height], deal);
    for (const side of SIDES) builder.block([side * (width / 2 - 0.02), 0, 0], [0.04, height, depth], deal);
    for (const y of [0, 0.44, height - 0.03]) builder.block([0, y, 0], [width, 0.03, depth], deal);
    const cover = profile([0.2, 0], [0.16, 0.015], [0.15, 0.09], [0.09, 0.16], [0.015, 0.18], [0.03, 0.22], [0, 0.23]);
    builder.lathe([-0.08, 0.03, 0], cover, STEEL, { sides: 12 });
    for (const x of [-0.2, 0, 0.2]) sharpLathe(builder, [x, 0.47, 0.12], drum(0.045, 0.1), BRASS);
  },
};
