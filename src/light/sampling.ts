// Where rays go. Neighbouring texels take consecutive stretches of one Sobol sequence, so that any small block of
// texels is well stratified as a whole and a narrow filter removes most of the noise (Ahmed and Wonka's Z-sampling).
import { cos, sin } from '../math/angle';

const SAMPLES = 1 << 16;
/** Sample numbers wrap round. */
export const SAMPLE_MASK = SAMPLES - 1;

function reverseBits(value: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((value >>> bit) & 1);
  return reversed;
}

/** Owen's scrambling by Laine and Karras's hash: each bit is flipped according to the bits below it. */
function scramble(value: number, seed: number): number {
  let bits = (value + seed) | 0;
  for (const factor of [0x6c50b47c, 0xb82f1e52, 0xc7afe638, 0x8d22f6e6]) bits ^= Math.imul(bits, factor);
  return bits;
}

function sobolSquare(seed: number): Float32Array {
  const points = new Float32Array(SAMPLES * 2);
  const toShare = (bits: number): number => (reverseBits(bits) >>> 8) / (1 << 24);
  for (let sample = 0; sample < SAMPLES; sample++) {
    // Shuffled within each aligned stretch, so that the texels' errors form no pattern.
    const index = reverseBits(scramble(reverseBits(sample), seed)) & SAMPLE_MASK;
    let second = 0;
    for (let rest = index, column = 1; rest > 0; rest >>= 1, column ^= column << 1) if (rest & 1) second ^= column;
    points[sample * 2] = toShare(scramble(index, Math.imul(seed, 0x2545f491)));
    points[sample * 2 + 1] = toShare(scramble(second, Math.imul(seed, 0x9e3779b1)));
  }
  return points;
}

export interface Samples {
  /** Points in the unit square. */
  square: Float32Array;
  /** Points in the unit disc, and the height of the unit hemisphere over each: directions weighted by their cosine. */
  dome: Float32Array;
}

let samples: Samples | undefined;

export function sampleTables(): Samples {
  if (samples) return samples;
  const polar = sobolSquare(0x51ed270b);
  const dome = new Float32Array(SAMPLES * 3);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const radius = Math.sqrt(polar[sample * 2]);
    const angle = 2 * Math.PI * polar[sample * 2 + 1];
    dome[sample * 3] = radius * cos(angle);
    dome[sample * 3 + 1] = radius * sin(angle);
    dome[sample * 3 + 2] = Math.sqrt(1 - radius * radius);
  }
  return (samples = { square: sobolSquare(0x68e31da4), dome });
}

/** From 0 to 1, evenly spread over any run of samples, and unrelated to the tables. */
export const goldenShare = (sample: number): number => (Math.imul(sample, 0x9e3779b9) >>> 0) / 2 ** 32;

/** A texel's place along the Z-shaped curve through its 256 x 256 block. */
export function zOrder(x: number, y: number): number {
  let order = 0;
  for (let bit = 0; bit < 8; bit++) order |= (((x >> bit) & 1) | (((y >> bit) & 1) << 1)) << (bit * 2);
  return order;
}

/** Writes two unit vectors at right angles to a unit vector and to each other (Duff and others). */
export function writeTangents(x: number, y: number, z: number, tangents: Float64Array): void {
  const sign = z < 0 ? -1 : 1;
  const a = -1 / (sign + z);
  const b = x * y * a;
  tangents[0] = 1 + sign * x * x * a;
  tangents[1] = sign * b;
  tangents[2] = -sign * x;
  tangents[3] = b;
  tangents[4] = sign + y * y * a;
  tangents[5] = -y;
}
