import { CHEST_HEIGHT, shove } from '../actors/Actor';
import { markOn } from '../actors/anatomy';
import type { Command } from '../actors/Command';
import { canBeHit, isLow, type Enemy } from '../actors/Enemy';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';
import { isInSight } from '../depth/ray';
import { angleBetween, headingTo, radians, turnToward } from '../math/angle';
import { TICK, ticksIn } from '../math/time';
import { flatDistance, raised } from '../math/vector';
import { landBlow, type Blow } from './BlowSystem';
import { objectAtHand } from './reach';
import { isWithin } from './steering';

/** It lands part way through, after a step to close in. Within `underfoot` metres, the player may face any way. */
export const STAMP = {
  ticks: ticksIn(0.8),
  landsAfter: ticksIn(0.35),
  reach: 1.4,
  steppingTo: 0.7,
  underfoot: 0.5,
  arc: radians(70),
};
const HEEL: Blow = { power: 10, part: 'head', stagger: 0, shove: 0, fatalWithin: 0 };

/** The action key stamps on what lies underfoot, unless a door or an item is at hand: the player may be fleeing. */
export function stampDown(world: World, { action }: Command): void {
  const { player, events } = world;
  const isAsked = action && player.state === 'free' && player.timer === 0 && !objectAtHand(world);
  const enemy = isAsked || player.state === 'stamping' ? enemyUnderfoot(world) : undefined;
  if (!enemy) return;
  const heading = headingTo(player.position, enemy.position);
  player.heading = turnToward(player.heading, heading, PLAYER.turnSpeed * TICK);
  if (isAsked) {
    player.state = 'stamping';
    player.timer = STAMP.ticks;
    player.strideX = player.strideZ = 0;
    shove(player, heading, Math.max(0, flatDistance(player.position, enemy.position) - STAMP.steppingTo));
  } else if (player.timer === STAMP.ticks - STAMP.landsAfter) {
    events.push({ type: 'stamp', position: [...enemy.position] });
    landBlow(world, enemy, HEEL);
  }
}

function enemyUnderfoot({ player, here, game, place }: World): Enemy | undefined {
  const { position, heading } = player;
  const isFaced = (enemy: Enemy): boolean =>
    isWithin(player, enemy.position, STAMP.underfoot) ||
    angleBetween(headingTo(position, enemy.position), heading) <= STAMP.arc;
  const isExposed = (enemy: Enemy): boolean =>
    isInSight(
      place.map,
      raised(position, CHEST_HEIGHT),
      raised(enemy.position, markOn(enemy, game.enemies[enemy.kind], -1)),
    );
  return here.enemies
    .filter((enemy) => isWithin(player, enemy.position, STAMP.reach) && canBeHit(enemy))
    .filter((enemy) => isLow(enemy, game.enemies[enemy.kind]) && isFaced(enemy))
    .sort((a, b) => flatDistance(a.position, position) - flatDistance(b.position, position))
    .find(isExposed);
}
