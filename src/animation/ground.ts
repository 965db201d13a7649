import type { DepthMap } from '../depth/DepthMap';
import { surfaceUnder } from '../depth/floors';
import { flatDistance, type Vec3 } from '../math/vector';

/** Metres. Less than any tread. */
const PROBE_SPACING = 0.16;

/** The floor under a point, as found by walking there: so it follows stairs, and never a table top or a drop. */
export function floorToward(map: DepthMap, from: Vec3, to: Vec3): number {
  const probes = Math.ceil(flatDistance(from, to) / PROBE_SPACING);
  const probe: Vec3 = [...from];
  for (let done = 1; done <= probes; done++) {
    probe[0] = from[0] + ((to[0] - from[0]) * done) / probes;
    probe[2] = from[2] + ((to[2] - from[2]) * done) / probes;
    const floor = surfaceUnder(map, probe, map.step);
    if (floor < probe[1] - map.step) break;
    probe[1] = floor;
  }
  return probe[1];
}
