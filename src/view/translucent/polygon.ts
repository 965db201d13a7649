import { add, cross, dot, length, scale, subtract, type Vec3 } from '../../math/vector';

/** x, y and z, then any number of values that vary across the polygon. */
export type Vertex = readonly number[];

export interface Plane {
  normal: Vec3;
  offset: number;
}

/** Convex and flat. `tag` is the caller's own, and is kept by both halves of a split. */
export interface Polygon<Tag> {
  vertices: readonly Vertex[];
  tag: Tag;
}

/** Metres. A vertex this near a plane is on it. */
export const ON_PLANE = 1e-4;

const pointOf = (vertex: Vertex): Vec3 => [vertex[0], vertex[1], vertex[2]];

export const heightOver = ({ normal, offset }: Plane, vertex: Vertex): number =>
  normal[0] * vertex[0] + normal[1] * vertex[1] + normal[2] * vertex[2] - offset;

/** Nothing, for a polygon with no area. */
export function planeOf(vertices: readonly Vertex[]): Plane | undefined {
  const [first, ...others] = vertices.map(pointOf);
  let sum: Vec3 = [0, 0, 0];
  for (let index = 1; index < others.length; index++) {
    sum = add(sum, cross(subtract(others[index - 1], first), subtract(others[index], first)));
  }
  if (length(sum) < ON_PLANE * ON_PLANE) return undefined;
  const normal = scale(sum, 1 / length(sum));
  return { normal, offset: dot(normal, first) };
}

export const flipped = ({ normal, offset }: Plane): Plane => ({ normal: scale(normal, -1), offset: -offset });

/** The part on the side that the plane faces. */
export function clip(vertices: readonly Vertex[], plane: Plane): Vertex[] {
  const kept: Vertex[] = [];
  vertices.forEach((vertex, index) => {
    const next = vertices[(index + 1) % vertices.length];
    const [here, there] = [heightOver(plane, vertex), heightOver(plane, next)];
    if (here >= -ON_PLANE) kept.push(vertex);
    if (Math.min(here, there) < -ON_PLANE && Math.max(here, there) > ON_PLANE) {
      kept.push(vertex.map((value, field) => value + ((next[field] - value) * here) / (here - there)));
    }
  });
  return kept;
}
