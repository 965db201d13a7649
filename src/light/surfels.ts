// Finds the point of the level that each lightmap texel stands for.
import { addScaled, cross, distance, length, normalise, scale, subtract, type Vec3 } from '../math/vector';
import type { IndexRange } from './pool';
import { rasterise } from './rasterise';
import { zOrder } from './sampling';
import { cornersOf, liftOf, TWO_SIDED, type LightScene } from './scene';
import type { Tracer } from './rays/Tracer';

/** A point that receives light. */
export interface Surfel {
  /** On the surface; rays start `lift` from it along `face`. */
  position: Vec3;
  lift: number;
  /** The smooth normal, and the triangle's own. */
  normal: Vec3;
  face: Vec3;
  /** One texel along the atlas's X and Y, in the world. */
  steps: readonly [Vec3, Vec3];
  /** Nothing stands within its footprint, so rays may start anywhere in it. */
  isClear: boolean;
  twoSided: boolean;
  /** Which stretch of the sample sequence is its own. */
  order: number;
  cell: number;
}

/** How many texels away a wall is sought. Two reach one that cuts across the footprint's corner. */
const WALL_REACH = 2;

export const lifted = ({ position, face, lift }: Surfel): Vec3 => addScaled(position, face, lift);

/** A surfel for each texel of some rows that a triangle can show, row by row. Rows may lie outside the atlas. */
export function placeSurfels(tracer: Tracer, rows: IndexRange): (Surfel | undefined)[] {
  const { scene } = tracer;
  const { width } = scene.atlas;
  const { triangles, weights } = rasterise(scene, rows);
  const facets = new Map<number, Facet>();
  return Array.from(triangles, (triangle, index) => {
    if (triangle < 0) return undefined;
    let facet = facets.get(triangle);
    if (!facet) facets.set(triangle, (facet = facetOf(scene, triangle)));
    const order = zOrder(index % width, rows[0] + Math.floor(index / width));
    const surfel = surfelOn(facet, weights[index * 2], weights[index * 2 + 1], order);
    leaveWalls(tracer, surfel);
    return surfel;
  });
}

/** What a triangle's surfels have in common. */
interface Facet extends Pick<Surfel, 'face' | 'steps' | 'twoSided' | 'cell' | 'lift'> {
  corners: Vec3[];
  normals: Vec3[];
  /** The least weight of each corner. It keeps a surfel off the edges, where it would lie in the next wall. */
  insets: number[];
  /** Walls and texels both lie on round numbers. An odd step keeps a surfel from being on both sides of a thin wall. */
  nudge: Vec3;
}

function facetOf(scene: LightScene, triangle: number): Facet {
  const { positions, normals, texels, flags, cells } = scene.triangles;
  const [a, b, c] = cornersOf(positions, triangle);
  const [toB, toC] = [subtract(b, a), subtract(c, a)];
  const [ax, ay, bx, by, cx, cy] = texels.subarray(triangle * 6, triangle * 6 + 6);
  const texelArea = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const step = (alongB: number, alongC: number): Vec3 =>
    scale(addScaled(scale(toB, alongB), toC, alongC), 1 / texelArea);
  const steps = [step(cy - ay, ay - by), step(ax - cx, bx - ax)] as const;
  const normal = cross(toB, toC);
  const lift = liftOf(scene);
  return {
    corners: [a, b, c],
    normals: cornersOf(normals, triangle),
    insets: [distance(b, c), length(toC), length(toB)].map((base) => Math.min(1 / 3, (lift * base) / length(normal))),
    nudge: addScaled(scale(normalise(steps[0]), 0.137), normalise(steps[1]), 0.311),
    face: normalise(normal),
    steps,
    twoSided: (flags[triangle] & TWO_SIDED) !== 0,
    cell: cells[triangle],
    lift,
  };
}

function surfelOn(facet: Facet, u: number, v: number, order: number): Surfel {
  const { corners, normals, insets, nudge, face, steps, twoSided, cell, lift } = facet;
  const a = Math.max(1 - u - v, insets[0]);
  const b = Math.max(u, insets[1]);
  const c = Math.max(v, insets[2]);
  const weighed = (values: Vec3[]): Vec3 =>
    scale(addScaled(addScaled(scale(values[0], a), values[1], b), values[2], c), 1 / (a + b + c));
  const normal = normalise(weighed(normals));
  const position = addScaled(weighed(corners), nudge, lift);
  return { position, lift, normal, face, steps, isClear: true, twoSided, order, cell };
}

/**
 * A texel just inside a wall is still seen, through filtering, from outside it: it would show as a black fringe or,
 * beyond a thin wall, as a leak. Such a surfel sees the wall's back, and is moved through to its front.
 */
function leaveWalls(tracer: Tracer, surfel: Surfel): void {
  const [x, y, z] = lifted(surfel);
  tracer.from(x, y, z);
  let nearestExit = Infinity;
  let exit = surfel.position;
  for (let way = 0; way < 4; way++) {
    const step = surfel.steps[way >> 1];
    const sign = way & 1 ? -1 : 1;
    const stepLength = tracer.aim(step[0] * sign, step[1] * sign, step[2] * sign);
    if (!tracer.nearest(stepLength * WALL_REACH)) continue;
    surfel.isClear = false;
    if (!tracer.isBack || tracer.distance >= nearestExit) continue;
    nearestExit = tracer.distance;
    exit = addScaled(surfel.position, step, (sign * (nearestExit + 2 * surfel.lift)) / stepLength);
  }
  surfel.position = exit;
}
