import { isAlive } from '../actors/Actor';
import type { DepthMap } from '../depth/DepthMap';
import { nearestStandingRoom, surfaceUnder } from '../depth/floors';
import type { Vec3 } from '../math/vector';
import { TICK } from '../world/time';
import type { World } from '../world/World';
import { hurtEnemy, hurtPlayer } from './DamageSystem';
import { CONTACT } from './SolidSystem';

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
  if (dropBody(map, player) === 'lost' && isAlive(player)) hurtPlayer(world, player.health);
  for (const enemy of world.here.enemies) if (dropBody(map, enemy) === 'lost') hurtEnemy(world, enemy, enemy.health);
  for (const object of world.here.objects) {
    const isLoose = object.active && !object.solid && (object.type === 'pickup' || object.type === 'crate');
    if (isLoose && drop(map, object) === 'lost') object.active = false;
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
