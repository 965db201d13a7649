import type { DepthMap } from '../../depth/DepthMap';
import { texelOf } from '../../depth/measures';
import { greatestOf, leastOf, normalOf, TRIANGLE_FLOATS } from '../../depth/Soup';
import { addScaled, cross, dot, normalise, scale, subtract, type Vec3 } from '../../math/vector';

export interface Hit {
  point: Vec3;
  /** Facing back along the ray. */
  normal: Vec3;
}

/** The first triangle within `reach` along a short ray. The map is only right to a texel, and a mark must lie flat. */
export function exactHit(map: DepthMap, from: Vec3, direction: Vec3, reach: number): Hit | undefined {
  const { corners } = map.soup;
  const cornerAt = (at: number): Vec3 => [corners[at], corners[at + 1], corners[at + 2]];
  const isFar = (at: number, axis: number): boolean =>
    leastOf(corners, at + axis) > from[axis] + reach || greatestOf(corners, at + axis) < from[axis] - reach;
  let hit: Hit | undefined;
  let nearest = reach;
  for (const triangle of map.trianglesNear(texelOf(from[0]), texelOf(from[2]))) {
    const at = triangle * TRIANGLE_FLOATS;
    if (isFar(at, 0) || isFar(at, 1) || isFar(at, 2)) continue;
    const points = [cornerAt(at), cornerAt(at + 3), cornerAt(at + 6)];
    const normal = normalise(normalOf(corners, at));
    const along = dot(subtract(points[0], from), normal) / dot(direction, normal);
    if (!(along >= 0 && along < nearest)) continue;
    const point = addScaled(from, direction, along);
    const isInside = points.every(
      (corner, index) => dot(cross(subtract(points[(index + 1) % 3], corner), subtract(point, corner)), normal) >= 0,
    );
    if (!isInside) continue;
    nearest = along;
    hit = { point, normal: scale(normal, -Math.sign(dot(direction, normal))) };
  }
  return hit;
}
