import { CHEST_HEIGHT, isAlive } from '../actors/Actor';
import { isUpright, markOn } from '../actors/anatomy';
import { canBeHit, isLow, type Enemy } from '../actors/Enemy';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';
import { BODY_RADIUS } from '../depth/measures';
import { isInSight } from '../depth/ray';
import { angleBetween, atan2, cos, facing, headingTo, radians, sin } from '../math/angle';
import { distance, flatDistance, raised, scale, type Vec3 } from '../math/vector';
import { isUnlit } from './darkness';

/** Metres. A head or a leg is found only from near by, which is the price of what it does. */
const REACH = { lit: 10, unlit: 3, part: 3.5 };
/** The aim is pitched onto an enemy that is this near to straight ahead, or that the line passes through. */
const LINED_UP = radians(8);
/** Metres: the least that an aim is taken to travel, so that it is never straight up or down. */
const POINT_BLANK = 0.2;

/** The target: the nearest that this height of aim can hit, or else the nearest. Never one that seems dead. */
export function chooseTarget(world: World): Enemy | undefined {
  const isThreat = (enemy: Enemy): boolean => isAlive(enemy) && enemy.state !== 'lying';
  return nearest(world, (enemy) => isThreat(enemy) && suitsAim(world, enemy)) ?? nearest(world, isThreat);
}

/** What is on the floor is hit only by aiming low. */
export const suitsAim = ({ player, game }: World, enemy: Enemy): boolean =>
  player.aimHeight < 0 || !isLow(enemy, game.enemies[enemy.kind]);

/** The player chooses high, level or low. The exact pitch is found for them, since the keys cannot give it. */
export function aimDirection(world: World): Vec3 {
  const { position, heading, aimHeight } = world.player;
  const ahead = nearest(world, (enemy) => canBeHit(enemy) && isLinedUp(world, enemy) && isFound(world, enemy));
  let pitch = aimHeight * PLAYER.aimPitch;
  if (ahead) {
    const rise = markPoint(world, ahead)[1] - position[1] - CHEST_HEIGHT;
    pitch = atan2(rise, Math.max(POINT_BLANK, flatDistance(ahead.position, position) - BODY_RADIUS));
  }
  return raised(scale(facing(heading), cos(pitch)), sin(pitch));
}

function isLinedUp({ player }: World, { position }: Enemy): boolean {
  const off = angleBetween(headingTo(player.position, position), player.heading);
  return off < Math.max(LINED_UP, atan2(BODY_RADIUS, flatDistance(player.position, position)));
}

function isFound(world: World, enemy: Enemy): boolean {
  const { player, game } = world;
  if (!suitsAim(world, enemy)) return false;
  if (player.aimHeight === 0) return true;
  if (!isUpright(enemy, game.enemies[enemy.kind])) return player.aimHeight < 0;
  return distance(enemy.position, player.position) <= REACH.part;
}

/** Where on an enemy the present aim is pitched to. */
export const markPoint = ({ player, game }: World, enemy: Enemy): Vec3 =>
  raised(enemy.position, markOn(enemy, game.enemies[enemy.kind], player.aimHeight));

function nearest(world: World, isWanted: (enemy: Enemy) => boolean): Enemy | undefined {
  const { position } = world.player;
  const chest = raised(position, CHEST_HEIGHT);
  const reach = isUnlit(world) ? REACH.unlit : REACH.lit;
  return world.here.enemies
    .filter((enemy) => distance(enemy.position, position) <= reach && isWanted(enemy))
    .sort((a, b) => distance(a.position, position) - distance(b.position, position))
    .find((enemy) => isInSight(world.place.map, chest, markPoint(world, enemy)));
}
