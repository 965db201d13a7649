// The parts that show something, and those that only hold or dress the others.
import { profile } from '../../../src/kit/Builder';
import { hex, mix } from '../../../src/kit/colour';
import { range } from '../../../src/kit/curves';
import { SIDES } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { cloth, plain } from '../../../src/kit/materials/basic';
import { fractal } from '../../../src/kit/noise';
import { panel, slab, symmetrical } from '../../../src/kit/solids';
import { cos, sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { BAKELITE, BLUED, BRASS, IVORY, part, polished, RED, STEEL, turnedOut } from './forms';

export const socket = part((builder) => {
  turnedOut(builder, profile([0.05, 0], [0.048, 0.012], [0.04, 0.018], [0.034, 0.014], [0.033, 0.003]), BRASS);
  turnedOut(builder, profile([0.033, 0.003], [0, 0.003]), plain('#0c0a08'));
}, 400);

export const switchPlate = part((builder) => {
  turnedOut(builder, profile([0.05, 0], [0.05, 0.006], [0.044, 0.012], [0.034, 0.012]), IVORY);
  turnedOut(builder, profile([0.034, 0.012], [0.03, 0.02], [0.02, 0.025], [0, 0.026]), BRASS);
});

/** Pale, since the game gives it its colour. */
export const lamp = part((builder) => {
  const dome = profile([0.035, 0], [0.035, 0.022], [0.029, 0.036], [0.017, 0.046], [0, 0.05]);
  turnedOut(builder, dome, polished('#d8d8d8', 0.9), 14);
}, 400);

export const needle = part((builder) => {
  slab(builder, [0, 0, 0.003], symmetrical(profile([0.002, -0.01], [0.0015, 0.01], [0.0005, 0.043])), 0.001, BLUED);
  turnedOut(builder, profile([0.005, 0], [0.005, 0.004], [0, 0.006]), BLUED, 10);
}, 1000);

export const cursor = part((builder) => builder.box([-0.002, -0.05, 0.002], [0.002, 0.05, 0.005], RED));

export const float = part((builder) => {
  slab(builder, [0, 0, 0.012], symmetrical(profile([0.028, -0.02], [0.05, 0.008])), 0.02, RED);
  slab(builder, [0, 0, 0.012], symmetrical(profile([0.024, 0.012], [0.001, 0.06])), 0.004, IVORY);
});

export const bezel = part((builder) => {
  turnedOut(builder, profile([0.054, 0], [0.054, 0.003], [0.052, 0.006], [0.05, 0.005], [0.048, 0]), BRASS, 36);
}, 1000);

export const frame = part((builder) => {
  for (const side of SIDES) {
    builder.box([-0.052, side * 0.049, 0], [0.052, side * 0.054, 0.008], BRASS);
    builder.box([side * 0.05, -0.049, 0], [side * 0.052, 0.049, 0.008], BRASS);
  }
});

export const grille = part((builder) => {
  panel(builder, [0, 0, 0.001], [0.1, 0.1], cloth('#8a7a54'));
  for (const bar of range(7)) builder.block([0, -0.052 + bar / 60, 0.003], [0.104, 0.004, 0.006], BAKELITE);
});

/** The top of a drum whose axle runs across. */
export const barrel = part((builder) => {
  const [dark, bright] = [hex('#382a10'), hex('#d6b25c')];
  const turnedBrass: Material = (texel) => {
    const [x, y] = localPosition(texel);
    const roundness = smoothstep(0.066, 0.004, Math.abs(y - 0.012));
    return mix(dark, bright, roundness * (0.62 + 0.4 * fractal([x * 9, y / 3, 0], 90, 2)));
  };
  builder.surface(
    [1, 10],
    (across, up) => [0.1 * across - 0.05, -0.05 * cos(Math.PI * up), 0.008 * sin(Math.PI * up)],
    turnedBrass,
  );
  for (const side of SIDES) builder.box([side * 0.05, -0.053, 0], [side * 0.053, 0.053, 0.014], STEEL);
}, 1500);

export const comb = part((builder) => {
  builder.box([-0.05, -0.05, 0], [-0.01, 0.05, 0.03], STEEL);
  for (const tooth of range(4))
    builder.box([-0.01, -0.044 + tooth * 0.025, 0.022], [0.05, -0.031 + tooth * 0.025, 0.028], STEEL);
});
