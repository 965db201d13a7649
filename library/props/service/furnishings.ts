import { profile } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { LOOSE, OPENWORK, SHADOWLESS } from '../../../src/kit/finishes';
import { bays, path, SIDES } from '../../../src/kit/layout';
import { BRASS, burnished, cloth, DARK_WOOD, paint, plain, wood } from '../../../src/kit/materials/basic';
import { boarded, damp, decorated, panelled, ribbed } from '../../../src/kit/materials/layers';
import { brick } from '../../../src/kit/materials/masonry';
import { CHINA, glazed, ROPE } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { band } from '../../../src/kit/shapes';
import { ball, squareLathe } from '../../../src/kit/solids';
import { dish } from '../tableware';

/** Its flame is 0.36 up. */
export const oilLamp: Prop = (builder, { colour = '#ffd9a0' }) => {
  const stand = profile(
    [0.075, 0],
    [0.06, 0.02],
    [0.018, 0.05],
    [0.018, 0.15],
    [0.07, 0.19],
    [0.06, 0.24],
    [0.02, 0.28],
  );
  builder.with(SHADOWLESS, () => {
    builder.lathe([0, 0, 0], stand, BRASS);
    builder.lathe([0, 0.36, 0], ball(0.09, 5), plain(colour), { emission: 1.4 });
    builder.lathe([0, 0.43, 0], profile([0.028, 0], [0.022, 0.11]), glazed('#a8a48c'), { sides: 6 });
  });
};

/** Cupboards under a rack of plates. Its top is at 0.9. */
export const dresser: Prop = (builder, { length = 1.8, colour = '#6a4a30' }) => {
  const [top, depth, height, rackDepth, plateRadius] = [0.9, 0.5, 2.15, 0.2, 0.13];
  const timber = damp(wood(colour));
  const hidden = { faces: { back: null, bottom: null } };
  builder.block([0, 0, depth / 2], [length, top - 0.22, depth], panelled(timber, 0.6, top - 0.22, 0.08), hidden);
  builder.block([0, top - 0.22, depth / 2], [length, 0.18, depth], panelled(timber, 0.6, 0.18, 0.03), hidden);
  builder.block([0, top - 0.04, depth / 2 + 0.015], [length + 0.06, 0.04, depth + 0.03], timber);
  builder.block([0, top, 0.015], [length, height - top, 0.03], boarded(timber, 0.15), hidden);
  builder.block([0, height, rackDepth / 2 + 0.03], [length + 0.1, 0.08, rackDepth + 0.06], timber);
  for (const side of SIDES)
    builder.block([side * (length / 2 - 0.02), top, rackDepth / 2], [0.04, height - top, rackDepth], timber, hidden);
  builder.with(LOOSE, () => {
    for (const x of bays(length, 0.6))
      builder.lathe([x, top - 0.13, depth + 0.015], ball(0.022, 2), BRASS, { sides: 4 });
    for (const y of [1.32, 1.72]) {
      builder.block([0, y, rackDepth / 2], [length, 0.025, rackDepth], timber, { faces: { back: null } });
      for (const x of bays(length - 0.1, 0.29).filter(() => builder.random() < 0.8))
        builder.at({ position: [x, y + plateRadius + 0.025, 0.07], pitch: 76 }, () =>
          dish(builder, [0, 0, 0], plateRadius),
        );
    }
  });
};

/** A glazed trough on brick piers, full of black water, with a draining board at +X. */
export const scullerySink: Prop = (builder, { length = 1.2 }) => {
  const [foot, rim, depth, board] = [0.6, 0.9, 0.6, 0.7];
  const trough = profile([-0.2, foot], [0, foot], [0, rim], [-0.05, rim], [-0.05, rim - 0.08]);
  squareLathe(builder, [0, 0, depth / 2], [length / 2, depth / 2], trough, glazed('#b8b8a6'));
  builder.quad([-length / 2, rim - 0.05, depth - 0.04], [length, 0, 0], [0, 0, 0.08 - depth], paint('#1a2624', 0));
  for (const x of [0.12 - length / 2, length / 2 - 0.12, length / 2 + board - 0.12])
    builder.block([x, 0, depth / 2 - 0.03], [0.2, x > length / 2 ? rim - 0.04 : foot, depth - 0.06], brick());
  builder.block(
    [(length + board) / 2, rim - 0.04, depth / 2],
    [board, 0.04, depth],
    ribbed(wood('#85704e'), 0.06, 'up'),
  );
  builder.with(LOOSE, () => {
    for (const side of SIDES) {
      const x = side * 0.14;
      builder.tube(path([x, 2, 0.03], [x, 1.18, 0.03], [x, 1.18, 0.2], [x, 1.08, 0.2]), 0.018, BRASS, { bend: 0.04 });
      builder.block([x, 1.22, 0.13], [0.1, 0.02, 0.02], BRASS);
    }
    const pile = profile([0.08, 0], [0.13, 0.02], [0.13, 0.26], [0.08, 0.25], [0, 0.25]);
    builder.lathe([length / 2 + 0.3, rim, 0.3], pile, ribbed(CHINA, 0.03, 'up'), { sides: 10 });
  });
};

/** A dinner gong in its stand, with the beater hung beside it. */
export const gong: Prop = (builder) => {
  const [half, top, radius, middle] = [0.52, 1.6, 0.42, 1];
  const face = profile(
    [0, -0.01],
    [radius, -0.03],
    [radius, 0.03],
    [0.3, 0.045],
    [0.12, 0.045],
    [0.08, 0.08],
    [0, 0.095],
  );
  const bronze = decorated(burnished('#b08c44'), [band(0.05, 1), burnished('#e0c070')]);
  builder.with(OPENWORK, () => {
    builder.block([0, top, 0], [half * 2 + 0.24, 0.08, 0.09], DARK_WOOD);
    builder.beam([-half, 0.3, 0], [half, 0.3, 0], 0.05, 0.07, DARK_WOOD);
    for (const side of SIDES) {
      builder.beam([side * half, 0, 0], [side * half, top, 0], 0.07, 0.07, DARK_WOOD);
      builder.block([side * half, 0, 0], [0.09, 0.08, 0.46], DARK_WOOD);
      builder.tube(path([side * 0.16, middle + radius - 0.04, 0], [side * 0.22, top, 0]), 0.01, ROPE, { sides: 3 });
    }
    builder.at({ position: [0, middle, 0], pitch: 90 }, () => {
      builder.lathe([0, 0, 0], face, bronze, { sides: 16 });
      builder.tube(circle([0, 0.045, 0], 0.3, 'y', 16), 0.008, DARK_WOOD, { sides: 3 });
    });
    builder.tube(path([half + 0.09, 1.15, 0], [half + 0.09, top, 0]), 0.012, DARK_WOOD, { sides: 4 });
    builder.lathe([half + 0.09, 1.12, 0], ball(0.055), cloth('#b0a484'), { sides: 6 });
  });
};
