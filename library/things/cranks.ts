import { path } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { metal, wood } from '../../src/kit/materials/basic';
import type { ItemRecipe } from '../../src/kit/thing';
import type { Vec3 } from '../../src/math/vector';
import { gleaming, POLISHED_BRASS, worn } from './handled';

const [HALF_THROW, SOCKET] = [0.14, 0.056];

/** A square socket, an arm and a grip. It lies flat. */
const crankOf = (iron: Material, handle: Material): ItemRecipe => ({
  texelsPerMetre: 300,
  build(builder) {
    const y = SOCKET / 2;
    builder.block([-HALF_THROW, 0, -0.1], [SOCKET, SOCKET, 0.08], iron);
    const arm = path([-HALF_THROW, y, -0.07], [-HALF_THROW, y, 0], [HALF_THROW, y, 0], [HALF_THROW, y, 0.06]);
    builder.tube(arm, 0.015, iron, { bend: 0.035 });
    const grip = [0.045, 0.05, 0.11, 0.18, 0.19].map((z): Vec3 => [HALF_THROW, y, z]);
    builder.tube(grip, [0, 0.02, 0.025, 0.02, 0], handle, { sides: 8 });
  },
});

export const crank = crankOf(gleaming(worn('#a83422')), gleaming(POLISHED_BRASS));
export const winchHandle = crankOf(metal('#c09a30', 0.3), wood('#7c5230'));
