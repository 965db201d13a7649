// Models for a `raft`, so that they rise and fall with the tide.
import { profile } from '../../../src/kit/Builder';
import { scatter } from '../../../src/kit/layout';
import { LIGHT_WOOD } from '../../../src/kit/materials/basic';
import { damp } from '../../../src/kit/materials/layers';
import { glazed } from '../../../src/kit/materials/stock';
import { squareLathe } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import { papers } from '../../props/litter';
import { CROSSED, lyingBody } from '../../props/shrouds/lying';

const BOTTLE = profile([0, 0], [0.045, 0], [0.045, 0.16], [0.016, 0.21], [0.016, 0.28]);
const CASE = profile([0, 0], [0, 0.15], [-0.02, 0.15], [-0.02, 0.05], [-0.3, 0.05]);
const SPREAD: [x: number, z: number] = [3.6, 3.6];

/** Life-size on a raft of half the default size, to which the game shrinks its model. */
const afloat = (texelsPerMetre: number, build: ItemRecipe['build']): ItemRecipe => ({
  texelsPerMetre: texelsPerMetre / 2,
  build: (builder) => builder.at({ scale: 2, facing: -90 }, () => build(builder)),
});

/** An open case, and the papers, bottles and slats that have spilt from it. */
export const flotsam = afloat(90, (builder) => {
  const sodden = damp(LIGHT_WOOD, 0.08);
  squareLathe(builder, [0, 0, 0], [0.65, 0.27], CASE, sodden);
  builder.at({ position: [0, 0.02, 0] }, () => papers(builder, { length: SPREAD[0], depth: SPREAD[1] }));
  scatter(builder, 6, SPREAD, () =>
    builder.at({ position: [0.3, 0.047, 0], pitch: 80 }, () =>
      builder.lathe([0, 0, 0], BOTTLE, glazed(builder.pick(['#4a3014', '#24402c'])), { sides: 5 }),
    ),
  );
  scatter(builder, 4, SPREAD, () => builder.block([0, 0.01, 0.4], [builder.random(0.5, 0.9), 0.03, 0.08], sodden));
});

/** Awash in its sheet, with its feet to +Z. */
export const driftingBody = afloat(130, (builder) =>
  lyingBody(builder, { halfWidth: 0.36, drop: 0, mesh: 'coarse', turn: -25, forearms: CROSSED }),
);
