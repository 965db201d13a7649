import { CHEST_HEIGHT } from '../../actors/Actor';
import { radians } from '../../math/angle';
import { raised, type Vec3 } from '../../math/vector';
import type { CameraPlan } from '../../world/schema/level';
import { isInZone } from '../../world/zones';
import type { Shot } from './Shot';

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

/** A camera with no target of its own pans to follow `feet`. */
export const fixedShot = ({ position, target, fov, roll }: CameraPlan, feet: Vec3): Shot => ({
  eye: position,
  target: target ?? raised(feet, CHEST_HEIGHT - 0.2),
  fov: radians(fov),
  roll: radians(roll),
});
