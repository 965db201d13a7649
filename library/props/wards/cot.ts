import type { Builder } from '../../../src/kit/Builder';
import { FINE, LOOSE, OPENWORK, SHEET } from '../../../src/kit/finishes';
import { bays, corners, path, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { BRASS, cloth, metal, paint } from '../../../src/kit/materials/basic';
import { decorated, masked, weedGrown } from '../../../src/kit/materials/layers';
import { SHADOW } from '../../../src/kit/materials/stock';
import { hash } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { ball, cushion, panel } from '../../../src/kit/solids';
import { GROTESQUE } from '../../../src/kit/typefaces';
import { cos, sin } from '../../../src/math/angle';
import { lerp } from '../../../src/math/scalar';
import type { Vec3 } from '../../../src/math/vector';

const [HALF_LENGTH, HALF_WIDTH, SPRINGS, RAIL, POST] = [0.68, 0.35, 0.45, 1.02, 1.1];
const MATTRESS = 0.12;
const BAR_PITCH = 0.115;
const PATCH = 0.13;
const CLEAN_LINEN = cloth('#f0ead6');
const CARD = paint('#efe8d0', 0);

const patchwork: Material = masked(
  cloth('#c8524a'),
  ({ position: [x, , z] }) => Number(hash(Math.floor(x / PATCH), Math.floor(z / PATCH)) > 0.55),
  cloth('#ecd9a0'),
);

/** `frontRail` is the height of the side that lets down. */
function frame(builder: Builder, iron: Material, frontRail: number): void {
  const fence = (from: Vec3, to: Vec3, top: number, bars: Vec3[]): void => {
    for (const y of [top - (RAIL - SPRINGS), top])
      builder.tube(path([from[0], y, from[2]], [to[0], y, to[2]]), 0.015, iron, { sides: 4 });
    for (const [x, , z] of bars)
      builder.tube(path([x, top - (RAIL - SPRINGS), z], [x, top, z]), 0.009, iron, { sides: 3 });
  };
  for (const [x, , z] of corners(HALF_LENGTH, HALF_WIDTH)) {
    builder.tube(path([x, 0, z], [x, POST, z]), 0.02, iron, { sides: 5 });
    builder.lathe([x, POST + 0.02, z], ball(0.035, 3), BRASS, { sides: 5 });
  }
  for (const side of SIDES) {
    const [x, z] = [side * HALF_LENGTH, side * HALF_WIDTH];
    const longBars = bays(2 * HALF_LENGTH, BAR_PITCH).map((along): Vec3 => [along, 0, z]);
    const endBars = bays(2 * HALF_WIDTH, BAR_PITCH).map((along): Vec3 => [x, 0, along]);
    fence([-HALF_LENGTH, 0, z], [HALF_LENGTH, 0, z], side > 0 ? frontRail : RAIL, longBars);
    fence([x, 0, -HALF_WIDTH], [x, 0, HALF_WIDTH], RAIL, endBars);
  }
}

/** A veil that falls from a crook, round the head of the cot. */
function canopy(builder: Builder, iron: Material): void {
  const [peak, reach, hem] = [2.15, 0.3, 0.55];
  const crook = path([-HALF_LENGTH, RAIL, 0], [-HALF_LENGTH, peak + 0.05, 0], [reach - HALF_LENGTH, peak + 0.05, 0]);
  builder.tube([...crook, [reach - HALF_LENGTH, peak - 0.02, 0]], 0.012, iron, { sides: 4, bend: 0.08, ...LOOSE });
  const veil = (across: number, up: number): Vec3 => {
    const angle = lerp(0.02, 1.25, across) * Math.PI;
    const spread = lerp(0.5, 0.03, up ** 2.2) * (1 + 0.09 * sin(across * 50));
    return [reach - HALF_LENGTH - spread * sin(angle), lerp(hem, peak, up), spread * cos(angle)];
  };
  builder.surface([32, 5], veil, CLEAN_LINEN, SHEET);
}

/** An iron cot along X, with its head toward -X. A `made` one has its side let down, and a name card on it. */
export const cot = withVariants(['sodden', 'made'], (builder, variant, { text = '' }) => {
  const mattress: Vec3 = [2 * HALF_LENGTH - 0.04, MATTRESS, 2 * HALF_WIDTH - 0.04];
  if (variant === 'sodden') {
    builder.with(OPENWORK, () => frame(builder, metal('#a9ab98', 0.5), RAIL));
    cushion(builder, [0, SPRINGS, 0], mattress, weedGrown(cloth('#7d806c'), SPRINGS), { plumpness: 0.2 });
    return;
  }
  const [iron, letDown, top] = [paint('#e6e2d0', 0), 0.64, SPRINGS + MATTRESS];
  builder.with(OPENWORK, () => frame(builder, iron, letDown));
  canopy(builder, iron);
  cushion(builder, [0, SPRINGS, 0], mattress, CLEAN_LINEN, { plumpness: 0.2 });
  cushion(builder, [-0.46, top - 0.01, 0], [0.3, 0.14, 0.5], CLEAN_LINEN, { plumpness: 0.6 });
  cushion(builder, [0.22, top - 0.04, 0], [0.88, 0.15, 0.68], patchwork, { plumpness: 0.25 });
  builder.at({ position: [0.15, letDown - 0.16, HALF_WIDTH + 0.025] }, () => {
    const lettered = decorated(CARD, [words(text, 0, 0, 0.7, 0.13, GROTESQUE), SHADOW]);
    panel(builder, [0, 0, 0], [0.8, 0.22], lettered, { ...FINE, ...SHEET });
  });
});
