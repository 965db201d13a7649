import { CHEST_HEIGHT } from '../actors/Actor';
import { burnOf } from '../actors/weapons';
import type { World } from '../actors/World';
import { isInSight } from '../depth/ray';
import { distance, raised, type Vec3 } from '../math/vector';
import { isInZone } from './zones';

export const isInDark = ({ place, player }: World): boolean =>
  place.plan.darkZones.some((zone) => isInZone(zone, player.position));

/** In the dark and with no light, the player is hard to see and sees little. */
export const isUnlit = (world: World): boolean => !world.player.flashlight && isInDark(world) && !isFirelit(world);

/** By a flare, or by a body that one has set alight. */
function isFirelit(world: World): boolean {
  const { player, bullets, here, place } = world;
  const chest = raised(player.position, CHEST_HEIGHT);
  const shines = (weapon: string | null, from: Vec3): boolean => {
    const fire = burnOf(world.game, weapon);
    return fire !== undefined && distance(from, chest) <= fire.lightReach && isInSight(place.map, from, chest);
  };
  return (
    bullets.some(({ active, weapon, position }) => active && shines(weapon, position)) ||
    here.enemies.some(
      ({ burning, burntBy, position }) => burning > 0 && shines(burntBy, raised(position, CHEST_HEIGHT)),
    )
  );
}
