import { profile, type Builder } from '../../../src/kit/Builder';
import { range } from '../../../src/kit/curves';
import { LOOSE, OPENWORK, SHADOWLESS } from '../../../src/kit/finishes';
import { bays, corners, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { BRASS, cloth, IRON, paint, plain, wood } from '../../../src/kit/materials/basic';
import { damp, decorated, panelled, ribbed, weedGrown } from '../../../src/kit/materials/layers';
import { plaster } from '../../../src/kit/materials/masonry';
import type { Prop } from '../../../src/kit/prop';
import { band, rectangle } from '../../../src/kit/shapes';
import { drum, outline, panel, sharpLathe, slab, squareLathe } from '../../../src/kit/solids';

const WAX = paint('#d8ceaa', 0);
const FLAME = plain('#ffd98c');

function candle(builder: Builder, x: number, y: number, z: number, height: number): void {
  builder.with(SHADOWLESS, () => {
    builder.lathe([x, y, z], drum(0.022, height), WAX, { sides: 5, emission: 0.5 });
    const teardrop = profile([0, 0], [0.018, 0.025], [0, 0.085]);
    builder.lathe([x, y + height, z], teardrop, FLAME, { sides: 4, emission: 2 });
  });
}

export const pew: Prop = (builder, { length = 2, colour = '#5e4028' }) => {
  const oak = damp(wood(colour));
  const end = outline(
    [0, -0.26, 0.26],
    [0.62, -0.26, 0.26],
    [0.72, -0.02, 0.27],
    [0.98, 0.08, 0.29],
    [1.06, 0.17, 0.21],
  );
  builder.with(OPENWORK, () => {
    for (const side of SIDES) {
      builder.at({ position: [(side * length) / 2, 0, 0], facing: 90 }, () => slab(builder, [0, 0, 0], end, 0.06, oak));
    }
    builder.block([0, 0.41, 0.02], [length, 0.04, 0.44], oak);
    builder.block([0, 0.2, -0.21], [length, 0.68, 0.035], panelled(oak, 0.5, 0.7));
    builder.block([0, 0.88, -0.22], [length, 0.04, 0.09], oak);
  });
  for (const x of bays(length, 0.6)) {
    builder.at({ position: [x, 0.45, 0.05], facing: builder.random(-40, 40) }, () => {
      if (builder.random() < 0.4) builder.block([0, 0, 0], [0.13, 0.04, 0.19], paint('#5a1e1a', 0), LOOSE);
    });
  }
};

/** Square, so that a level's `water` can fill it: the bowl is 0.8 across, from 0.8 to 1.02 up. */
export const font: Prop = (builder, { colour = '#a8a490' }) => {
  const [half, wall, underside, bottom, rim] = [0.52, 0.12, 0.58, 0.8, 1.02];
  // Water tints all that is under it, so the pedestal is as wide as the bowl.
  const pedestal = 0.88;
  const stone = weedGrown(plaster(colour), 0.2);
  const arcaded = panelled(stone, 0.26, 0.44, 0.045);
  squareLathe(builder, [0, 0, 0], [half, half], profile([0.06, 0], [0.06, 0.12], [-half, 0.14]), stone);
  builder.block([0, 0.12, 0], [pedestal, underside - 0.12, pedestal], stone, { faces: { top: null, bottom: null } });
  for (const [x, , z] of corners(pedestal / 2, pedestal / 2)) {
    const shaft = profile([0.1, 0.12], [0.06, 0.2], [0.06, underside - 0.08], [0.1, underside]);
    builder.lathe([x, 0, z], shaft, stone, { sides: 6 });
  }
  builder.block([0, underside, 0], [half * 2, rim - underside, half * 2], arcaded, { faces: { top: null } });
  const bowl = profile([0, rim], [-wall, rim], [-wall, bottom], [-half, bottom]);
  squareLathe(builder, [0, 0, 0], [half, half], bowl, stone);
};

export const altar: Prop = (builder, { colour = '#6a2030' }) => {
  const [length, height, depth] = [2.2, 1, 0.8];
  const gilt = paint('#b8984c', 0.2);
  const frontal: Material = decorated(
    ribbed(damp(cloth(colour)), 0.3),
    [rectangle(0, 0.45, 0.07, 0.5), gilt],
    [rectangle(0, 0.54, 0.34, 0.07), gilt],
    [band(0.05, 0.1), gilt],
  );
  builder.block([0, 0, 0], [length, height, depth], plaster(), { faces: { top: null, bottom: null } });
  panel(builder, [0, height / 2, depth / 2 + 0.01], [length - 0.2, height], frontal);
  builder.block([0, height - 0.16, 0], [length + 0.06, 0.17, depth + 0.06], cloth('#c4bea8'));
  builder.at({ position: [0, height, -0.2] }, () => {
    sharpLathe(builder, [0, 0, 0], profile([0.13, 0], [0.1, 0.06], [0.02, 0.12]), BRASS, LOOSE);
    builder.block([0, 0.1, 0], [0.05, 0.7, 0.03], BRASS, LOOSE);
    builder.block([0, 0.55, 0], [0.38, 0.05, 0.032], BRASS, LOOSE);
    for (const x of [-0.9, -0.55, 0.55, 0.9]) {
      const stick = profile([0.08, 0], [0.02, 0.06], [0.035, 0.16], [0.018, 0.27], [0.055, 0.3]);
      builder.lathe([x, 0, 0], stick, BRASS, { sides: 6, ...LOOSE });
      candle(builder, x, 0.3, 0, builder.random(0.12, 0.3));
    }
  });
};

/** Three stepped trays of lit candles. */
export const candleStand: Prop = (builder, { length = 0.9 }) => {
  const [lowest, rise, tread] = [0.8, 0.13, 0.13];
  for (const side of SIDES) {
    const x = (side * length) / 2;
    builder.beam([x, 0, tread * 1.5], [x, lowest, tread], 0.025, 0.025, IRON, OPENWORK);
    builder.beam([x, 0, -tread * 1.5], [x, lowest + 2 * rise, -tread], 0.025, 0.025, IRON, OPENWORK);
  }
  for (const tier of range(3)) {
    const [y, z] = [lowest + tier * rise, (1 - tier) * tread];
    builder.block([0, y - 0.03, z], [length, 0.03, tread], IRON, { faces: { top: WAX }, ...OPENWORK });
    for (const x of bays(length, 0.14))
      if (builder.random() < 0.75) candle(builder, x, y, z, builder.random(0.04, 0.2));
  }
};
