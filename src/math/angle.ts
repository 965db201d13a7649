// Trigonometry from + - * / and square roots alone, which every browser rounds the same way.
import { clamp } from './scalar';
import { raised, scale, type Vec3 } from './vector';

export const TURN = 2 * Math.PI;
export const QUARTER_TURN = Math.PI / 2;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;

/** The same direction, between -pi and pi. */
export const wrapAngle = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** Taylor's series on a quarter turn: within 1e-9 of the true value. */
export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = wrapped > QUARTER_TURN ? Math.PI - wrapped : wrapped < -QUARTER_TURN ? -Math.PI - wrapped : wrapped;
  const square = x * x;
  const tail = 1 / 362880 + square * (-1 / 39916800 + square * (1 / 6227020800));
  return x * (1 + square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square * tail))));
}

export const cos = (angle: number): number => sin(angle + QUARTER_TURN);

/** For a ratio from 0 to 1. Measuring from the nearer of 0 and 45 degrees keeps the series short. */
function arctangent(ratio: number): number {
  const isSteep = ratio > Math.SQRT2 - 1;
  const x = isSteep ? (ratio - 1) / (ratio + 1) : ratio;
  const square = x * x;
  const tail = 1 / 9 + square * (-1 / 11 + square * (1 / 13 + square * (-1 / 15 + square * (1 / 17))));
  const angle = x * (1 + square * (-1 / 3 + square * (1 / 5 + square * (-1 / 7 + square * tail))));
  return isSteep ? Math.PI / 4 + angle : angle;
}

export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  if (rise === 0 && run === 0) return 0;
  const acute = rise > run ? QUARTER_TURN - arctangent(run / rise) : arctangent(rise / run);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** Heading 0 faces +Z, and it grows as a body turns to its left. */
export const facing = (heading: number): Vec3 => [sin(heading), 0, cos(heading)];

export const headingTo = (from: Vec3, to: Vec3): number => atan2(to[0] - from[0], to[2] - from[2]);

export const angleBetween = (a: number, b: number): number => Math.abs(wrapAngle(a - b));

/** Turns the short way round, by at most `limit`. */
export const turnToward = (heading: number, target: number, limit: number): number =>
  wrapAngle(heading + clamp(wrapAngle(target - heading), -limit, limit));

/** A point given in a body's own axes (+Z ahead, +X to its left), in the world's. */
export function turned([x, y, z]: Vec3, heading: number): Vec3 {
  const sine = sin(heading);
  const cosine = cos(heading);
  return [x * cosine + z * sine, y, z * cosine - x * sine];
}

/** A unit vector. Up is a positive pitch. */
export const directionOf = (heading: number, pitch: number): Vec3 =>
  raised(scale(facing(heading), cos(pitch)), sin(pitch));
