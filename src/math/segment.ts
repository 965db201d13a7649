import { clamp } from './scalar';
import { flatLength } from './vector';

/** How far along a run from the origin, from 0 to 1, it comes nearest to a point. */
export const shareAlong = (x: number, y: number, runX: number, runY: number): number =>
  clamp((x * runX + y * runY) / (runX * runX + runY * runY || 1), 0, 1);

export function distanceToSegment(x: number, y: number, from: readonly number[], to: readonly number[]): number {
  const [runX, runY] = [to[0] - from[0], to[1] - from[1]];
  const share = shareAlong(x - from[0], y - from[1], runX, runY);
  return flatLength(x - from[0] - runX * share, y - from[1] - runY * share);
}
