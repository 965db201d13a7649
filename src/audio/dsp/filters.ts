import { TURN } from '../../math/angle';
import { clamp } from '../../math/scalar';
import { RATE } from '../rate';
import { BLOCK, samplesIn, valueAt, type Curve, type Signal } from './signal';

const HIGHEST = 0.47 * RATE;
const FLAT = Math.SQRT1_2;

/** A trapezoidal state-variable filter, which stays stable however fast it is swept. */
function filtered(input: Signal, hertz: Curve, q: number, low: number, band: number, high: number): Signal {
  const output = new Float32Array(input.length);
  const damping = 1 / q;
  let first = 0;
  let second = 0;
  let warp = 0;
  for (let start = 0; start < input.length; start += BLOCK) {
    if (start === 0 || typeof hertz !== 'number')
      warp = Math.tan((Math.PI * clamp(valueAt(hertz, start), 5, HIGHEST)) / RATE);
    const scale = 1 / (1 + warp * (warp + damping));
    const end = Math.min(start + BLOCK, input.length);
    for (let at = start; at < end; at++) {
      const above = (input[at] - (warp + damping) * first - second) * scale;
      const around = warp * above + first;
      const below = warp * around + second;
      first = warp * above + around;
      second = warp * around + below;
      output[at] = low * below + band * damping * around + high * above;
    }
  }
  return output;
}

export const lowPass = (input: Signal, hertz: Curve, q = FLAT): Signal => filtered(input, hertz, q, 1, 0, 0);
export const bandPass = (input: Signal, hertz: Curve, q: number): Signal => filtered(input, hertz, q, 0, 1, 0);
export const highPass = (input: Signal, hertz: Curve, q = FLAT): Signal => filtered(input, hertz, q, 0, 0, 1);
export const band = (input: Signal, low: number, high: number): Signal => lowPass(highPass(input, low), high);

/** One of the ways that a body rings. It has fallen by 60 dB after `seconds`. */
export interface Mode {
  hertz: number;
  seconds: number;
  gain: number;
}

/** A body, set ringing by a force, and followed for `tail` seconds after it. */
export function ring(force: Signal, modes: Mode[], tail = Math.max(...modes.map(({ seconds }) => seconds))): Signal {
  const output = new Float32Array(force.length + samplesIn(tail));
  for (const { hertz, seconds, gain } of modes) {
    if (hertz >= HIGHEST) continue;
    const angle = (TURN * hertz) / RATE;
    const radius = 1000 ** (-1 / (seconds * RATE));
    const [pull, drag, push] = [2 * radius * Math.cos(angle), radius * radius, gain * Math.sin(angle)];
    const end = Math.min(output.length, force.length + samplesIn(1.3 * seconds));
    let last = 0;
    let beforeLast = 0;
    for (let at = 0; at < end; at++) {
      const now = pull * last - drag * beforeLast + (at < force.length ? push * force[at] : 0);
      beforeLast = last;
      last = now;
      output[at] += now;
    }
  }
  return output;
}
