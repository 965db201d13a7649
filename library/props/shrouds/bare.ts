// What a sheet leaves showing.
import type { Builder } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import { LOOSE, SHEET } from '../../../src/kit/finishes';
import { path, SIDES } from '../../../src/kit/layout';
import type { Material } from '../../../src/kit/material';
import { typeset } from '../../../src/kit/materials/layers';
import { PAPER } from '../../../src/kit/materials/stock';
import { dirty } from '../../../src/kit/materials/wear';
import { fractal } from '../../../src/kit/noise';
import { panel } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import { add, type Vec3 } from '../../../src/math/vector';
import { SHINS } from './lying';

const [WAXEN, LIVID] = ['#9a9c8c', '#504850'].map(hex);

/** Mottled, and darker beneath, where the blood has settled. */
const DEAD_SKIN: Material = (texel) => {
  const bruise = smoothstep(0.4, 0.8, fractal(texel.position, 22, 3) - 0.2 * texel.normal[1]);
  return dirty(shade(mix(WAXEN, LIVID, 0.75 * bruise), 0.88 + 0.16 * texel.normal[1]), texel);
};
const FLESH = { ...LOOSE, density: 2 };

/** Each finger's place across the knuckles, and its length. */
const FINGERS = [
  [-0.03, 0.085],
  [-0.01, 0.097],
  [0.01, 0.09],
  [0.029, 0.07],
];
const KNUCKLES = -0.09;

/** It hangs from a wrist at the origin, with its back to +Z. `curl` runs from 0, flat, to 1, a claw. */
export function hand(builder: Builder, curl: number, skin = DEAD_SKIN): void {
  const palm = path([0, 0.015, 0], [0, -0.04, 0.003], [0, KNUCKLES - 0.008, 0.003]);
  builder.tube(palm, [0.026, 0.043, 0.044], skin, { ...FLESH, squash: 0.42 });
  const digit = (joints: Vec3[]): void => builder.tube(joints, [0.0135, 0.012, 0.006], skin, { ...FLESH, sides: 3 });
  for (const [x, long] of FINGERS) {
    const joint: Vec3 = [x * 1.35, KNUCKLES - long * 0.55, -long * 0.15 * curl];
    digit([
      [x, KNUCKLES + 0.005, 0.004],
      joint,
      add(joint, [x * 0.2, -long * (0.5 - 0.2 * curl), -long * 0.45 * curl]),
    ]);
  }
  digit(path([-0.022, -0.02, -0.004], [-0.058, -0.06, -0.014], [-0.064, -0.105, -0.028]));
}

/** From under a lying body's sheet, and down over an edge at `halfWidth` toward +Z. */
export function hangingArm(builder: Builder, halfWidth: number): void {
  const out = halfWidth + 0.1;
  const wrist: Vec3 = [-0.27, -0.25, out];
  const arm = path(
    [-0.47, 0.05, 0.19],
    [-0.38, 0.045, out - 0.1],
    [-0.33, 0.02, out - 0.015],
    [-0.305, -0.07, out + 0.005],
    wrist,
  );
  builder.tube(arm, [0.045, 0.043, 0.035, 0.038, 0.021], DEAD_SKIN, FLESH);
  builder.at({ position: wrist, roll: 8, facing: 15 }, () => hand(builder, 0.7));
}

/** Each toe's place from the inside of the foot, where it ends, and its radius. */
const TOES = [
  [-0.027, 0.245, 0.016],
  [-0.004, 0.241, 0.011],
  [0.012, 0.233, 0.01],
  [0.026, 0.222, 0.01],
  [0.038, 0.208, 0.009],
];

/** Those of a lying body whose sheet ends at `SHINS`. In `leather` they are shod; otherwise one has a label. */
export function feet(builder: Builder, leather?: Material): void {
  for (const side of SIDES) {
    const z = side * 0.09;
    const shin = path([SHINS - 0.12, 0.066, z], [0.72, 0.046, z], [0.79, 0.055, z]);
    builder.tube(shin, [0.044, 0.031, 0.036], DEAD_SKIN, FLESH);
    // The foot stands on its heel, with its sole to +Z.
    builder.at({ position: [0.79, 0, z], facing: 90, pitch: 20, roll: side * 17 }, () => {
      const toe = leather ? 0.255 : 0.212;
      const foot = path(
        [0, 0, 0.01],
        [0, 0.02, 0.008],
        [0, 0.075, -0.012],
        [0, 0.14, 0],
        [0, 0.195, 0.008],
        [0, toe, 0.008],
      );
      builder.tube(foot, [0, 0.035, 0.044, 0.041, 0.047, leather ? 0.008 : 0.03], leather ?? DEAD_SKIN, {
        ...FLESH,
        squash: leather ? 0.8 : 0.62,
      });
      if (leather) return builder.block([0, 0.005, 0.04], [0.05, 0.055, 0.04], leather, LOOSE);
      for (const [place, end, radius] of TOES) {
        const x = -side * place;
        const digit = path([x, 0.18, 0.004], [x * 1.1, end - 0.01, 0.008], [x * 1.1, end, 0.012]);
        builder.tube(digit, [radius * 1.2, radius * 1.1, 0], DEAD_SKIN, { ...FLESH, sides: 4 });
      }
      if (side > 0) panel(builder, [0.035, 0.16, 0.05], [0.055, 0.11], typeset(PAPER), { ...SHEET, density: 2 });
    });
  }
}
