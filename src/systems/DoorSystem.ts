import type { ObjectOf } from '../actors/LevelObject';
import type { World } from '../actors/World';
import { facing, radians } from '../math/angle';
import { approach } from '../math/scalar';
import { TICK, ticksIn } from '../math/time';
import { dot, subtract } from '../math/vector';
import { loosen } from './SolidSystem';

const SWING_SECONDS = 0.5;
/** Always the same, however long the next level takes to load. */
export const TRANSIT_TICKS = ticksIn(1.5);

export function openDoor(world: World, door: ObjectOf<'door'>): void {
  if (door.goal !== 0) return;
  const isInFront = dot(subtract(world.player.position, door.position), facing(radians(door.facing))) > 0;
  loosen(world, door);
  door.goal = isInFront ? 1 : -1;
  world.events.push({ type: 'doorOpened', id: door.id });
}

export function closeDoor(world: World, door: ObjectOf<'door'>): void {
  if (door.goal === 0) return;
  loosen(world, door);
  door.goal = 0;
  world.events.push({ type: 'doorClosed', id: door.id });
}

/** A script's teleport is through no object. */
export function teleport(world: World, { level, spawn }: { level: string; spawn: string }, through = ''): void {
  world.transit = { level, spawn, through, ticksLeft: TRANSIT_TICKS };
  world.events.push({ type: 'levelLeft' });
}

export function swingDoors({ here }: World): void {
  for (const door of here.objects) {
    if (door.behaviour === 'door') door.travel = approach(door.travel, door.goal, TICK / SWING_SECONDS);
  }
}
