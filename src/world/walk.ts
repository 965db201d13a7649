import { bodyAt } from '../depth/Body';
import type { DepthMap } from '../depth/DepthMap';
import { nearestStandingRoom } from '../depth/floors';
import { moveBody } from '../depth/move';
import { TICK } from '../math/time';
import { flatLength, type Vec3 } from '../math/vector';
import type { Walk } from '../schema/walkScript';

/** Metres. */
export const FLOOR_SEARCH_RADIUS = 10;

/** For each leg, the feet after every tick; or nothing, if there is no floor to start on. */
export function traceWalk(map: DepthMap, { from, speed, legs }: Walk): Vec3[][] | undefined {
  const start = nearestStandingRoom(map, from, FLOOR_SEARCH_RADIUS);
  if (!start) return undefined;
  const body = bodyAt(start);
  const stride = speed * TICK;
  return legs.map(({ toward, ticks }) => {
    const feet: Vec3[] = [];
    while (feet.length < ticks) {
      const [toX, toZ] = [toward[0] - body.position[0], toward[1] - body.position[2]];
      const distance = flatLength(toX, toZ);
      if (distance <= stride) break;
      body.strideX = (toX * stride) / distance;
      body.strideZ = (toZ * stride) / distance;
      moveBody(map, body);
      feet.push([...body.position]);
    }
    return feet;
  });
}
