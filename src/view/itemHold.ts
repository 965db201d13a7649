// How an item is first held to the eye, and so which side is its back.
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { boundsOf, centreOf } from '../math/bounds';
import { addScaled, cross, dot, subtract, type Vec3 } from '../math/vector';

/** Radians: how a thing that lies flat, and one that stands, is first held. A long one is held aslant. */
const HOLD = { lying: { pitch: 1.05, yaw: 0.2 }, standing: { pitch: 0.3, yaw: -0.5 }, slant: 0.55 };
/** Length over breadth. */
const LONG = 2.5;
/** The share of the back's width and height that is written on. */
const WRITTEN = 0.78;

/** A rectangle on a model or in its picture. The axes are of unit length, and `out` points away from the model. */
export interface Face {
  middle: Vec3;
  right: Vec3;
  up: Vec3;
  out: Vec3;
  size: [width: number, height: number];
}

/** Its broadest side faces the eye. */
export function firstHold(points: Vec3[]): Matrix {
  const { low, high } = boundsOf(points);
  const [x, y, z] = subtract(high, low);
  const [length, breadth] = [Math.max(x, z), Math.min(x, z)];
  const { pitch, yaw } = y < breadth ? HOLD.lying : HOLD.standing;
  return Matrix.RotationY(yaw + (z > x ? Math.PI / 2 : 0))
    .multiply(Matrix.RotationX(pitch))
    .multiply(Matrix.RotationZ(length > LONG * Math.max(breadth, y) ? HOLD.slant : 0));
}

/** It is the right way up once the thing has been turned over sideways. */
export function backOf(points: Vec3[]): Face {
  const bounds = boundsOf(points);
  const extent = subtract(bounds.high, bounds.low);
  const [x, y, z] = extent;
  const right: Vec3 = z > x ? [0, 0, -1] : [-1, 0, 0];
  const up: Vec3 = y >= Math.min(x, z) ? [0, 1, 0] : z > x ? [1, 0, 0] : [0, 0, -1];
  const out = cross(right, up);
  const along = (axis: Vec3): number => Math.abs(dot(extent, axis));
  const middle = addScaled(centreOf(bounds), out, along(out) / 2);
  return { middle, right, up, out, size: [WRITTEN * along(right), WRITTEN * along(up)] };
}
