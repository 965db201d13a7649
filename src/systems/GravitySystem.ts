import { isAlive } from '../actors/Actor';
import type { World } from '../actors/World';
import type { DepthMap } from '../depth/DepthMap';
import { nearestStandingRoom, surfaceUnder } from '../depth/floors';
import { TICK } from '../math/time';
import type { Vec3 } from '../math/vector';
import { hurtEnemy, hurtPlayer } from './DamageSystem';
import { CONTACT, loosen, settle } from './SolidSystem';

/** Metres a second, each second. */
export const GRAVITY = 9.8;
/** Metres under the level's lowest point. */
const BOTTOMLESS = 20;
/** Metres from where it landed that a body may be put, to be clear of walls. */
const LANDING_ROOM = 1.5;

type Outcome = 'resting' | 'falling' | 'landed' | 'lost';

export function applyGravity(world: World): void {
  const { map } = world.place;
  const { player } = world;
  dropObjects(world);
  if (dropBody(map, player) === 'lost' && isAlive(player)) hurtPlayer(world, player.health);
  const { enemies } = world.here;
  // A move always ends on the floor, so an enemy can only start to fall if it is new or the map has changed.
  const firstUnchecked = world.supported.mapVersion === map.version ? world.supported.enemies : 0;
  world.supported = { mapVersion: map.version, enemies: enemies.length };
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (index < firstUnchecked && enemy.fallSpeed === 0) continue;
    if (dropBody(map, enemy) === 'lost') hurtEnemy(world, enemy, enemy.health);
  }
}

/** Lowest first, and each back in the map at once, so that a stack of crates falls as one. */
export function dropObjects(world: World): void {
  const loose = world.here.objects.filter(
    ({ active, behaviour, solid, fallSpeed }) =>
      active && (behaviour === 'pickup' || (behaviour === 'crate' && (!solid || fallSpeed > 0))),
  );
  for (const object of loose.sort((a, b) => a.position[1] - b.position[1])) {
    loosen(world, object);
    if (drop(world.place.map, object) === 'lost') Object.assign(object, { active: false, lost: true });
    settle(world, object);
  }
}

function dropBody(map: DepthMap, body: { position: Vec3; fallSpeed: number }): Outcome {
  const outcome = drop(map, body);
  if (outcome === 'landed')
    body.position = nearestStandingRoom(map, body.position, LANDING_ROOM, LANDING_ROOM) ?? body.position;
  return outcome;
}

function drop(map: DepthMap, thing: { position: Vec3; fallSpeed: number }): Outcome {
  const { position } = thing;
  const surface = surfaceUnder(map, position, CONTACT);
  if (thing.fallSpeed === 0 && position[1] - surface <= CONTACT) {
    position[1] = surface;
    return 'resting';
  }
  if (position[1] < map.soup.low[1] - BOTTOMLESS) return 'lost';
  position[1] -= (thing.fallSpeed + (GRAVITY * TICK) / 2) * TICK;
  thing.fallSpeed += GRAVITY * TICK;
  if (position[1] > surface) return 'falling';
  position[1] = surface;
  thing.fallSpeed = 0;
  return 'landed';
}
