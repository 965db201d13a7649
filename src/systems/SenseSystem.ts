import { CHEST_HEIGHT, EYE_HEIGHT, isAlive } from '../actors/Actor';
import { enterState, type Enemy } from '../actors/Enemy';
import { isInSight } from '../depth/ray';
import { angleBetween, headingTo, radians } from '../math/angle';
import { distance, raised, type Vec3 } from '../math/vector';
import type { WorldEvent } from '../world/events';
import { ticksIn } from '../world/time';
import type { World } from '../world/World';
import { isInDark } from './darkness';

/** Enemies take turns to look, since a sight line is the dearest thing that they do. */
const LOOK_EVERY_TICKS = 15;
/** Metres from which the player is seen in a dark zone. */
const DARK_SIGHT = { lit: 12, unlit: 2 };
/** Metres within which she is felt, whichever way an enemy faces. */
const TOUCH = 1;
/** Metres that a sound carries in the open, and the share of that through a wall. */
const HEARING = { shot: 20, running: 6, muffled: 0.5 };

export function sensePlayer(world: World): void {
  const { enemies } = world.here;
  for (let index = world.tick % LOOK_EVERY_TICKS; index < enemies.length; index += LOOK_EVERY_TICKS) {
    const enemy = enemies[index];
    enemy.seesPlayer = isAlive(enemy) && isAlive(world.player) && canSeePlayer(world, enemy);
    if (enemy.seesPlayer) notice(world, enemy, world.player.position);
  }
  for (const event of world.events) hear(world, event);
}

export function notice(world: World, enemy: Enemy, position: Vec3): void {
  for (let axis = 0; axis < 3; axis++) enemy.lastKnown[axis] = position[axis];
  enemy.patience = ticksIn(world.game.enemies[enemy.kind].patienceSeconds);
  if (enemy.state === 'idle') world.events.push({ type: 'enemyAlerted', id: enemy.id });
  if (enemy.state === 'idle' || enemy.state === 'search') enterState(enemy, 'chase');
}

function canSeePlayer(world: World, enemy: Enemy): boolean {
  const { player } = world;
  const { sight, fieldOfView } = world.game.enemies[enemy.kind];
  const range = isInDark(world) ? DARK_SIGHT[player.flashlight ? 'lit' : 'unlit'] : sight;
  const away = distance(enemy.position, player.position);
  if (away > range) return false;
  // Once it has her in view it keeps her there, even while it turns to get round something.
  const isWatching = enemy.seesPlayer || away < TOUCH;
  const offCentre = angleBetween(headingTo(enemy.position, player.position), enemy.heading);
  return (isWatching || offCentre <= radians(fieldOfView) / 2) && hasClearLine(world, enemy, player.position);
}

function hear(world: World, event: WorldEvent): void {
  const isShot = event.type === 'shot' && event.owner === world.player.id;
  const range = isShot ? HEARING.shot : event.type === 'footstep' && event.running ? HEARING.running : 0;
  if (range === 0) return;
  const source = world.player.position;
  for (const enemy of world.here.enemies) {
    if (!isAlive(enemy) || enemy.seesPlayer) continue;
    const away = distance(enemy.position, source);
    if (away <= range * HEARING.muffled || (away <= range && hasClearLine(world, enemy, source)))
      notice(world, enemy, source);
  }
}

export const hasClearLine = ({ place }: World, enemy: Enemy, feet: Vec3): boolean =>
  isInSight(place.map, raised(enemy.position, EYE_HEIGHT), raised(feet, CHEST_HEIGHT));
