import { profile } from '../../src/kit/Builder';
import { circle, spaced } from '../../src/kit/curves';
import { OPENWORK } from '../../src/kit/finishes';
import { around, corners, path, posts, SIDES } from '../../src/kit/layout';
import { cloth, DARK_WOOD, IRON, paint, STEEL, wood } from '../../src/kit/materials/basic';
import { boarded, damp } from '../../src/kit/materials/layers';
import type { Prop } from '../../src/kit/prop';
import { cushion, outline, sharpLathe, slab } from '../../src/kit/solids';
import { raised, type Vec3 } from '../../src/math/vector';

const SEAT_HEIGHT = 0.45;

/** A kitchen chair. Its sides are flat, so it lies well with a roll of 90. */
export const chair: Prop = (builder, { colour = '#6a4a30' }) => {
  const timber = wood(colour);
  const [half, leg, backHeight, rake, stretcherHeight] = [0.19, 0.038, 0.93, 0.07, 0.18];
  const backAt = (x: number, y: number): Vec3 => [
    x,
    y,
    -half - (rake * (y - SEAT_HEIGHT)) / (backHeight - SEAT_HEIGHT),
  ];
  builder.with(OPENWORK, () => {
    builder.block([0, SEAT_HEIGHT - 0.035, 0.01], [0.43, 0.035, 0.43], boarded(timber, 0.143));
    builder.block([0, SEAT_HEIGHT - 0.085, 0], [half * 2, 0.05, half * 2], timber, {
      faces: { top: null, bottom: null },
    });
    for (const foot of corners(half, half)) builder.beam(foot, raised(foot, SEAT_HEIGHT - 0.03), leg, leg, timber);
    for (const x of [-half, half]) {
      builder.beam(backAt(x, SEAT_HEIGHT), backAt(x, backHeight), leg, leg, timber);
      builder.beam([x, stretcherHeight, -half], [x, stretcherHeight, half], 0.02, 0.025, timber);
    }
    builder.beam([-half, stretcherHeight, 0], [half, stretcherHeight, 0], 0.02, 0.025, timber);
    builder.block(backAt(0, backHeight - 0.06), [0.44, 0.085, 0.045], timber);
    builder.beam(backAt(-half, 0.56), backAt(half, 0.56), 0.02, 0.04, timber);
    for (const x of [-0.095, 0, 0.095]) builder.beam(backAt(x, 0.56), backAt(x, backHeight), 0.04, 0.014, timber);
  });
};

export const stool: Prop = (builder, { colour = '#6b2a22' }) => {
  const [underside, radius, spread] = [0.66, 0.18, 0.22];
  builder.with(OPENWORK, () => {
    builder.lathe(
      [0, underside, 0],
      profile([0, 0], [radius, 0], [radius + 0.01, 0.04], [radius - 0.03, 0.075], [0, 0.085]),
      paint(colour),
      { sides: 12 },
    );
    builder.tube(circle([0, underside + 0.005, 0], radius, 'y'), 0.014, STEEL, { sides: 4 });
    around(builder, 4, () => builder.tube(path([0, 0, spread], [0, underside, 0.12]), 0.016, STEEL, { sides: 5 }));
    builder.tube(circle([0, 0.24, 0], spread - 0.03, 'y'), 0.011, STEEL, { sides: 4 });
  });
};

export const bench: Prop = (builder, { length = 1.7, colour = '#745a3e' }) => {
  const slat = wood(colour);
  const [front, back, armHeight, backHeight] = [0.24, -0.2, 0.63, 0.88];
  const frameHeight = SEAT_HEIGHT - 0.045;
  const iron = { sides: 5, bend: 0.09 };
  builder.with(OPENWORK, () => {
    for (const x of posts(length - 0.16, 1.5)) {
      builder.tube(path([x, 0, back - 0.1], [x, frameHeight, back], [x, backHeight, back - 0.12]), 0.024, IRON, iron);
      builder.tube(path([x, 0, front + 0.03], [x, armHeight, front], [x, armHeight, back - 0.06]), 0.022, IRON, iron);
      builder.beam([x, frameHeight, back], [x, frameHeight, front], 0.035, 0.035, IRON);
    }
    for (const z of spaced(back + 0.07, front - 0.05, 3)) {
      builder.block([0, SEAT_HEIGHT - 0.03, z], [length, 0.03, 0.088], slat);
    }
    builder.at({ position: [0, SEAT_HEIGHT, back + 0.03], pitch: -14 }, () => {
      for (const y of [0.1, 0.23, 0.36]) builder.block([0, y, 0], [length, 0.095, 0.025], slat);
    });
  });
};

/** A wing chair. */
export const armchair: Prop = (builder, { colour = '#6a3a30' }) => {
  const upholstery = damp(cloth(colour));
  const [legHeight, armOffset] = [0.13, 0.33];
  for (const foot of corners(0.3, 0.29)) {
    sharpLathe(builder, foot, profile([0.02, 0], [0.04, legHeight + 0.03]), DARK_WOOD, { sides: 5 });
  }
  cushion(builder, [0, legHeight, 0], [0.74, 0.22, 0.72], upholstery, { plumpness: 0.2 });
  cushion(builder, [0, 0.33, 0.07], [0.55, 0.15, 0.62], upholstery);
  for (const side of SIDES) {
    const x = side * armOffset;
    cushion(builder, [x, legHeight, 0.02], [0.13, 0.47, 0.7], upholstery, { plumpness: 0.25 });
    const roll = [-0.3, 0.34, 0.38, 0.385].map((z): Vec3 => [x + side * 0.02, 0.6, z]);
    builder.tube(roll, [0.075, 0.09, 0.07, 0], upholstery, { sides: 8 });
    builder.at({ position: [x, 0.62, -0.36], facing: -90 + side * 8 }, () => {
      const wing = outline([0, 0, 0.2], [0.2, -0.04, 0.3], [0.38, -0.07, 0.26], [0.47, -0.08, 0.1]);
      slab(builder, [0, 0, 0], wing, 0.07, upholstery);
    });
  }
  builder.at({ position: [0, 0.28, -0.28], pitch: -9 }, () => {
    cushion(builder, [0, 0, 0], [0.68, 0.88, 0.2], upholstery);
  });
};
