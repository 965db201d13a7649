import earcut from 'earcut';
import { add, cross, dot, subtract, type Vec3 } from '../../math/vector';
import type { Refuse } from '../importing/faults';

/** The time to cut up a face that crosses itself grows much faster than its corners. */
const MOST_CONCAVE_CORNERS = 10_000;

/** Three of the polygon's corners for each triangle, wound as the polygon is. */
export function triangulate(corners: Vec3[], refuse: Refuse): number[] {
  const fan = corners.slice(2).map((_, at) => [0, at + 1, at + 2]);
  const normalOf = ([a, b, c]: number[]): Vec3 =>
    cross(subtract(corners[b], corners[a]), subtract(corners[c], corners[a]));
  const normals = fan.map(normalOf);
  const normal = normals.reduce(add);
  // A fan that never folds back covers the polygon exactly, and splits a bent quad as modelling tools show it.
  if (normals.every((each) => dot(each, normal) >= 0)) return fan.flat();

  if (corners.length > MOST_CONCAVE_CORNERS)
    refuse(`a concave face may have ${MOST_CONCAVE_CORNERS} corners, the limit; triangulate it before export`);
  const extents = normal.map(Math.abs);
  const facing = extents.indexOf(Math.max(...extents));
  const indices = earcut(corners.flatMap((corner) => corner.filter((_, axis) => axis !== facing)));
  const triangles = Array.from({ length: indices.length / 3 }, (_, at) => indices.slice(at * 3, at * 3 + 3));
  // Earcut winds every triangle its own way, whichever way the polygon runs.
  const isTurned = dot(triangles.map(normalOf).reduce(add, [0, 0, 0]), normal) < 0;
  return isTurned ? indices.toReversed() : indices;
}
