// What hangs in a porter's lodge. The origin is on the wall, at the prop's middle.
import { profile, type Builder } from '../../../src/kit/Builder';
import { circle, spaced } from '../../../src/kit/curves';
import { hourMarks, stoppedHands } from '../../../src/kit/dial';
import { FINE, LOOSE } from '../../../src/kit/finishes';
import { bays, path } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { BRASS, DARK_WOOD, IRON, LIGHT_WOOD, metal, paint, plain } from '../../../src/kit/materials/basic';
import { decorated, lined } from '../../../src/kit/materials/layers';
import { INK, PAPER, SHADOW } from '../../../src/kit/materials/stock';
import { fraction } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { rectangle, spot, words, type Shape } from '../../../src/kit/shapes';
import { discOutline, panel, plate, slab, symmetrical } from '../../../src/kit/solids';
import { BLOCK, SLAB } from '../../../src/kit/typefaces';
import type { Vec3 } from '../../../src/math/vector';

const IVORY = paint('#d0c8a8', 0);
const CASES = [DARK_WOOD, LIGHT_WOOD, BRASS, paint('#22201e', 0.2)];

function dial(builder: Builder, radius: number, out: number, casing: Material): void {
  const marks = hourMarks(radius * 0.8, radius * 0.06);
  const bezel = profile([radius * 1.22, 0], [radius * 1.18, out + 0.025], [radius * 0.95, out]);
  builder.at({ pitch: 90 }, () => builder.lathe([0, 0, 0], bezel, casing, { sides: 12 }));
  plate(
    builder,
    [0, 0, out + 0.004],
    discOutline(radius, 6),
    decorated(IVORY, [marks, INK], [stoppedHands(radius), INK]),
    FINE,
  );
}

/** The trunk under a dial, with a pendulum behind its glass. */
function dropCase(builder: Builder, radius: number, casing: Material): void {
  const [half, drop] = [radius * 0.75, radius * 3.2];
  const front = decorated(
    casing,
    [rectangle(0, -drop * 0.64, half * 1.3, drop * 0.44), SHADOW],
    [rectangle(0, -drop * 0.56, 0.014, drop * 0.3), BRASS],
    [spot(0, -drop * 0.73, half * 0.42), BRASS],
  );
  const outline = symmetrical(profile([0.01, -drop - half * 0.6], [half, -drop * 0.92], [half, 0]));
  slab(builder, [0, 0, 0.035], outline, 0.07, front, { rim: casing, density: 1.6 });
}

const CLOCK_BAY = { width: 0.56, height: 0.62 };

/** Clocks of many kinds, all stopped at 4.12. Every other one in the lowest row has a pendulum. */
export const clockWall: Prop = (builder, { length = 2, height = 1.8 }) => {
  builder.with(LOOSE, () => {
    bays(length, CLOCK_BAY.width).forEach((x, column) => {
      bays(height, CLOCK_BAY.height).forEach((y, row) => {
        const hasPendulum = row === 0 && column % 2 === 0;
        const radius = hasPendulum ? 0.15 : builder.random(0.1, 0.22);
        const casing = builder.pick(CASES);
        const stagger = column % 2 ? -0.1 : 0.1;
        builder.at({ position: [x + builder.random(-0.04, 0.04), y + stagger, 0], roll: builder.random(-6, 6) }, () => {
          dial(builder, radius, 0.08, casing);
          if (hasPendulum) dropCase(builder, radius, casing);
          else if (radius < 0.15) builder.block([0, -radius * 1.5, 0.03], [radius * 3, radius * 3, 0.06], DARK_WOOD);
        });
      });
    });
  });
};

const GAUGE = { half: 0.3, marks: 8, glass: 0.075, level: 0.86 };

/** A glass column beside a scale in feet. The water in it glows, and stands over the red line. */
export const tideColumn: Prop = (builder, { height = 2.8, colour = '#58c8a8' }) => {
  const [bottom, top] = [-height * 0.44, height * 0.38];
  const figures = spaced(bottom + 0.1, top - 0.1, GAUGE.marks - 1).map((y, mark): [Shape, Material] => [
    words(String(2 * mark + 2), 0.17, y, 0.17, 0.13, BLOCK),
    INK,
  ]);
  const ticks: Shape = (x, y) => (y < top && fraction(y / 0.1) < 0.3 ? rectangle(-0.18, y, 0.12, 1)(x, y) : 0);
  const scale = decorated(
    lined(IVORY, INK, 0.02),
    [ticks, INK],
    [rectangle(0, top * 0.42, 2 * GAUGE.half, 0.045), paint('#9c2a1e', 0)],
    [words('TIDE', 0, height * 0.44, 0.44, 0.14, SLAB), INK],
    ...figures,
  );
  const level = bottom + (top - bottom) * GAUGE.level;
  const column = (from: number, to: number): Vec3[] => path([0, from, 0.15], [0, to, 0.15]);
  builder.with(LOOSE, () => {
    builder.block([0, -height / 2, 0.03], [2 * GAUGE.half + 0.1, height, 0.06], DARK_WOOD);
    panel(builder, [0, 0, 0.065], [2 * GAUGE.half, height * 0.97], scale, { density: 2 });
    builder.tube(column(bottom, level), GAUGE.glass, plain(colour), { emission: 1.1, castsShadow: false, sides: 8 });
    builder.tube(column(level, top), GAUGE.glass, paint('#55625e', 0), { sides: 8 });
    builder.tube(column(-height / 2, bottom), GAUGE.glass * 0.6, BRASS);
    for (const y of spaced(bottom, top, 3))
      builder.tube(circle([0, y, 0.15], GAUGE.glass, 'y', 8), 0.025, BRASS, { sides: 4 });
  });
};

const SAFE = { width: 0.56, height: 0.72, depth: 0.16 };

/** An iron cabinet, with room on its door for a `keypad`, and a rail of keyless tags under it. */
export const keySafe: Prop = (builder, { colour = '#7c2c22' }) => {
  const { width, height, depth } = SAFE;
  const iron = metal(colour, 0.3);
  const door = decorated(lined(iron, BRASS, 0.04), [words('KEYS', 0, 0.22, 0.38, 0.12, SLAB), IVORY]);
  const rail = -height / 2 - 0.1;
  builder.with({ ...LOOSE, density: 2 }, () => {
    builder.block([0, -height / 2, depth / 2], [width, height, depth], iron, { faces: { front: door, back: null } });
    for (const y of [-0.26, 0.16]) builder.block([-width / 2, y, depth], [0.04, 0.1, 0.04], IRON);
    builder.block([0, rail, 0.015], [width + 0.2, 0.05, 0.03], DARK_WOOD);
    for (const x of bays(width + 0.16, 0.1)) {
      builder.at({ position: [x, rail, 0.035], roll: builder.random(-12, 12) }, () =>
        panel(builder, [0, -0.06, 0], [0.05, 0.11], decorated(PAPER, [spot(0, -0.025, 0.01), INK])),
      );
    }
  });
};
