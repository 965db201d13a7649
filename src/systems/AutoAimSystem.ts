import { CHEST_HEIGHT, isAlive } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import { PLAYER } from '../actors/Player';
import { isInSight } from '../depth/ray';
import { angleBetween, atan2, cos, facing, headingTo, radians, sin } from '../math/angle';
import { distance, flatDistance, raised, scale, type Vec3 } from '../math/vector';
import type { World } from '../world/World';
import { isUnlit } from './darkness';

/** Metres. */
const REACH = { lit: 10, unlit: 3 };
/** A level aim follows an enemy up or down stairs, if it is this near to straight ahead. */
const LINED_UP = radians(8);

export function nearestTarget(world: World, isWanted: (enemy: Enemy) => boolean = () => true): Enemy | undefined {
  const { position } = world.player;
  const chest = raised(position, CHEST_HEIGHT);
  const reach = isUnlit(world) ? REACH.unlit : REACH.lit;
  return world.here.enemies
    .filter((enemy) => isAlive(enemy) && distance(enemy.position, position) <= reach && isWanted(enemy))
    .sort((a, b) => distance(a.position, position) - distance(b.position, position))
    .find((enemy) => isInSight(world.place.map, chest, raised(enemy.position, CHEST_HEIGHT)));
}

export function aimDirection(world: World): Vec3 {
  const { position, heading, aimHeight } = world.player;
  const isLinedUp = (enemy: Enemy): boolean => angleBetween(headingTo(position, enemy.position), heading) < LINED_UP;
  const ahead = aimHeight === 0 ? nearestTarget(world, isLinedUp)?.position : undefined;
  const pitch = ahead ? atan2(ahead[1] - position[1], flatDistance(ahead, position)) : aimHeight * PLAYER.aimPitch;
  return raised(scale(facing(heading), cos(pitch)), sin(pitch));
}
