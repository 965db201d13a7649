import { atan2, cos, sin } from './angle';
import { add, addScaled, cross, dot, length, normalise, scale, UP, type Vec3 } from './vector';

export type Quaternion = [x: number, y: number, z: number, w: number];

export const UNTURNED: Quaternion = [0, 0, 0, 1];

/** The rotation `b`, then `a`. */
export const multiply = ([ax, ay, az, aw]: Quaternion, [bx, by, bz, bw]: Quaternion): Quaternion => [
  aw * bx + ax * bw + ay * bz - az * by,
  aw * by - ax * bz + ay * bw + az * bx,
  aw * bz + ax * by - ay * bx + az * bw,
  aw * bw - ax * bx - ay * by - az * bz,
];

export function rotate([x, y, z, w]: Quaternion, vector: Vec3): Vec3 {
  const twice = scale(cross([x, y, z], vector), 2);
  return add(addScaled(vector, twice, w), cross([x, y, z], twice));
}

/** About X, then Y, then Z: all three fixed axes. */
export const fromEuler = (x: number, y: number, z: number): Quaternion =>
  multiply(about([0, 0, 1], z), multiply(about(UP, y), about([1, 0, 0], x)));

/** `angle` is in radians. */
export function about(axis: Vec3, angle: number): Quaternion {
  const sine = sin(angle / 2);
  return [axis[0] * sine, axis[1] * sine, axis[2] * sine, cos(angle / 2)];
}

export const undone = (turn: Quaternion): Quaternion => [-turn[0], -turn[1], -turn[2], turn[3]];

/** A share of the shortest turn from one direction to another. */
export function turnBetween(from: Vec3, to: Vec3, share = 1): Quaternion {
  const axis = cross(from, to);
  return about(normalise(axis), share * atan2(length(axis), dot(from, to)));
}
