import { assembleLevel } from '../../src/art/assemble';
import { draftMesh } from '../../src/art/draft';
import { DepthMap } from '../../src/depth/DepthMap';
import { Waypoints } from '../../src/depth/routes/Waypoints';

/** A level straight from the kit, with all the floor that can be walked to from its default spawn. */
export function draftOf(plan, file) {
  const map = new DepthMap(draftMesh(assembleLevel(plan, file)));
  const [waypoints, reached] = [new Waypoints(map), new Set()];
  waypoints.flood(waypoints.near(plan.spawns.default.position), reached);
  return { map, floor: [...reached].map(({ position }) => position) };
}
