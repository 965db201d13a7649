// Matrices of three rows of four, packed end to end in an array. The shader reads them just as they are.
import { cross, dot, scale, type Vec3 } from '../math/vector';

export const MATRIX = 12;

export const identity = (): Float32Array => Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

export const fromAxes = (x: Vec3, y: Vec3, z: Vec3, origin: Vec3): Float32Array =>
  Float32Array.from([0, 1, 2].flatMap((row) => [x[row], y[row], z[row], origin[row]]));

/** Columns 0 to 2 are its axes, and 3 is its origin. */
export const columnOf = (m: Float32Array, at: number, column: number): Vec3 => [
  m[at + column],
  m[at + 4 + column],
  m[at + 8 + column],
];

/** `b`, then `a`. The result may overwrite either. */
// prettier-ignore
export function multiplyInto(
  out: Float32Array, at: number, a: Float32Array, aAt: number, b: Float32Array, bAt: number,
): void {
  const xx = b[bAt],     xy = b[bAt + 1], xz = b[bAt + 2],  xw = b[bAt + 3];
  const yx = b[bAt + 4], yy = b[bAt + 5], yz = b[bAt + 6],  yw = b[bAt + 7];
  const zx = b[bAt + 8], zy = b[bAt + 9], zz = b[bAt + 10], zw = b[bAt + 11];
  for (let row = 0; row < MATRIX; row += 4) {
    const x = a[aAt + row], y = a[aAt + row + 1], z = a[aAt + row + 2];
    out[at + row + 3] = x * xw + y * yw + z * zw + a[aAt + row + 3];
    out[at + row]     = x * xx + y * yx + z * zx;
    out[at + row + 1] = x * xy + y * yy + z * zy;
    out[at + row + 2] = x * xz + y * yz + z * zz;
  }
}

export const transform = (m: Float32Array, at: number, point: Vec3): Vec3 => [
  m[at] * point[0] + m[at + 1] * point[1] + m[at + 2] * point[2] + m[at + 3],
  m[at + 4] * point[0] + m[at + 5] * point[1] + m[at + 6] * point[2] + m[at + 7],
  m[at + 8] * point[0] + m[at + 9] * point[1] + m[at + 10] * point[2] + m[at + 11],
];

/** A matrix that flattens everything has no inverse, and gives zeros. */
export function inverse(m: Float32Array, at: number): Float32Array {
  const [x, y, z, origin] = [0, 1, 2, 3].map((column) => columnOf(m, at, column));
  const volume = dot(x, cross(y, z));
  const rows = [cross(y, z), cross(z, x), cross(x, y)].map((row) => scale(row, volume === 0 ? 0 : 1 / volume));
  return Float32Array.from(rows.flatMap((row) => [...row, -dot(row, origin)]));
}

/** Fills the first three columns. The quaternion need not be of unit length, so blends are never normalised twice. */
export function setRotation(out: Float32Array, x: number, y: number, z: number, w: number): void {
  const twice = 2 / (x * x + y * y + z * z + w * w || 1);
  out[0] = 1 - twice * (y * y + z * z);
  out[1] = twice * (x * y - z * w);
  out[2] = twice * (x * z + y * w);
  out[4] = twice * (x * y + z * w);
  out[5] = 1 - twice * (x * x + z * z);
  out[6] = twice * (y * z - x * w);
  out[8] = twice * (x * z - y * w);
  out[9] = twice * (y * z + x * w);
  out[10] = 1 - twice * (x * x + y * y);
}
