import { CHEST_HEIGHT, EYE_HEIGHT, isAlive } from '../actors/Actor';
import { enterState, getUp, type Enemy } from '../actors/Enemy';
import type { WorldEvent } from '../actors/events';
import type { World } from '../actors/World';
import { isInSight } from '../depth/ray';
import { angleBetween, headingTo, radians } from '../math/angle';
import { ticksIn } from '../math/time';
import { distance, raised, type Vec3 } from '../math/vector';
import type { EnemyKind } from '../schema/combat';
import { isInDark, isUnlit } from './darkness';

/** Enemies take turns to look, since a sight line is the most costly thing that they do. */
const LOOK_EVERY_TICKS = 15;
/** Metres from which the player is seen in a dark zone. */
const DARK_SIGHT = { lit: 12, unlit: 2 };
/** Metres within which the player is felt, whichever way an enemy faces; and within which a posed one is disturbed. */
const TOUCH = 1;
const DISTURBS = { feeding: 2.5, lying: 1.5 };
/** The share of its distance that a sound carries through a wall. */
const MUFFLED = 0.5;

export function sensePlayer(world: World): void {
  const { enemies } = world.here;
  const first = world.tick % LOOK_EVERY_TICKS;
  const darkSight =
    first < enemies.length && isInDark(world) ? DARK_SIGHT[isUnlit(world) ? 'unlit' : 'lit'] : undefined;
  for (let index = first; index < enemies.length; index += LOOK_EVERY_TICKS) {
    const enemy = enemies[index];
    enemy.seesPlayer = isAlive(enemy) && isAlive(world.player) && canSeePlayer(world, enemy, darkSight);
    if (enemy.seesPlayer) notice(world, enemy, world.player.position);
  }
  for (const event of world.events) hear(world, event);
}

/** Sends it to a point. One that is feeding or lying gets up first. */
export function notice(world: World, enemy: Enemy, position: Vec3): void {
  const { state } = enemy;
  const kind = world.game.enemies[enemy.kind];
  for (let axis = 0; axis < 3; axis++) enemy.lastKnown[axis] = position[axis];
  enemy.patience = ticksIn(kind.patienceSeconds);
  if (state === 'idle') world.events.push({ type: 'enemyAlerted', id: enemy.id });
  if (state === 'idle' || state === 'search') enterState(enemy, 'chase');
  else if (state === 'feeding' || state === 'lying') rouse(world, enemy, kind);
}

export function rouse({ events }: World, enemy: Enemy, kind: EnemyKind): void {
  getUp(enemy, kind);
  events.push({ type: 'enemyRose', id: enemy.id });
}

function canSeePlayer(world: World, enemy: Enemy, darkSight: number | undefined): boolean {
  const { player } = world;
  const { state } = enemy;
  const { sight, fieldOfView, blind } = world.game.enemies[enemy.kind];
  const isPosed = state === 'feeding' || state === 'lying';
  const away = distance(enemy.position, player.position);
  if (away > (isPosed ? DISTURBS[state] : blind ? TOUCH : (darkSight ?? sight))) return false;
  // Once it has the player in view it keeps them there, even while it turns to get round something.
  const isWatching = enemy.seesPlayer || away <= TOUCH || isPosed;
  const offCentre = angleBetween(headingTo(enemy.position, player.position), enemy.heading);
  return (isWatching || offCentre <= radians(fieldOfView) / 2) && hasClearLine(world, enemy, player.position);
}

/** One that is lying sleeps through any noise, so that a fight elsewhere does not spoil its moment. */
function hear(world: World, event: WorldEvent): void {
  const noise = noiseOf(world, event);
  if (!noise) return;
  const source = world.player.position;
  for (const enemy of world.here.enemies) {
    if (!isAlive(enemy) || enemy.seesPlayer || enemy.state === 'lying') continue;
    const range = world.game.enemies[enemy.kind].hearing[noise];
    const away = distance(enemy.position, source);
    if (away < range * MUFFLED || (away < range && hasClearLine(world, enemy, source))) notice(world, enemy, source);
  }
}

function noiseOf({ player }: World, event: WorldEvent): keyof EnemyKind['hearing'] | undefined {
  if (event.type === 'footstep') return event.running ? 'running' : 'walking';
  return event.type === 'shot' && event.owner === player.id ? 'shot' : undefined;
}

export const hasClearLine = ({ place }: World, enemy: Enemy, feet: Vec3): boolean =>
  isInSight(place.map, raised(enemy.position, EYE_HEIGHT), raised(feet, CHEST_HEIGHT));
