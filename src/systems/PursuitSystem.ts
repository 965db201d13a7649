// A level's pursuer follows the player through doors, into any level that has one too.
import { isAlive } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import type { World } from '../actors/World';
import { ticksIn } from '../math/time';
import { spawn } from './AppearanceSystem';
import { notice } from './SenseSystem';

/** How long after the player it comes in, and how long before that it is heard at the door. */
export const PURSUIT = { delay: ticksIn(6), warning: ticksIn(2.5) };

const pursuerAmong = ({ place }: World, enemies: Enemy[]): Enemy | undefined =>
  enemies.find((enemy) => enemy.id === place.plan.pursuer && isAlive(enemy));

/**
 * Says whether it is after the player as they leave. The level forgets it either way, so it is never found waiting at
 * the door when they come back.
 */
export function shakeOffPursuer(world: World): boolean {
  const { enemies } = world.here;
  const pursuer = pursuerAmong(world, enemies);
  if (pursuer) enemies.splice(enemies.indexOf(pursuer), 1);
  return pursuer ? pursuer.patience > 0 : world.pursuit !== null;
}

/** To be called as the player arrives. */
export function beginPursuit(world: World, isChased: boolean): void {
  const canFollow = isChased && pursuerAmong(world, world.here.waiting) !== undefined;
  const { position, heading } = world.player;
  world.pursuit = canFollow ? { ticksLeft: PURSUIT.delay, position: [...position], heading } : null;
}

export function pursue(world: World): void {
  const { pursuit, events, player, scene } = world;
  if (!pursuit || scene) return;
  const { position, heading } = pursuit;
  if (--pursuit.ticksLeft === PURSUIT.warning) events.push({ type: 'pursuerAtDoor', position });
  if (pursuit.ticksLeft > 0) return;
  world.pursuit = null;
  const pursuer = pursuerAmong(world, world.here.waiting);
  if (!pursuer) return;
  Object.assign(pursuer, { position: [...position], heading, course: heading });
  spawn(world, pursuer.id);
  notice(world, pursuer, player.position);
  events.push({ type: 'pursuerEntered', position });
}
