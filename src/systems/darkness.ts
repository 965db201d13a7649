import type { World } from '../world/World';
import { isInZone } from '../world/zones';

export const isInDark = ({ place, player }: World): boolean =>
  place.plan.darkZones.some((zone) => isInZone(zone, player.position));

/** In the dark with the flashlight off, the player is hard to see and sees little. */
export const isUnlit = (world: World): boolean => !world.player.flashlight && isInDark(world);
