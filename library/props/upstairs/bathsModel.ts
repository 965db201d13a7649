import { profile, type Builder } from '../../../src/kit/Builder';
import { range } from '../../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { bays, corners, SIDES } from '../../../src/kit/layout';
import { DARK_WOOD, paint, plain } from '../../../src/kit/materials/basic';
import { boarded, decorated } from '../../../src/kit/materials/layers';
import { SHADOW } from '../../../src/kit/materials/stock';
import type { Prop } from '../../../src/kit/prop';
import { band } from '../../../src/kit/shapes';
import { drum, plate, sharpLathe, squareLathe, symmetrical } from '../../../src/kit/solids';
import type { Vec3 } from '../../../src/math/vector';

const TABLE = { length: 1.9, depth: 1.1, top: 0.8 };
const CARD = paint('#c4bea4', 0);
const SLATE = boarded(paint('#48545c', 0), 0.035, 'up');
const LIT = plain('#ffc870');
const WINDOW = symmetrical(profile([0.022, 0], [0.022, 0.06], [0.012, 0.078], [0, 0.082]));
const STOREY = 0.14;

/** A block under a hipped roof, with a light in most of its front windows. */
function wing(builder: Builder, base: Vec3, [length, depth]: [x: number, z: number], storeys: number): void {
  const eaves = storeys * STOREY + 0.02;
  builder.at({ position: base }, () => {
    builder.block([0, 0, 0], [length, eaves, depth], CARD);
    const pitch = Math.min(length, depth) / 2;
    squareLathe(builder, [0, eaves, 0], [length / 2, depth / 2], profile([0.025, 0], [-pitch, pitch]), SLATE);
    for (const storey of range(storeys)) {
      for (const x of bays(length - 0.03, 0.09)) {
        const isLit = builder.random() < 0.75;
        const sill: Vec3 = [x, 0.035 + storey * STOREY, depth / 2 + 0.004];
        plate(builder, sill, WINDOW, isLit ? LIT : SHADOW, { emission: isLit ? 1.3 : 0 });
      }
    }
  });
}

/** Lit from below, with pegs standing in rows. */
function pool(builder: Builder): void {
  const [halfLength, halfDepth] = [0.45, 0.18];
  const coping = profile([0.04, 0], [0.04, 0.04], [0, 0.04], [0, 0]);
  squareLathe(builder, [0, 0, 0], [halfLength, halfDepth], coping, CARD);
  builder.block([0, 0, 0], [2 * halfLength, 0.02, 2 * halfDepth], plain('#2c7468'), { emission: 0.8 });
  const peg = profile([0.014, 0], [0.016, 0.055], [0.005, 0.065], [0.013, 0.08], [0, 0.095]);
  for (const x of bays(0.8, 0.1)) {
    for (const z of bays(0.3, 0.1)) builder.lathe([x, 0.02, z], peg, CARD, { sides: 4 });
  }
}

function lighthouse(builder: Builder): void {
  const gallery = 0.52;
  const banded = decorated(CARD, [band(0.2, 0.33), paint('#7c2c20', 0)]);
  sharpLathe(
    builder,
    [0, 0, 0],
    profile([0.1, 0], [0.055, gallery], [0.09, gallery + 0.02], [0, gallery + 0.02]),
    banded,
  );
  builder.lathe([0, gallery + 0.02, 0], drum(0.045, 0.08), LIT, { emission: 1.3 });
  builder.lathe([0, gallery + 0.1, 0], profile([0.07, 0], [0, 0.07]), SLATE);
}

/** An architect's model of the house, its pool and the lighthouse, lit from within, on a table. */
export const bathsModel: Prop = (builder) => {
  const { length, depth, top } = TABLE;
  const leg = profile([0.03, 0], [0.06, 0.5], [0.035, 0.58], [0.06, top - 0.12]);
  for (const foot of corners(length / 2 - 0.1, depth / 2 - 0.1)) builder.lathe(foot, leg, DARK_WOOD, OPENWORK);
  builder.block([0, top - 0.12, 0], [length, 0.12, depth], DARK_WOOD, { faces: { top: paint('#44503c', 0.2) } });
  builder.with({ ...LOOSE, density: 1.6 }, () => {
    builder.at({ position: [-0.2, top, -0.25] }, () => {
      wing(builder, [0, 0, 0.03], [0.32, 0.42], 4);
      for (const side of SIDES) {
        wing(builder, [side * 0.42, 0, 0], [0.56, 0.34], 2);
        builder.block([side * 0.45, 0.4, 0], [0.07, 0.15, 0.04], CARD);
      }
    });
    builder.at({ position: [-0.2, top, 0.27] }, () => pool(builder));
    builder.beam([0.3, top + 0.02, 0.3], [0.75, top + 0.02, 0.15], 0.06, 0.05, CARD);
    builder.at({ position: [0.78, top, 0.14] }, () => lighthouse(builder));
  });
};
