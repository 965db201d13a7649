import { profile } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { around, path, SIDES } from '../../../src/kit/layout';
import { BRASS, IRON, metal } from '../../../src/kit/materials/basic';
import { weedGrown } from '../../../src/kit/materials/layers';
import { concrete } from '../../../src/kit/materials/masonry';
import { CHAIN } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { sharpLathe, slab, symmetrical } from '../../../src/kit/solids';

const [PLINTH, AXLE, HALF_DEPTH] = [0.4, 0.95, 0.22];
const GEAR = { radius: 0.3, teeth: 14, spokes: 5 };

/** A drum of chain and a gear wheel, with a bare square shaft toward +Z for its handle. */
export const barrierWinch: Prop = (builder, { colour = '#a8862c' }) => {
  const casting = metal(colour, 0.45);
  const cheek = symmetrical(profile([0.3, PLINTH], [0.1, AXLE], [0.05, AXLE + 0.1]));
  builder.block([0, 0, 0], [0.75, PLINTH, 0.65], weedGrown(concrete(), 0.05), { faces: { bottom: null } });
  for (const side of SIDES) slab(builder, [0, 0, side * HALF_DEPTH], cheek, 0.05, casting);
  builder.at({ position: [0, AXLE, 0], pitch: 90 }, () => {
    sharpLathe(builder, [0, 0, 0], profile([0.17, -HALF_DEPTH], [0.17, HALF_DEPTH], [0, HALF_DEPTH]), CHAIN);
    const face = HALF_DEPTH + 0.06;
    builder.with({ ...LOOSE, density: 1.4 }, () => {
      builder.tube(circle([0, face, 0], GEAR.radius, 'y', GEAR.teeth), 0.03, casting, { sides: 4 });
      around(builder, GEAR.teeth, () => builder.block([0, face - 0.02, GEAR.radius + 0.04], [0.05, 0.04, 0.06], IRON));
      around(builder, GEAR.spokes, () => builder.beam([0, face, 0], [0, face, GEAR.radius], 0.04, 0.03, casting));
      builder.block([0, face, 0], [0.06, 0.14, 0.06], BRASS);
    });
  });
  builder.tube(path([0.17, AXLE, 0], [0.2, PLINTH, 0]), 0.02, CHAIN, { sides: 3, ...LOOSE });
};
