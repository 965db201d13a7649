import { profile, type Builder } from '../../../src/kit/Builder';
import { spaced } from '../../../src/kit/curves';
import { FINE, LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { BRASS, cloth, DARK_WOOD, paint } from '../../../src/kit/materials/basic';
import { decorated, lined, masked, panelled, ribbed, striped } from '../../../src/kit/materials/layers';
import { SHADOW } from '../../../src/kit/materials/stock';
import { fractal } from '../../../src/kit/noise';
import { withVariants, type Prop } from '../../../src/kit/prop';
import { band, spot, words, type Shape } from '../../../src/kit/shapes';
import { ball, cushion, drum, outline, sharpLathe, slab } from '../../../src/kit/solids';
import { GROTESQUE } from '../../../src/kit/typefaces';
import { smoothstep } from '../../../src/math/scalar';
import type { Vec3 } from '../../../src/math/vector';

const RED = paint('#a8382c', 0.15);
const CREAM = paint('#ddd2b0', 0.1);
const BRIGHT_PAINTS = [RED, paint('#34608c', 0.15), paint('#c89c30', 0.15), paint('#3c7850', 0.15)];
const HORSEHAIR = ribbed(cloth('#3a2e26'), 0.03);

/** A dapple grey on bow rockers. It lies along X, with its head toward +X. */
export const rockingHorse: Prop = (builder) => {
  const [halfRocker, rockerRise, track, back] = [0.8, 0.24, 0.2, 0.76];
  const rockerAt = (x: number): number => 0.03 + rockerRise * (x / halfRocker) ** 2;
  const dapple = masked(
    paint('#cfcbbc', 0.1),
    ({ position }) => 0.7 * smoothstep(0.52, 0.6, fractal(position, 18, 1)),
    paint('#62666a', 0),
  );
  const harnessed = decorated(
    dapple,
    [spot(0.52, 1.17, 0.022), SHADOW],
    [(x, y) => band(-0.012, 0.012)(0, x - y + 0.47) * Number(x > 0.5), RED],
    [spot(0.69, 1, 0.014), SHADOW],
  );
  builder.with({ ...OPENWORK, density: 1.5 }, () => {
    const body = [-0.44, -0.4, -0.26, 0, 0.24, 0.37, 0.42].map((x): Vec3 => [x, back, 0]);
    builder.tube(body, [0, 0.11, 0.165, 0.145, 0.17, 0.12, 0], dapple, { sides: 8 });
    const neck = path([0.24, back, 0], [0.34, 0.98, 0], [0.41, 1.13, 0], [0.47, 1.2, 0]);
    builder.tube(neck, [0.15, 0.105, 0.08, 0.04], dapple, { sides: 8 });
    const head = path(
      [0.42, 1.22, 0],
      [0.45, 1.19, 0],
      [0.53, 1.12, 0],
      [0.63, 1.03, 0],
      [0.69, 0.98, 0],
      [0.71, 0.96, 0],
    );
    builder.tube(head, [0, 0.065, 0.085, 0.052, 0.05, 0], harnessed, { sides: 8 });
    const mane = outline([0.9, 0.12, 0.24], [1.05, 0.19, 0.32], [1.2, 0.29, 0.4], [1.27, 0.4, 0.47]);
    slab(builder, [0, 0, 0], mane, 0.04, HORSEHAIR);
    const tail = path([-0.4, 0.83, 0], [-0.53, 0.85, 0], [-0.62, 0.68, 0], [-0.64, 0.42, 0]);
    builder.tube(tail, [0.02, 0.04, 0.06, 0], HORSEHAIR, { sides: 5 });
    cushion(builder, [-0.02, back - 0.02, 0], [0.3, 0.21, 0.34], RED, { plumpness: 0.6 });
    for (const side of SIDES) {
      const bow = spaced(-halfRocker, halfRocker, 10).map((x): Vec3 => [x, rockerAt(x), side * track]);
      builder.tube(bow, 0.032, RED, { sides: 4 });
      builder.tube(path([0.45, 1.22, side * 0.04], [0.45, 1.34, side * 0.06]), [0.028, 0], dapple, { sides: 4 });
      for (const end of SIDES) {
        const hoof: Vec3 = [end * 0.58, rockerAt(0.58), side * track];
        const leg = path(
          [end * 0.26, back, side * 0.08],
          [end * 0.4, 0.48, side * 0.14],
          [end * 0.54, 0.26, side * 0.19],
          hoof,
        );
        builder.tube(leg, [0.085, 0.042, 0.026, 0.042], decorated(dapple, [band(0, 0.24), SHADOW]));
      }
      builder.block([side * 0.66, rockerAt(0.66) + 0.02, 0], [0.08, 0.02, 2 * track + 0.06], RED);
    }
  });
};

function bear(builder: Builder): void {
  const fur = cloth('#a87c44');
  const face = decorated(fur, ...SIDES.map((side): [Shape, Material] => [spot(side * 0.035, 0.34, 0.012), SHADOW]));
  cushion(builder, [0, 0, 0], [0.2, 0.26, 0.17], fur, { plumpness: 0.9 });
  builder.lathe([0, 0.32, 0.01], ball(0.088), face, FINE);
  builder.lathe([0, 0.3, 0.09], ball(0.035, 3), decorated(CREAM, [spot(0, 0.31, 0.014), SHADOW]), { sides: 5 });
  for (const side of SIDES) {
    builder.lathe([side * 0.07, 0.4, 0], ball(0.034, 3), fur, { sides: 5 });
    builder.tube(
      path([side * 0.07, 0.22, 0], [side * 0.15, 0.13, 0.07], [side * 0.16, 0.1, 0.09]),
      [0.04, 0.035, 0],
      fur,
    );
    builder.tube(
      path([side * 0.05, 0.05, 0], [side * 0.12, 0.05, 0.18], [side * 0.13, 0.05, 0.2]),
      [0.048, 0.045, 0],
      fur,
    );
  }
}

function letterBlock(builder: Builder, letter: string): void {
  const side = 0.13;
  const colour = builder.pick(BRIGHT_PAINTS);
  const front = decorated(lined(CREAM, colour, 0.006), [words(letter, 0, side / 2, 0.09, 0.09, GROTESQUE), SHADOW]);
  builder.block([0, 0, 0], [side, side, side], colour, { faces: { front, bottom: null }, ...FINE });
}

function musicBox(builder: Builder): void {
  const [width, height, depth] = [0.3, 0.13, 0.2];
  builder.block([0, 0, 0], [width, height, depth], lined(DARK_WOOD, BRASS, 0.015), {
    faces: { top: ribbed(BRASS, 0.02) },
  });
  builder.at({ position: [0, height, -depth / 2], pitch: -15 }, () =>
    builder.block([0, 0, 0], [width, depth, 0.02], DARK_WOOD, { faces: { front: panelled(RED, 1, 1, 0.02) } }),
  );
  // The dancer: her body, skirt and head.
  sharpLathe(builder, [0, height, 0], drum(0.006, 0.1), CREAM, { sides: 4 });
  builder.lathe([0, height + 0.045, 0], profile([0.04, 0], [0, 0.03]), CREAM);
  builder.lathe([0, height + 0.11, 0], ball(0.014, 3), CREAM, { sides: 5 });
}

const MOST_BLOCKS = 12;
const BLOCK_PITCH = 0.16;

/** One toy, or a row of blocks that spell `text`. */
export const toy = withVariants(['blocks', 'bear', 'ball', 'musical'], (builder, variant, { text = 'ABC' }) =>
  builder.with({ ...LOOSE, density: 1.4 }, () => {
    if (variant === 'bear') return bear(builder);
    if (variant === 'musical') return musicBox(builder);
    if (variant === 'ball')
      return builder.lathe([0, 0.13, 0], ball(0.13, 6), striped(RED, CREAM, 0.135), { sides: 12 });
    const letters = (text.replace(/\s/g, '') || 'A').slice(0, MOST_BLOCKS).split('');
    letters.forEach((letter, index) => {
      const position: Vec3 = [(index - (letters.length - 1) / 2) * BLOCK_PITCH, 0, builder.random(-0.02, 0.02)];
      builder.at({ position, facing: builder.random(-12, 12) }, () => letterBlock(builder, letter));
    });
  }),
);
