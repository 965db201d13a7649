// Which fixed camera has the player, and whether it shows them.
import { CHEST_HEIGHT } from '../actors/Actor';
import type { DepthMap } from '../depth/DepthMap';
import { BODY_HEIGHT } from '../depth/measures';
import { isInSight } from '../depth/ray';
import { cos, radians, sin } from '../math/angle';
import { addScaled, cross, dot, normalise, raised, subtract, type Vec3 } from '../math/vector';
import type { CameraPlan } from '../schema/level';
import { isInZone } from '../systems/zones';

/** The shape of screen that fixed cameras are composed for. */
export const COMPOSED_ASPECT = 16 / 9;
/** Metres: the height of the player's face, and from the spine to a shoulder. */
const BODY = { face: BODY_HEIGHT - 0.1, shoulder: 0.22 };
/** Metres that the player must go past a zone's edge before its camera lets go, so an edge never flickers. */
const HOLD = 0.25;

export function chooseCamera(
  cameras: CameraPlan[],
  feet: Vec3,
  current: CameraPlan | undefined,
): CameraPlan | undefined {
  if (current?.zones.some((zone) => isInZone(zone, feet, HOLD))) return current;
  return cameras.find(({ zones }) => zones.some((zone) => isInZone(zone, feet)));
}

/** A level camera's right and up, if it looks along `forward`. */
export function screenAxes(forward: Vec3): [right: Vec3, up: Vec3] {
  const right = normalise(cross(forward, Math.abs(forward[1]) > 0.9999 ? [0, 0, 1] : [0, 1, 0]));
  return [right, cross(right, forward)];
}

/** `share` is how much of the picture counts, about its middle. A camera that pans has everything in frame. */
export function isInFrame({ position, target, fov }: CameraPlan, point: Vec3, share = 1): boolean {
  if (!target) return true;
  const forward = normalise(subtract(target, position));
  const [right, up] = screenAxes(forward);
  const toPoint = subtract(point, position);
  const halfHeight = (share * dot(toPoint, forward) * sin(radians(fov / 2))) / cos(radians(fov / 2));
  return Math.abs(dot(toPoint, up)) <= halfHeight && Math.abs(dot(toPoint, right)) <= halfHeight * COMPOSED_ASPECT;
}

/** A column may pass in front of the player, so long as the face or a shoulder shows. */
export function viewOfPlayer(map: DepthMap, camera: CameraPlan, feet: Vec3): 'shown' | 'outOfFrame' | 'hidden' {
  const [chest, face] = [raised(feet, CHEST_HEIGHT), raised(feet, BODY.face)];
  if (!isInFrame(camera, chest) || !isInFrame(camera, face)) return 'outOfFrame';
  const [side] = screenAxes(normalise(subtract(chest, camera.position)));
  const parts = [face, addScaled(chest, side, BODY.shoulder), addScaled(chest, side, -BODY.shoulder)];
  return parts.some((part) => isInSight(map, camera.position, part)) ? 'shown' : 'hidden';
}
