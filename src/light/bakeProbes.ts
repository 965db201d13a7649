// Places probes wherever a body might stand, and lights each face of each as a lightmap's texel is lit.
import {
  CUBE_FACES,
  CUBE_NORMALS as AXES,
  encodeProbes,
  UNOBSTRUCTED,
  type EncodedProbes,
  type ProbeLayout,
} from '../formats/probes';
import { add, addScaled, cross, length, scale, subtract, type Vec3 } from '../math/vector';
import { exposure, visibility } from './direct';
import { Gatherer, NO_TEXEL } from './Gatherer';
import { toByte } from './look';
import { spans, type Pool, type IndexRange, type Task } from './pool';
import type { TraceableScene } from './rays/bvh';
import { Tracer } from './rays/Tracer';
import { cornersOf, NO_SHADOW, triangleCount, vectorAt, type LightScene, type Quality, type Rgb } from './scene';
import type { Surfel } from './surfels';

const FINEST_SPACING = 0.6;
/** The spacing grows to keep within these, which bound the file. */
const PROBE_BUDGET = 4000;
const POINT_BUDGET = 250_000;
/** Light is wanted up to this height over a floor. */
const HEAD_HEIGHT = 1.8;
/** The least upward part of a floor's normal. */
const FLOOR_RISE = 0.5;
/** A probe with more of its rays than this on the backs of things is inside one, or outside the level. */
const MOST_BURIAL = 0.25;
/** A wall is what stops rays this far apart, in metres; a pole or a baluster is not. */
const WALL_BREADTH = 0.13;
const POINTS_PER_JOB = 512;

interface ProbeScene {
  scene: TraceableScene;
  quality: Quality;
  layout: ProbeLayout;
  /** The solution's `reflected`. */
  reflected: Float32Array;
  ambient: Rgb;
}

export const probeTask: Task<ProbeScene, IndexRange, { point: number; bytes: number[] }[]> = {
  name: 'probes',
  prepare(shared) {
    const tracer = new Tracer(shared.scene);
    const gatherer = new Gatherer(tracer);
    return ([first, end]) =>
      Array.from({ length: end - first }, (_, index) => first + index).flatMap((point) => {
        const bytes = bakeProbe(tracer, gatherer, shared, point);
        return bytes ? [{ point, bytes }] : [];
      });
  },
};

export async function bakeProbes(shared: Omit<ProbeScene, 'layout'>, pool: Pool): Promise<EncodedProbes> {
  const layout = layOut(shared.scene);
  const points = layout.counts[0] * layout.counts[1] * layout.counts[2];
  const probes = (await pool.run(probeTask, { ...shared, layout }, spans(points, POINTS_PER_JOB))).flat();
  return encodeProbes(
    layout,
    probes.map(({ point }) => point),
    Uint8Array.from(probes.flatMap(({ bytes }) => bytes)),
  );
}

function layOut({ triangles }: LightScene): ProbeLayout {
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];
  let floorArea = 0;
  for (let triangle = 0; triangle < triangleCount(triangles); triangle++) {
    const [a, b, c] = cornersOf(triangles.positions, triangle);
    const normal = cross(subtract(b, a), subtract(c, a));
    if (triangles.flags[triangle] & NO_SHADOW || normal[1] <= length(normal) * FLOOR_RISE) continue;
    floorArea += normal[1] / 2;
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], a[axis], b[axis], c[axis]);
      high[axis] = Math.max(high[axis], a[axis], b[axis], c[axis]);
    }
  }
  if (floorArea === 0) return { origin: [0, 0, 0], spacing: FINEST_SPACING, counts: [1, 1, 1] };

  const size = add(subtract(high, low), [0, HEAD_HEIGHT, 0]);
  for (let spacing = FINEST_SPACING; ; spacing *= 1.1) {
    const counts = size.map((metres) => Math.ceil(metres / spacing)) as Vec3;
    // Layers start just over the lowest floor, not centred, so one more is needed to reach above every head.
    counts[1]++;
    const probes = (floorArea / (spacing * spacing)) * (HEAD_HEIGHT / spacing + 1);
    if (probes > PROBE_BUDGET || counts[0] * counts[1] * counts[2] > POINT_BUDGET) continue;
    const centred = (axis: number): number => low[axis] + (size[axis] - (counts[axis] - 1) * spacing) / 2;
    return { origin: [centred(0), low[1] + Math.min(spacing, 1) * 0.53, centred(2)], spacing, counts };
  }
}

function bakeProbe(tracer: Tracer, gatherer: Gatherer, shared: ProbeScene, point: number): number[] | undefined {
  const { scene, quality, reflected, ambient } = shared;
  const { origin, spacing, counts } = shared.layout;
  const place: Vec3 = [
    point % counts[0],
    Math.floor(point / counts[0]) % counts[1],
    Math.floor(point / (counts[0] * counts[1])),
  ];
  const position = addScaled(origin, place, spacing);
  if (!isNearFloor(tracer, position, spacing)) return undefined;

  // Shadow rays start from all over the room that the probe has, or one window bar could put it in the dark.
  const room = Math.min(...AXES.map((axis) => sightAlong(tracer, position, axis, spacing / 2)));
  const steps = [scale(AXES[0], room), scale(AXES[4], room)] as const;
  const faces = AXES.map((normal, cell): Surfel => {
    return { position, lift: 0, normal, face: normal, steps, isClear: true, twoSided: false, order: cell, cell };
  });

  const hits = new Int32Array(quality.gatherRays * 4);
  let burial = 0;
  const cube = faces.map((face) => {
    gatherer.gather(face, hits.length, hits, 0);
    burial += gatherer.burial / CUBE_FACES;
    let light = add(ambient, vectorAt(gatherer.glow, 0));
    for (const hit of hits) if (hit !== NO_TEXEL) light = addScaled(light, vectorAt(reflected, hit), 1 / hits.length);
    return light;
  });
  if (burial > MOST_BURIAL) return undefined;

  for (const light of scene.lights) {
    const seen = visibility(tracer, light, faces[0], quality.shadowRays);
    faces.forEach((face, index) => (cube[index] = addScaled(cube[index], light.light, seen * exposure(light, face))));
  }
  const sights = AXES.map((_, axis) =>
    Math.floor((wallAlong(tracer, position, axis, spacing) / spacing) * UNOBSTRUCTED),
  );
  return [...cube.flat().map(toByte), ...sights];
}

/** A floor below it, or beside that: a body at the edge of a gallery needs the probes just over the edge. */
function isNearFloor(tracer: Tracer, position: Vec3, spacing: number): boolean {
  const reach = HEAD_HEIGHT + spacing;
  return [AXES[3], AXES[0], AXES[1], AXES[4], AXES[5]].some((side, index) => {
    tracer.from(...addScaled(position, side, index === 0 ? 0 : spacing / 2)).aim(0, -1, 0);
    return tracer.nearest(reach) && !tracer.isBack;
  });
}

function sightAlong(tracer: Tracer, from: Vec3, direction: Vec3, reach: number): number {
  tracer.from(...from).aim(...direction);
  return tracer.nearest(reach) ? tracer.distance : reach;
}

/** How far a probe is from a wall along one of `AXES`: the second farthest of five rays side by side. */
function wallAlong(tracer: Tracer, position: Vec3, axis: number, reach: number): number {
  const beside = AXES.filter((_, other) => other >> 1 !== axis >> 1).map((side) =>
    addScaled(position, side, sightAlong(tracer, position, side, WALL_BREADTH) * 0.9),
  );
  return [position, ...beside].map((from) => sightAlong(tracer, from, AXES[axis], reach)).sort((a, b) => b - a)[1];
}
