import { profile, type Builder } from '../../../src/kit/Builder';
import { LOOSE, OPENWORK, SHEET } from '../../../src/kit/finishes';
import { placed, toWorld, WORLD_FRAME } from '../../../src/kit/frame';
import { around, corners, path, SIDES } from '../../../src/kit/layout';
import { DARK_WOOD, ENAMEL, IRON, paint, STEEL } from '../../../src/kit/materials/basic';
import { boarded, damp } from '../../../src/kit/materials/layers';
import type { Prop } from '../../../src/kit/prop';
import type { Vec3 } from '../../../src/math/vector';
import { FACE } from '../shrouds/form';
import { HEADS, seatedBody } from '../shrouds/seated';

const CHAIR = { seat: 0.46, arm: 0.68, back: 1.55, halfWidth: 0.33, halfDepth: 0.3 };
const LEATHER = paint('#2c1a10', 0);
/** Each strap's height, and how far the chest and the arms stand out there. */
const STRAPS = [
  { y: 0.8, chest: 0.18, arms: 0.31 },
  { y: 0.96, chest: 0.13, arms: 0.28 },
];

function chair(builder: Builder): void {
  const { seat, arm, back, halfWidth, halfDepth } = CHAIR;
  const oak = damp(DARK_WOOD);
  for (const foot of corners(halfWidth, halfDepth)) builder.block(foot, [0.08, foot[2] < 0 ? back : arm, 0.08], oak);
  builder.block([0, seat - 0.07, 0], [2 * halfWidth, 0.07, 2 * halfDepth], oak);
  builder.block([0, 0.12, halfDepth], [2 * halfWidth, 0.12, 0.05], oak);
  builder.block([0, seat, -halfDepth], [2 * halfWidth, back - seat - 0.08, 0.04], boarded(oak, 0.12));
  for (const side of SIDES) builder.block([side * halfWidth, arm, 0.03], [0.12, 0.04, 2 * halfDepth + 0.1], oak);
}

function patient(builder: Builder): void {
  seatedBody(builder, HEADS.gaping, 24);
  for (const { y, chest, arms } of STRAPS) {
    const half = (side: number): Vec3[] =>
      path([side * CHAIR.halfWidth, y, -CHAIR.halfDepth], [side * arms, y, 0.02], [side * 0.11, y, chest]);
    builder.tube([...half(-1), ...half(1).toReversed()], 0.012, LEATHER, { sides: 4, squash: 3 });
    builder.block([0.04, y - 0.03, chest + 0.012], [0.06, 0.06, 0.015], STEEL);
  }
}

/** A funnel on a stand, and its tube. */
function feed(builder: Builder): void {
  const [x, z, spout] = [0.55, -0.1, 1.72];
  builder.at({ position: [x + 0.17, 0, z] }, () => {
    builder.tube(path([0, 0.1, 0], [0, spout + 0.15, 0], [-0.1, spout + 0.15, 0]), 0.014, IRON, { sides: 4 });
    around(builder, 3, () => builder.tube(path([0, 0.16, 0], [0, 0.01, 0.24]), 0.014, IRON, { sides: 4 }));
  });
  builder.lathe([x, spout, z], profile([0.02, 0], [0.025, 0.08], [0.15, 0.27], [0.15, 0.3]), ENAMEL, SHEET);
  const head = placed(WORLD_FRAME, HEADS.gaping);
  const intoMouth = [0.24, 0.06].map((out) => toWorld(head, [0, FACE.mouthUp, out]));
  const tube = [...path([x, spout, z], [x - 0.05, 1.2, 0.05], [0.2, 1.1, 0.25]), ...intoMouth];
  builder.tube(tube, 0.016, paint('#8c3820', 0), { sides: 5, bend: 0.15 });
}

/** A patient under a wet sheet, strapped down, with a funnel's tube in his mouth. */
export const dosingChair: Prop = (builder) => {
  builder.with(OPENWORK, () => chair(builder));
  builder.with(LOOSE, () => {
    patient(builder);
    feed(builder);
  });
};
