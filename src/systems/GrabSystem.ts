import { setStride, shove } from '../actors/Actor';
import type { Command } from '../actors/Command';
import { enterState, type Enemy } from '../actors/Enemy';
import { PLAYER, type Player } from '../actors/Player';
import type { World } from '../actors/World';
import { headingTo, turnToward } from '../math/angle';
import { clamp } from '../math/scalar';
import { TICK, ticksIn } from '../math/time';
import { flatDistance } from '../math/vector';
import type { EnemyKind } from '../schema/combat';
import { woundPlayer } from './DamageSystem';

type Grab = NonNullable<EnemyKind['attack']['grab']>;

/** Each takes `ticks` off the hold. They count no closer together than `every`, so a turbo button gains little. */
const STRUGGLE = { ticks: 14, every: 6 };
/** Metres between the two, and metres a second at which the enemy closes to that. */
const HOLD = { apart: 0.72, closing: 2.5 };
const THROWN_OFF = { metres: 0.9, reelTicks: ticksIn(1.3), playerTicks: ticksIn(0.2) };
/** A course counts as a new direction every this many degrees. */
const COURSE_SECTOR = 90;

export function seize({ player, events }: World, enemy: Enemy, grab: Grab): void {
  player.state = 'grabbed';
  player.grabber = enemy.id;
  player.timer = ticksIn(grab.seconds);
  player.strideX = player.strideZ = player.cooldown = 0;
  enterState(enemy, 'grab', ticksIn(grab.biteSeconds));
  events.push({ type: 'grabbed', id: enemy.id });
}

/** The enemy's side of a grab. */
export function holdOn(world: World, enemy: Enemy, { attack }: EnemyKind): void {
  const { player, events } = world;
  if (player.grabber !== enemy.id || !attack.grab) return enterState(enemy, 'recover', ticksIn(attack.recoverSeconds));
  enemy.course = headingTo(enemy.position, player.position);
  enemy.heading = turnToward(enemy.heading, enemy.course, PLAYER.autoAimSpeed * TICK);
  const stride = clamp(flatDistance(enemy.position, player.position) - HOLD.apart, 0, HOLD.closing * TICK);
  setStride(enemy, enemy.course, stride);
  if (enemy.timer > 0) return;
  enemy.timer = ticksIn(attack.grab.biteSeconds);
  events.push({ type: 'bitten', id: enemy.id });
  woundPlayer(world, attack.damage);
}

/** The player's side of it. */
export function struggle(world: World, command: Command): void {
  const { player, here, events, scene } = world;
  const enemy = here.enemies.find(({ id, state }) => id === player.grabber && state === 'grab');
  if (!enemy || scene) return breakFree(world, enemy);
  player.heading = turnToward(player.heading, headingTo(player.position, enemy.position), PLAYER.autoAimSpeed * TICK);
  const isEffort = command.action || isNewDirection(player, command);
  const counts = isEffort && player.cooldown === 0;
  if (counts) {
    player.cooldown = STRUGGLE.every;
    events.push({ type: 'struggled' });
  }
  player.timer = Math.max(0, player.timer - 1 - (counts ? STRUGGLE.ticks : 0));
  if (player.timer === 0) breakFree(world, enemy);
}

/** 0 for none, and another number for each way that the player can be steered. */
export function directionOf({ forward, turn, course }: Command): number {
  if (course !== undefined) return 9 + (Math.round(course / COURSE_SECTOR) & 3);
  return ((Math.round(forward) + 3) % 3) * 3 + ((Math.round(turn) + 3) % 3);
}

const isNewDirection = ({ steered }: Player, command: Command): boolean =>
  directionOf(command) !== 0 && directionOf(command) !== steered;

function breakFree({ player, events }: World, enemy: Enemy | undefined): void {
  if (player.grabber !== null) events.push({ type: 'brokeFree', id: player.grabber });
  player.state = 'free';
  player.timer = THROWN_OFF.playerTicks;
  player.grabber = null;
  player.grace = PLAYER.graceTicks;
  if (!enemy) return;
  enterState(enemy, 'reel', THROWN_OFF.reelTicks);
  shove(enemy, headingTo(player.position, enemy.position), THROWN_OFF.metres);
}
