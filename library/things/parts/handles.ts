// The parts that the player moves.
import { profile, type Builder } from '../../../src/kit/Builder';
import { circle, range } from '../../../src/kit/curves';
import { path, SIDES } from '../../../src/kit/layout';
import { wood } from '../../../src/kit/materials/basic';
import { boarded, ribbed } from '../../../src/kit/materials/layers';
import { slab, symmetrical } from '../../../src/kit/solids';
import { BAKELITE, BLUED, BRASS, IVORY, part, polished, RED, STEEL, turnedOut } from './forms';

const spokes = (builder: Builder, count: number, build: () => void): void =>
  range(count).forEach((index) => builder.at({ roll: (360 * index) / count }, build));

export const dial = part((builder) => {
  turnedOut(builder, profile([0.046, 0], [0.046, 0.004], [0.036, 0.009], [0.033, 0.009]), BRASS);
  turnedOut(builder, profile([0.033, 0.009], [0.032, 0.028]), ribbed(BRASS, 0.009));
  turnedOut(builder, profile([0.032, 0.028], [0.026, 0.033], [0.02, 0.03], [0, 0.03]), BRASS);
  slab(builder, [0, 0, 0.026], symmetrical(profile([0.004, -0.012], [0.008, 0.006], [0.0008, 0.052])), 0.018, BLUED);
});

export const knob = part((builder) => {
  turnedOut(builder, profile([0.05, 0], [0.05, 0.005], [0.04, 0.011]), BAKELITE);
  turnedOut(builder, profile([0.04, 0.011], [0.037, 0.034]), ribbed(BAKELITE, 0.012));
  turnedOut(builder, profile([0.037, 0.034], [0.028, 0.041], [0.018, 0.041]), BAKELITE);
  turnedOut(builder, profile([0.018, 0.041], [0.012, 0.045], [0, 0.046]), BRASS);
  builder.box([-0.003, 0.021, 0.01], [0.003, 0.047, 0.042], IVORY);
});

export const wheel = part((builder) => {
  builder.tube(circle([0, 0, 0.022], 0.044, 'z', 20), 0.006, RED);
  spokes(builder, 5, () => builder.tube(path([0, 0, 0.012], [0, 0.044, 0.022]), [0.005, 0.003], RED));
  turnedOut(builder, profile([0.012, 0], [0.012, 0.02], [0.007, 0.026], [0, 0.027]), BRASS, 8);
  builder.tube(path([0, 0.044, 0.022], [0, 0.044, 0.045], [0, 0.044, 0.048]), [0.005, 0.007, 0], BRASS);
});

export const hand = part((builder) => {
  const spade = profile([0.003, -0.014], [0.0012, -0.004], [0.0012, 0.028], [0.0045, 0.033], [0.0003, 0.05]);
  slab(builder, [0, 0, 0.003], symmetrical(spade), 0.001, BLUED);
  turnedOut(builder, profile([0.004, 0], [0.004, 0.004], [0, 0.006]), BRASS, 10);
}, 1000);

export const windingKey = part((builder) => {
  turnedOut(builder, profile([0.009, 0], [0.009, 0.026], [0, 0.03]), BRASS, 10);
  for (const side of SIDES) builder.tube(circle([side * 0.026, 0, 0.022], 0.018, 'z', 12), 0.006, BRASS);
});

export const slider = part((builder) => {
  turnedOut(builder, profile([0.03, 0], [0.022, 0.02], [0.046, 0.04], [0.04, 0.056], [0.02, 0.064], [0, 0.066]), BRASS);
});

export const gate = part((builder) => {
  builder.box([-0.05, -0.04, 0.004], [0.05, 0.04, 0.016], boarded(wood('#86683f'), 0.02, 'up'));
  for (const x of [-0.036, 0.036]) builder.box([x - 0.005, -0.04, 0.016], [x + 0.005, 0.04, 0.019], BLUED);
  builder.tube(circle([0, 0.012, 0.024], 0.015, 'z', 12), 0.0045, BRASS);
});

/** It rocks about the X axis. */
export const toggle = part((builder) => {
  turnedOut(builder, profile([0.018, -0.005], [0.016, 0.012], [0.007, 0.02], [0.006, 0.05]), STEEL, 12);
  turnedOut(builder, profile([0.006, 0.05], [0.013, 0.056], [0.016, 0.082], [0.01, 0.092], [0, 0.094]), BAKELITE, 12);
});

export const button = part((builder) => {
  turnedOut(builder, profile([0.035, -0.02], [0.035, 0.03], [0.028, 0.038], [0.015, 0.036], [0, 0.035]), IVORY);
});

export const stamp = part((builder) => {
  builder.box([-0.046, -0.03, 0.012], [0.046, 0.03, 0.018], RED);
  builder.box([-0.048, -0.032, 0.018], [0.048, 0.032, 0.036], polished('#7a5630', 0.2));
  const handle = profile([0.014, 0.036], [0.009, 0.06], [0.022, 0.085], [0.024, 0.1], [0.014, 0.112], [0, 0.115]);
  turnedOut(builder, handle, BAKELITE, 14);
});

export const pin = part((builder) => {
  const head = profile([0.016, 0], [0.016, 0.04], [0.044, 0.046], [0.04, 0.062], [0.022, 0.076], [0, 0.08]);
  turnedOut(builder, head, polished('#e4e6e0'), 12);
}, 400);

export const fuse = part((builder) => {
  builder.box([-0.026, -0.05, 0], [0.026, 0.05, 0.03], IVORY);
  builder.box([-0.01, -0.034, 0.03], [0.01, 0.034, 0.046], IVORY);
  for (const side of SIDES) builder.box([-0.016, side * 0.038, 0.03], [0.016, side * 0.047, 0.034], BRASS);
});
