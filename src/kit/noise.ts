// Value noise. Every function returns 0 to 1, and frequencies are in cycles a metre.
import { random, randomStream } from '../math/random';
import type { Vec3 } from '../math/vector';

const BITS = 5;
const WRAP = (1 << BITS) - 1;
const stream = randomStream(1961);
/** Small enough to stay in the processor's cache; octaves are turned, which hides its repeat. */
const LATTICE = Float32Array.from({ length: 1 << (3 * BITS) }, () => random(stream));

/** One value for each whole-numbered cell: a tile's or a brick's own shade. */
export function hash(x: number, y = 0, z = 0): number {
  let bits = Math.imul(x | 0, 0x27d4eb2d) ^ Math.imul(y | 0, 0x165667b1) ^ Math.imul((z | 0) + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
}

export function noise(x: number, y: number, z = 0): number {
  const cellX = Math.floor(x);
  const cellY = Math.floor(y);
  const cellZ = Math.floor(z);
  const u = ease(x - cellX);
  const v = ease(y - cellY);
  const w = ease(z - cellZ);
  const x0 = cellX & WRAP;
  const x1 = (cellX + 1) & WRAP;
  const y0 = (cellY & WRAP) << BITS;
  const y1 = ((cellY + 1) & WRAP) << BITS;
  const z0 = (cellZ & WRAP) << (2 * BITS);
  const z1 = ((cellZ + 1) & WRAP) << (2 * BITS);
  const nearLow = LATTICE[x0 | y0 | z0] * (1 - u) + LATTICE[x1 | y0 | z0] * u;
  const nearHigh = LATTICE[x0 | y1 | z0] * (1 - u) + LATTICE[x1 | y1 | z0] * u;
  const farLow = LATTICE[x0 | y0 | z1] * (1 - u) + LATTICE[x1 | y0 | z1] * u;
  const farHigh = LATTICE[x0 | y1 | z1] * (1 - u) + LATTICE[x1 | y1 | z1] * u;
  return (nearLow * (1 - v) + nearHigh * v) * (1 - w) + (farLow * (1 - v) + farHigh * v) * w;
}

const ease = (share: number): number => share * share * (3 - 2 * share);

/** Octaves of noise, each `gain` times as strong as the last. Another `offset` gives an unrelated pattern. */
export function fractal(point: Vec3, frequency: number, octaves = 4, gain = 0.6, offset = 0): number {
  let x = (point[0] + offset) * frequency;
  let y = (point[1] + offset) * frequency;
  let z = point[2] * frequency;
  let sum = 0;
  let total = 0;
  for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= gain) {
    sum += weight * noise(x, y, z);
    total += weight;
    const turnedX = x * 1.7 + z * 1.1 + 5.2;
    z = z * 1.7 - x * 1.1 + 9.1;
    y = y * 2.03 + 1.7;
    x = turnedX;
  }
  return sum / total;
}

/** Noise drawn out downward, as running water leaves it. */
export const streaks = ([x, y, z]: Vec3, frequency = 9): number => fractal([x, y / 16, z], frequency, 3, 0.7);

/** The part after the point; never negative. */
export const fraction = (value: number): number => value - Math.floor(value);

/** A bell: 1 at an offset of 0, and about a third at `width`. */
export const bell = (offset: number, width: number): number => Math.exp(-(offset * offset) / (width * width));
