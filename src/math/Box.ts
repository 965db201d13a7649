import { turned } from './angle';
import { add, flatLength, subtract, type Vec3 } from './vector';

/** An upright box, turned about the middle of its base. */
export interface Box {
  base: Vec3;
  heading: number;
  size: Vec3;
}

/** A point given in halves of the width and depth, and in whole heights. */
export const pointOfBox = ({ base, heading, size }: Box, [x, y, z]: Vec3): Vec3 =>
  add(base, turned([(x * size[0]) / 2, y * size[1], (z * size[2]) / 2], heading));

/** As seen from above; 0 inside. */
export function flatDistanceToBox({ base, heading, size }: Box, point: Vec3): number {
  const [x, , z] = turned(subtract(point, base), -heading);
  return flatLength(Math.max(0, Math.abs(x) - size[0] / 2), Math.max(0, Math.abs(z) - size[2] / 2));
}

export const isNearBox = (box: Box, point: Vec3, margin: number): boolean =>
  point[1] >= box.base[1] - margin &&
  point[1] <= box.base[1] + box.size[1] + margin &&
  flatDistanceToBox(box, point) <= margin;
