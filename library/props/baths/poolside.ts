// What stands round a hydrotherapy pool.
import { profile, type Builder } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { LOOSE, SHEET } from '../../../src/kit/finishes';
import { bays, path, posts, SIDES } from '../../../src/kit/layout';
import { cloth, IRON, metal, paint, STEEL } from '../../../src/kit/materials/basic';
import { bloodied, boarded, damp, decorated, panelled } from '../../../src/kit/materials/layers';
import { BRIGHT_CHAIN, SHADOW } from '../../../src/kit/materials/stock';
import { withVariants, type Prop } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { cushion, panel, sharpLathe } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';
import { diameters } from '../wheels';

const HOIST = { mast: 3.3, reach: 2, radius: 0.07 };
const CRADLE = { length: 1.9, width: 0.62, sag: 0.24, bridle: 0.85 };
const HOIST_PAINT = metal('#b8b49a', 0.45);
const CANVAS = bloodied(cloth('#b4a884'), () => 0.3);
const SHROUD = cloth('#c4c6b6');

/** It lies along X, and hangs from the origin. */
function cradle(builder: Builder, isLaden: boolean): void {
  const { length, width, sag, bridle } = CRADLE;
  const sling = (along: number, across: number): Vec3 => [
    (along - 0.5) * length,
    -bridle - sag * sin(across * Math.PI),
    (0.5 - across) * width,
  ];
  builder.surface([2, 6], sling, CANVAS, SHEET);
  for (const edge of [0, 1]) {
    builder.tube([sling(-0.04, edge), sling(1.04, edge)], 0.025, STEEL, { sides: 4 });
    for (const end of [0.1, 0.9]) builder.tube([[0, 0, 0], sling(end, edge)], 0.012, BRIGHT_CHAIN, { sides: 3 });
  }
  if (!isLaden) return;
  const bed = -bridle - sag * 0.7;
  cushion(builder, [-0.68, bed + 0.1, 0], [0.27, 0.25, 0.22], SHROUD, { plumpness: 0.9 });
  cushion(builder, [-0.15, bed, 0], [0.85, 0.33, 0.46], SHROUD, { plumpness: 0.7 });
  cushion(builder, [0.48, bed, 0], [0.8, 0.25, 0.32], SHROUD, { plumpness: 0.7 });
  cushion(builder, [0.84, bed + 0.05, 0], [0.13, 0.32, 0.24], SHROUD, { plumpness: 0.8 });
}

/** A davit that swings a canvas cradle out toward +Z. `height` is the chain that it has paid out. */
export const bathHoist = withVariants(['empty', 'laden'], (builder, variant, { height = 0.9 }) => {
  const { mast, reach, radius } = HOIST;
  sharpLathe(builder, [0, 0, 0], profile([0.24, 0], [0.24, 0.07], [0.12, 0.2], [0.1, 1.2], [radius, 1.3]), HOIST_PAINT);
  builder.with(LOOSE, () => {
    builder.tube(path([0, 1.2, 0], [0, mast, 0], [0, mast, reach]), radius, HOIST_PAINT, { bend: 0.7 });
    builder.tube(path([0, 1.9, 0], [0, mast, reach * 0.7]), 0.025, HOIST_PAINT, { sides: 4 });
    const winch = circle([0.16, 1.1, 0], 0.22, 'x', 10);
    builder.tube(winch, 0.02, IRON, { sides: 4 });
    for (const spoke of diameters(winch, 2)) builder.tube(spoke, 0.014, IRON, { sides: 3 });
    builder.tube(circle([0, mast - 0.1, reach], 0.1, 'x', 8), 0.035, IRON, { sides: 4 });
    builder.tube(path([0, mast - height, reach], [0, mast, reach]), 0.018, BRIGHT_CHAIN, { sides: 4 });
    builder.at({ position: [0, mast - height, reach], facing: builder.random(-14, 14) }, () =>
      cradle(builder, variant === 'laden'),
    );
  });
});

const CUBICLE = { width: 1, height: 2.2, depth: 0.7, post: 0.1, doorFoot: 0.3, doorHeight: 1.35, frieze: 0.28 };

/** A row of numbered changing boxes with half doors. Its origin is at the foot of its wall. */
export const cubicles: Prop = (builder, { length = 4, colour = '#4f8078' }) => {
  const { width, height, depth, post, doorFoot, doorHeight, frieze } = CUBICLE;
  const [timber, cream] = [damp(paint(colour, 0.5)), paint('#c0b898', 0.4)];
  const middles = bays(length, width);
  const clear = length / middles.length - post;
  builder.box([-length / 2, 0, 0], [length / 2, height, depth], boarded(timber, 0.14), {
    faces: { front: SHADOW, back: null, bottom: null },
    density: 0.7,
  });
  for (const x of posts(length, width)) builder.beam([x, 0, depth], [x, height, depth], post, post, cream);
  builder.block([0, height, depth / 2 + post / 2], [length + post, 0.07, depth + post], cream);
  middles.forEach((x, index) => {
    const y = height - frieze / 2;
    const numbered = decorated(cream, [words(String(index + 1), x, y, 0.4, frieze * 0.7), SHADOW]);
    panel(builder, [x, y, depth + 0.03], [clear, frieze], numbered, { density: 1.4 });
    const ajar = builder.pick(SIDES) > 0 ? builder.random(4, 22) : 0;
    builder.at({ position: [x - clear / 2, doorFoot, depth + 0.03], facing: -ajar }, () =>
      builder.box([0, 0, 0], [clear, doorHeight, 0.04], panelled(timber, 0.45, 0.7), LOOSE),
    );
  });
};
