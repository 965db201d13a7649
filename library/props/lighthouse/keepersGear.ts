// What a lightkeeper hangs on his walls. None of it is solid.
import { profile } from '../../../src/kit/Builder';
import { circle, hanging } from '../../../src/kit/curves';
import { FINE, LOOSE, SHADOWLESS, SHEET } from '../../../src/kit/finishes';
import { around, bays, path, SIDES } from '../../../src/kit/layout';
import type { Mask } from '../../../src/kit/material';
import { BRASS, burnished, cloth, DARK_WOOD, IRON, metal, paint, plain } from '../../../src/kit/materials/basic';
import { decorated, masked } from '../../../src/kit/materials/layers';
import { PAPER, ROPE } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { sharpLathe } from '../../../src/kit/solids';
import type { Vec3 } from '../../../src/math/vector';

const FLAME: Vec3 = [0, -0.7, 0.75];

/** A caged lamp on an iron arm, which hooks over a handrail at the origin. It casts no shadow of its own. */
export const stormLantern: Prop = (builder, { colour = '#ffd08a' }) =>
  builder.with(SHADOWLESS, () => {
    const [, y, z] = FLAME;
    builder.tube(path([0, 0, 0], [0, 0.1, z * 0.6], [0, 0, z], [0, y + 0.28, z]), 0.014, IRON, { sides: 4, bend: 0.1 });
    builder.tube(path([0, -0.6, 0], [0, 0.07, z * 0.5]), 0.012, IRON, { sides: 4 });
    builder.at({ position: FLAME }, () => {
      sharpLathe(builder, [0, -0.2, 0], profile([0, 0], [0.12, 0], [0.12, 0.06], [0.06, 0.1]), IRON);
      builder.lathe([0, -0.1, 0], profile([0.06, 0], [0.09, 0.1], [0.06, 0.22]), plain(colour), { emission: 1.6 });
      sharpLathe(builder, [0, 0.12, 0], profile([0, 0], [0.13, 0], [0.05, 0.08], [0.05, 0.15], [0, 0.17]), IRON);
      around(builder, 4, () => builder.beam([0, -0.14, 0.11], [0, 0.12, 0.11], 0.016, 0.016, IRON));
    });
  });

const FLAG = { pitch: 0.55, width: 0.44, drop: 0.52, sag: 0.22, proud: 0.06 };
const [RED, WHITE, BLUE, YELLOW] = ['#8c2c22', '#b8b4a0', '#263c64', '#b49430'].map(cloth);

/** `shape` is asked about a point from -1 to 1 each way. */
const device =
  (shape: (x: number, y: number) => boolean): Mask =>
  ({ across, up, patch }) =>
    shape((2 * across) / patch.width - 1, (2 * up) / patch.height - 1) ? 1 : 0;

/** V, O, U and P of the International Code. */
const CODE_FLAGS = [
  masked(
    WHITE,
    device((x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.25),
    RED,
  ),
  masked(
    YELLOW,
    device((x, y) => x + y > 0),
    RED,
  ),
  masked(
    WHITE,
    device((x, y) => x * y < 0),
    RED,
  ),
  masked(
    BLUE,
    device((x, y) => Math.max(Math.abs(x), Math.abs(y)) < 0.4),
    WHITE,
  ),
];

/** Hung to dry on a line, whose ends are level with the origin. */
export const signalFlags: Prop = (builder, { length = 2.2 }) => {
  const lineAt = (x: number): number => FLAG.sag * (((2 * x) / length) ** 2 - 1);
  builder.tube(hanging([-length / 2, 0, 0.02], [length / 2, 0, 0.02], FLAG.sag), 0.012, ROPE, { sides: 3, ...LOOSE });
  bays(length, FLAG.pitch).forEach((middle, index) => {
    const folds = [0, 1, 2, 3, 4].map(() => builder.random(0, 2 * FLAG.proud));
    const pointAt = (across: number, up: number): Vec3 => {
      const x = middle + (across - 0.5) * Math.min(FLAG.width, length) * (0.88 + 0.12 * up);
      return [x, lineAt(x) - (1 - up) * FLAG.drop, 0.02 + (1 - up) * folds[Math.round(across * 4)]];
    };
    builder.surface([4, 2], pointAt, CODE_FLAGS[index % CODE_FLAGS.length], SHEET);
  });
};

const SHELF_DEPTH = 0.32;
const CAN = profile([0.12, 0], [0.12, 0.22], [0.04, 0.34], [0.05, 0.4], [0, 0.41]);

/** A shelf of spouted cans for filling the lamp. The origin is the back of the shelf. */
export const oilCans: Prop = (builder, { length = 1.4 }) =>
  builder.with(LOOSE, () => {
    builder.box([-length / 2, -0.04, 0], [length / 2, 0, SHELF_DEPTH], DARK_WOOD);
    for (const side of SIDES)
      builder.beam([side * length * 0.4, -0.3, 0.02], [side * length * 0.4, -0.04, 0.28], 0.03, 0.03, IRON);
    for (const x of bays(length, 0.45)) {
      const tin = builder.pick([BRASS, burnished('#9c5c38')]);
      builder.at({ position: [x, 0, SHELF_DEPTH / 2], scale: builder.random(0.8, 1.15) }, () => {
        sharpLathe(builder, [0, 0, 0], CAN, tin);
        builder.tube(path([0.1, 0.08, 0], [0.2, 0.3, 0], [0.26, 0.36, 0]), [0.028, 0.016, 0.01], tin, { sides: 4 });
        builder.tube(circle([-0.11, 0.23, 0], 0.09, 'z', 8), 0.012, tin, { sides: 3 });
      });
    }
  });

const PAIL = profile([0, 0], [0.1, 0], [0.15, 0.3], [0.14, 0.3], [0.13, 0.22], [0, 0.22]);

/** Red pails on hooks. The origin is the middle of their batten. */
export const fireBuckets: Prop = (builder, { length = 1.2, text = 'FIRE' }) =>
  builder.with(LOOSE, () => {
    const red = decorated(metal('#8c2c20', 0.3), [words(text, 0, 0.16, 0.19, 0.09), PAPER]);
    builder.block([0, -0.06, 0.02], [length, 0.12, 0.04], paint('#2c3430', 0.4));
    for (const x of bays(length, 0.4)) {
      builder.at({ position: [x, -0.48, 0.17] }, () => {
        sharpLathe(builder, [0, 0, 0], PAIL, red, { sides: 10, ...FINE });
        builder.tube(path([-0.15, 0.3, 0], [0, 0.52, -0.12], [0.15, 0.3, 0]), 0.009, IRON, { sides: 3, bend: 0.08 });
      });
    }
  });
