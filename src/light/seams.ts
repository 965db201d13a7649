// Where one smooth surface is cut between two charts, the two sides are made to agree.
import { addScaled, cross, distance, dot, mix, normalise, subtract, type Vec3 } from '../math/vector';
import type { Task } from './pool';
import type { TraceableScene } from './rays/bvh';
import { Tracer } from './rays/Tracer';
import { cornersOf, liftOf, NO_SHADOW, triangleCount, type LightScene } from './scene';
import { addBilinear } from './texels';

/** Pairs of lightmap points that are the same point of the level: x, y, x, y. */
export type Seams = Float32Array;

type Point = [x: number, y: number];

const SAMPLES_PER_TEXEL = 1.5;
/** The cosine between two normals that a viewer takes for one surface. */
const SMOOTH = 0.98;
const ROUNDS = 6;

export const seamTask: Task<TraceableScene, null, Seams> = {
  name: 'seams',
  prepare: (scene) => () => findSeams(scene),
};

/** Looks just over each edge of each chart for more of the same surface. Charts need share no vertices. */
function findSeams(scene: TraceableScene): Seams {
  const { positions, normals, texels } = scene.triangles;
  const tracer = new Tracer(scene);
  const lift = liftOf(scene);
  const texelOf = (triangle: number, corner: number): Vec3 => {
    const at = triangle * 6 + corner * 2;
    return [texels[at], texels[at + 1], 0];
  };
  const seams: number[] = [];

  for (const [triangle, from] of outerEdges(scene)) {
    const to = (from + 1) % 3;
    const corners = cornersOf(positions, triangle);
    const cornerNormals = cornersOf(normals, triangle);
    const face = normalise(cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])));
    const outward = normalise(cross(subtract(corners[to], corners[from]), face));
    const [start, end] = [texelOf(triangle, from), texelOf(triangle, to)];
    const count = Math.ceil(distance(start, end) * SAMPLES_PER_TEXEL);

    for (let sample = 0; sample < count; sample++) {
      const share = (sample + 0.5) / count;
      const above = addScaled(mix(corners[from], corners[to], share), face, lift);
      const beyond = addScaled(above, outward, lift);
      tracer.from(...beyond).aim(-face[0], -face[1], -face[2]);
      if (!tracer.nearest(lift * 3) || tracer.isBack) continue;
      const { triangle: twin, u, v } = tracer;
      const onTwin = ([a, b, c]: Vec3[]): Vec3 => addScaled(addScaled(a, subtract(b, a), u), subtract(c, a), v);
      const normal = normalise(mix(cornerNormals[from], cornerNormals[to], share));
      if (dot(normal, normalise(onTwin(cornersOf(normals, twin)))) < SMOOTH) continue;
      if (tracer.isBlockedBetween(addScaled(above, outward, -lift), beyond)) continue;
      const here = mix(start, end, share);
      const there = onTwin([texelOf(twin, 0), texelOf(twin, 1), texelOf(twin, 2)]);
      seams.push(here[0], here[1], there[0], there[1]);
    }
  }
  return Float32Array.from(seams);
}

/** The edges that no second triangle has in the lightmap, each by its triangle and its first corner. */
function outerEdges({ triangles }: LightScene): Iterable<[triangle: number, corner: number]> {
  const edges = new Map<string, [number, number]>();
  const keyOf = (triangle: number, corner: number): string => {
    const at = triangle * 6 + (corner % 3) * 2;
    return `${triangles.texels[at]},${triangles.texels[at + 1]}`;
  };
  for (let triangle = 0; triangle < triangleCount(triangles); triangle++) {
    if (triangles.flags[triangle] & NO_SHADOW) continue;
    for (let corner = 0; corner < 3; corner++) {
      const [from, to] = [keyOf(triangle, corner), keyOf(triangle, corner + 1)];
      if (!edges.delete(`${to} ${from}`)) edges.set(`${from} ${to}`, [triangle, corner]);
    }
  }
  return edges.values();
}

/**
 * Moves the texels under each pair of points, by as little as will do, until the two read the same (Kaczmarz's
 * method). A pair that touches a texel which is not `known` is left alone: one of its sides cannot be seen.
 */
export function stitch(image: Float32Array, channels: number, width: number, seams: Seams, known: Uint8Array): void {
  const isKnown = ([x, y]: Point): boolean => known[Math.round(y) * width + Math.round(x)] !== 0;
  const gap = new Array<number>(channels);
  const shift = ([x, y]: Point, amount: number): void => {
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(x) + (corner & 1);
      const row = Math.floor(y) + (corner >> 1);
      const share = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * amount;
      const at = (row * width + column) * channels;
      for (let i = 0; i < channels; i++) image[at + i] = Math.max(0, image[at + i] + gap[i] * share);
    }
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (let at = 0; at < seams.length; at += 4) {
      const here: Point = [seams[at], seams[at + 1]];
      const there: Point = [seams[at + 2], seams[at + 3]];
      if (!isKnown(here) || !isKnown(there)) continue;
      gap.fill(0);
      addBilinear(image, width, there, 1, gap);
      addBilinear(image, width, here, -1, gap);
      shift(here, 0.5);
      shift(there, -0.5);
    }
  }
}
