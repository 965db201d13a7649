// Flat shapes, to be painted on a surface.
import { smoothstep } from '../math/scalar';
import { distanceToSegment } from '../math/segment';
import { flatLength } from '../math/vector';
import { lettering } from './lettering';
import type { Typeface } from './typefaces';

/** A mask drawn in the X and Y of the axes that its patch was built in. */
export type Shape = (x: number, y: number) => number;

const SOFT_EDGE = 0.003;

/** 1 where `depth` is positive, with an edge soft enough not to show texels. */
export const inside = (depth: number): number => smoothstep(-SOFT_EDGE, SOFT_EDGE, depth);

export const rectangle =
  (middleX: number, middleY: number, width: number, height: number): Shape =>
  (x, y) =>
    inside(Math.min(width / 2 - Math.abs(x - middleX), height / 2 - Math.abs(y - middleY)));

export const spot =
  (middleX: number, middleY: number, radius: number): Shape =>
  (x, y) =>
    inside(radius - flatLength(x - middleX, y - middleY));

/** A line with round ends, `radius` to each side. */
export const capsule =
  (from: readonly number[], to: readonly number[], radius: number): Shape =>
  (x, y) =>
    inside(radius - distanceToSegment(x, y, from, to));

export function words(
  text: string,
  middleX: number,
  middleY: number,
  width: number,
  height: number,
  face?: Typeface,
): Shape {
  const ink = lettering(text, width, height, face);
  return (x, y) => ink(x - middleX, y - middleY);
}

export const band =
  (bottom: number, top: number): Shape =>
  (_, y) =>
    inside(Math.min(y - bottom, top - y));

/** `blur` is half the width of its edge, as a share of its size. */
export const oval =
  (middleX: number, middleY: number, halfWidth: number, halfHeight: number, blur = 0.18): Shape =>
  (x, y) =>
    smoothstep(1 + blur, 1 - blur, flatLength((x - middleX) / halfWidth, (y - middleY) / halfHeight));
