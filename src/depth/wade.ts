import { facing } from '../math/angle';
import { addScaled, normalise, subtract, type Vec3 } from '../math/vector';
import type { Body } from './Body';
import type { DepthMap } from './DepthMap';
import { floorNear } from './floors';
import { BODY_RADIUS } from './measures';
import { moveBody } from './move';

const RING_POINTS = 32;
const RING = Array.from({ length: RING_POINTS }, (_, index) => facing((2 * Math.PI * index) / RING_POINTS));
/** Shares of the stride, spent away from the deep: a shoreline is only as straight as its texels. */
const SHOREWARD_LEANS = [0, 0.3];

/**
 * Moves a body that may not go out of its depth. Water is compared with the floor here and never baked, since it moves.
 * A body that the tide has caught may still go anywhere that is no deeper.
 */
export function wade(map: DepthMap, body: Body, isTooDeep: (feet: Vec3) => boolean): void {
  const start: Vec3 = [...body.position];
  const { strideX, strideZ } = body;
  const isCaught = isTooDeep(start);
  const tryStride = (x: number, z: number): boolean => {
    moveBody(map, Object.assign(body, { strideX: x, strideZ: z }));
    if (!isTooDeep(body.position) || (isCaught && body.position[1] >= start[1])) return true;
    body.position = [...start];
    return false;
  };
  if (tryStride(strideX, strideZ)) return;

  const [outX, , outZ] = awayFromDeep(map, start, isTooDeep);
  const inward = -(strideX * outX + strideZ * outZ);
  const [alongX, alongZ] = [strideX + outX * inward, strideZ + outZ * inward];
  const along = Math.abs(alongX) + Math.abs(alongZ);
  SHOREWARD_LEANS.some((lean) => tryStride(alongX + outX * along * lean, alongZ + outZ * along * lean));
  const [movedX, , movedZ] = subtract(body.position, start);
  Object.assign(body, { strideX, strideZ, pushX: movedX - strideX, pushZ: movedZ - strideZ });
}

/** The sum of the anti-vectors of the deep points on the body's circle. */
function awayFromDeep(map: DepthMap, feet: Vec3, isTooDeep: (feet: Vec3) => boolean): Vec3 {
  let away: Vec3 = [0, 0, 0];
  for (const direction of RING) {
    const point = addScaled(feet, direction, BODY_RADIUS);
    const floor = floorNear(map, point, 2 * map.step);
    if (floor && isTooDeep([point[0], floor.top, point[2]])) away = subtract(away, direction);
  }
  return normalise(away);
}
