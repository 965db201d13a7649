// A road barrier, 5.4 m across, which pivots at -X. A level swaps one model for the other.
import type { Builder } from '../../../src/kit/Builder';
import { hanging } from '../../../src/kit/curves';
import { bays, SIDES } from '../../../src/kit/layout';
import { localPosition } from '../../../src/kit/material';
import { IRON, paint } from '../../../src/kit/materials/basic';
import { masked } from '../../../src/kit/materials/layers';
import { CHAIN } from '../../../src/kit/materials/stock';
import { warning } from '../../../src/kit/signs';
import { panel } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';

const [HALF_SPAN, PIVOT, SKIRT, STRIPE] = [2.6, 1.15, 0.6, 0.55];
const WHITE = paint('#d4d0c0', 0.3);
const STRIPED = masked(WHITE, (texel) => Math.floor(localPosition(texel)[0] / STRIPE) & 1, paint('#b43020', 0.3));

function boom(builder: Builder, isDown: boolean): void {
  const length = 2 * HALF_SPAN;
  builder.box([-0.5, -0.07, -0.05], [length, 0.07, 0.05], STRIPED);
  builder.box([-0.8, -0.17, -0.1], [-0.4, 0.17, 0.1], IRON);
  builder.block([HALF_SPAN, -0.5, 0.06], [1.3, 0.62, 0.02], IRON);
  panel(builder, [HALF_SPAN, -0.19, 0.075], [1.3, 0.62], warning('ROAD\nCLOSED', '#a02418'), { density: 2 });
  // The skirt folds against the boom as it rises.
  const [drop, slip] = isDown ? [SKIRT, 0] : [0.14, -0.5];
  for (const x of bays(length - 0.8, 0.4))
    builder.beam([HALF_SPAN + x, 0, 0], [HALF_SPAN + x + slip, -drop, 0], 0.025, 0.025, WHITE);
  builder.beam([0.5 + slip, -drop, 0], [length - 0.5 + slip, -drop, 0], 0.04, 0.04, STRIPED);
}

const barrier = (degrees: number): ItemRecipe => ({
  texelsPerMetre: 70,
  build(builder) {
    for (const side of SIDES) builder.block([-HALF_SPAN, 0, side * 0.1], [0.2, PIVOT + 0.15, 0.08], IRON);
    builder.block([HALF_SPAN - 0.1, 0, 0], [0.12, PIVOT - 0.07, 0.12], WHITE);
    builder.at({ position: [-HALF_SPAN, PIVOT, 0], roll: degrees }, () => boom(builder, degrees === 0));
    if (degrees === 0)
      builder.tube(hanging([-HALF_SPAN, PIVOT, 0.15], [-1, PIVOT, 0.06], 0.4, 5), 0.02, CHAIN, { sides: 3 });
  },
});

export const barrierDown = barrier(0);
export const barrierUp = barrier(76);
