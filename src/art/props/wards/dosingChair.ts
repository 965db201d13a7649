import { flatLength, mix, type Vec3 } from '../../../math/vector';
import { profile, type Builder } from '../../Builder';
import { localPosition } from '../../material';
import { cloth, DARK_WOOD, ENAMEL, IRON, paint, STEEL } from '../../materials/basic';
import { bell, streaks } from '../../noise';
import type { Prop } from '../../prop';
import { bloodied, boarded, damp, shaded } from '../paintwork';
import { around, corners, cushion, FINE, LOOSE, OPENWORK, path, SHEET, SIDES } from '../parts';

const CHAIR = { seat: 0.52, arm: 0.76, back: 1.55, halfWidth: 0.31, halfDepth: 0.3 };
const HEAD = { chin: [0, 1.19, -0.08] as Vec3, height: 0.27, eyes: 0.16, mouth: 0.065 };
const LEATHER = paint('#2c1a10', 0);
const SKIN = paint('#a8ac9c', 0);
const LINEN = shaded(cloth('#b8b8a4'), ({ position }) => 0.6 + 0.8 * streaks(position, 22));
/** What he could not swallow has run down his front. */
const GOWN = bloodied(LINEN, (texel) => 0.85 * bell(localPosition(texel)[0], 0.09));
/** Wet cloth, sucked in at the eyes and mouth. */
const HOOD = shaded(cloth('#ccc8b4'), (texel) => {
  const [x, y, z] = localPosition(texel);
  const eyes = bell(flatLength(Math.abs(x) - 0.042, y - HEAD.eyes), 0.032);
  const mouth = bell(flatLength(x, (y - HEAD.mouth) * 0.7), 0.036);
  return z > 0 ? Math.max(0.06, 1 - 1.3 * Math.max(eyes, mouth)) : 1;
});

function chair(builder: Builder): void {
  const { seat, arm, back, halfWidth, halfDepth } = CHAIR;
  const oak = damp(DARK_WOOD);
  for (const foot of corners(halfWidth, halfDepth)) builder.block(foot, [0.08, foot[2] < 0 ? back : arm, 0.08], oak);
  builder.block([0, seat - 0.07, 0], [2 * halfWidth, 0.07, 2 * halfDepth], oak);
  builder.block([0, 0.12, halfDepth], [2 * halfWidth, 0.12, 0.05], oak);
  builder.block([0, seat, -halfDepth], [2 * halfWidth, back - seat - 0.08, 0.04], boarded(oak, 0.12));
  for (const side of SIDES) builder.block([side * halfWidth, arm, 0.03], [0.12, 0.04, 2 * halfDepth + 0.1], oak);
}

/** A cuff round a limb, a share of the way from one joint to the next. */
function cuff(builder: Builder, [from, to]: Vec3[], share: number, radius: number): void {
  builder.tube([mix(from, to, share - 0.12), mix(from, to, share + 0.12)], radius, LEATHER, SHEET);
}

function limbs(builder: Builder, side: number): void {
  const { seat, arm, halfWidth } = CHAIR;
  const forearm = path([side * halfWidth, arm + 0.09, -0.1], [side * halfWidth, arm + 0.07, 0.26]);
  builder.tube([[side * 0.12, 1.13, -0.15], [side * 0.22, 1.09, -0.15], forearm[0]], [0.04, 0.065, 0.055], LINEN);
  builder.tube(forearm, [0.046, 0.028], SKIN);
  cuff(builder, forearm, 0.75, 0.055);
  cushion(builder, [side * halfWidth, arm + 0.045, 0.31], [0.095, 0.05, 0.12], SKIN, { plumpness: 0.7 });
  for (const spread of [-1.5, -0.5, 0.5, 1.5]) {
    const x = (fan: number): number => side * halfWidth + spread * fan;
    const finger = path([x(0.022), arm + 0.07, 0.35], [x(0.032), arm + 0.09, 0.41], [x(0.036), arm + 0.02, 0.44]);
    builder.tube(finger, [0.012, 0.011, 0.006], SKIN, { sides: 3 });
  }
  const [knee, ankle] = path([side * 0.14, seat + 0.07, 0.36], [side * 0.12, 0.07, 0.37]);
  builder.tube([[side * 0.09, seat + 0.08, -0.12], knee, [knee[0], seat, 0.43]], [0.11, 0.085, 0.03], LINEN);
  builder.tube([knee, mix(knee, ankle, 0.4), ankle], [0.055, 0.056, 0.032], SKIN);
  builder.tube([[ankle[0], 0.05, 0.32], ankle, [side * 0.1, 0.02, 0.57]], [0.02, 0.045, 0.022], SKIN, { sides: 5 });
  cuff(builder, [knee, ankle], 0.75, 0.062);
}

function patient(builder: Builder): void {
  cushion(builder, [0, CHAIR.seat, -0.14], [0.39, 0.66, 0.26], GOWN, { plumpness: 0.5, density: 1.5 });
  for (const y of [0.74, 0.98]) {
    const strap = path([-0.3, y, -0.28], [-0.17, y, 0], [0.17, y, 0], [0.3, y, -0.28]);
    builder.tube(strap, 0.012, LEATHER, { sides: 4, squash: 4 });
    builder.block([0.06, y - 0.035, 0.01], [0.06, 0.07, 0.015], STEEL);
  }
  builder.tube(path([0, 1.12, -0.14], [0, 1.26, -0.12]), 0.052, SKIN);
  builder.at({ position: HEAD.chin, pitch: -18, roll: 14 }, () => {
    cushion(builder, [0, 0, 0], [0.19, HEAD.height, 0.21], HOOD, { ...FINE, plumpness: 0.85 });
    builder.lathe([0, 0.205, 0], profile([0.095, 0], [0.075, 0.04]), LEATHER);
  });
  for (const side of SIDES) limbs(builder, side);
}

/** A funnel on a stand, and its tube. */
function feed(builder: Builder): void {
  const [x, z, spout] = [0.55, -0.1, 1.72];
  builder.at({ position: [x + 0.17, 0, z] }, () => {
    builder.tube(path([0, 0.1, 0], [0, spout + 0.15, 0], [-0.1, spout + 0.15, 0]), 0.014, IRON, { sides: 4 });
    around(builder, 3, () => builder.tube(path([0, 0.16, 0], [0, 0.01, 0.24]), 0.014, IRON, { sides: 4 }));
  });
  builder.lathe([x, spout, z], profile([0.02, 0], [0.025, 0.08], [0.15, 0.27], [0.15, 0.3]), ENAMEL, SHEET);
  const tube = path([x, spout, z], [x - 0.05, 1.2, 0.05], [0.18, 1.08, 0.2], [-0.02, 1.27, 0.1], [-0.02, 1.28, -0.03]);
  builder.tube(tube, 0.016, paint('#8c3820', 0), { sides: 5, bend: 0.15 });
}

/** A hooded patient, strapped down, with a funnel's tube in his mouth. */
export const dosingChair: Prop = (builder) => {
  builder.with(OPENWORK, () => chair(builder));
  builder.with(LOOSE, () => {
    patient(builder);
    feed(builder);
  });
};
