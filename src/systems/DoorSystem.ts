import { stackOf } from '../actors/inventory';
import type { ObjectOf } from '../actors/LevelObject';
import { facing, radians } from '../math/angle';
import { approach } from '../math/scalar';
import { dot, subtract } from '../math/vector';
import { TICK, ticksIn } from '../world/time';
import type { World } from '../world/World';
import { loosen } from './SolidSystem';

const SWING_SECONDS = 0.5;
/** Always the same, however long the next level takes to load. */
export const TRANSIT_TICKS = ticksIn(1.5);

/** Says whether it opened. */
export function openDoor(world: World, door: ObjectOf<'door'>): boolean {
  if (!unlock(world, door)) return false;
  const isInFront = dot(subtract(world.player.position, door.position), facing(radians(door.facing))) > 0;
  loosen(world, door);
  door.goal = isInFront ? 1 : -1;
  world.events.push({ type: 'doorOpened', id: door.id });
  return true;
}

/** Says whether she went through. */
export function teleport(world: World, teleporter: ObjectOf<'teleporter'>): boolean {
  if (!unlock(world, teleporter)) return false;
  world.transit = {
    level: teleporter.level,
    spawn: teleporter.spawn,
    through: teleporter.id,
    ticksLeft: TRANSIT_TICKS,
  };
  return true;
}

export function swingDoors({ here }: World): void {
  for (const door of here.objects) {
    if (door.type === 'door') door.travel = approach(door.travel, door.goal, TICK / SWING_SECONDS);
  }
}

/** The key is kept, since it may fit other doors. */
function unlock({ player, events }: World, door: ObjectOf<'door' | 'teleporter'>): boolean {
  const { id, key } = door;
  if (key === undefined) return true;
  const hasKey = stackOf(player, key) !== undefined;
  events.push({ type: hasKey ? 'doorUnlocked' : 'doorLocked', id, key });
  if (hasKey) door.key = undefined;
  return hasKey;
}
