// A bare mesh has no spawn. Roofs and the tops of walls are floors too, so the choice is made on hints.
import { facing } from '../../math/angle';
import { addScaled, distance, length, raised, type Vec3 } from '../../math/vector';
import type { DepthMap } from '../DepthMap';
import { castRay } from '../ray';
import { GENTLE, normalOf, TRIANGLE_FLOATS, type Soup } from '../Soup';
import { Waypoints, type Waypoint } from './Waypoints';

const SAMPLES = 48;
/** About 100 square metres: any floor larger than that is large enough. */
const AMPLE_WAYPOINTS = 600;
const MERIT = { facingUp: 4, roofed: 2.5, open: 0.2 };
/** Metres. */
const VIEW = { eye: 1.5, roof: 30, distance: 8, chaseCamera: 3.5 };
const HEADINGS = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4);

export interface RouteStart {
  position: Vec3;
  heading: number;
}

/** A good place to stand on the largest floor, or nothing if there is no standing room. */
export function findStart(map: DepthMap): RouteStart | undefined {
  const waypoints = new Waypoints(map);
  const floorSizes = new Map<Waypoint, number>();
  let best: (RouteStart & { merit: number }) | undefined;
  for (const { point, facesUp } of sampleFloors(map.soup)) {
    const waypoint = waypoints.near(point);
    if (!waypoint || distance(waypoint.position, point) > 1) continue;
    if (!floorSizes.has(waypoint)) {
      const floor = new Set<Waypoint>();
      waypoints.flood(waypoint, floor, AMPLE_WAYPOINTS);
      for (const each of floor) floorSizes.set(each, Math.min(floor.size, AMPLE_WAYPOINTS));
    }
    const eye = raised(waypoint.position, VIEW.eye);
    const { heading, openness } = bestView(map, eye);
    const isRoofed = castRay(map, eye, raised(eye, VIEW.roof)) < 1;
    const hints = (facesUp ? MERIT.facingUp : 1) * (isRoofed ? MERIT.roofed : 1) * (1 + MERIT.open * openness);
    const merit = (floorSizes.get(waypoint) ?? 0) * hints;
    if (!best || merit > best.merit) best = { position: waypoint.position, heading, merit };
  }
  return best && { position: [...best.position], heading: best.heading };
}

/** Room ahead to look at, and room behind for the camera. */
function bestView(map: DepthMap, eye: Vec3): { heading: number; openness: number } {
  const clear = (heading: number, metres: number): number => castRay(map, eye, addScaled(eye, facing(heading), metres));
  return HEADINGS.map((heading) => ({
    heading,
    openness: clear(heading, VIEW.distance) + clear(heading, -VIEW.chaseCamera),
  })).reduce((best, view) => (view.openness > best.openness ? view : best));
}

/** Points on gentle triangles, evenly by area. */
function* sampleFloors({ corners, kinds, count }: Soup): Generator<{ point: Vec3; facesUp: boolean }> {
  const areaOf = (triangle: number): number =>
    kinds[triangle] & GENTLE ? length(normalOf(corners, triangle * TRIANGLE_FLOATS)) : 0;
  let total = 0;
  for (let triangle = 0; triangle < count; triangle++) total += areaOf(triangle);
  let passed = 0;
  for (let triangle = 0, sample = 0; triangle < count; triangle++) {
    passed += areaOf(triangle);
    for (; passed > (total * (sample + 0.5)) / SAMPLES; sample++) {
      const at = triangle * TRIANGLE_FLOATS;
      yield { point: pointIn(corners, at, sample), facesUp: normalOf(corners, at)[1] > 0 };
    }
  }
}

/** Successive samples land far apart, so that furniture on one large triangle cannot hide all of them. */
function pointIn(corners: Float32Array, at: number, sample: number): Vec3 {
  const [u, v] = [(1 / 3 + sample * 0.7548777) % 1, (1 / 3 + sample * 0.5698403) % 1];
  const [b, c] = u + v > 1 ? [1 - u, 1 - v] : [u, v];
  const on = (axis: number): number =>
    corners[at + axis] * (1 - b - c) + corners[at + 3 + axis] * b + corners[at + 6 + axis] * c;
  return [on(0), on(1), on(2)];
}
