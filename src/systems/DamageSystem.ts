import { isAlive, shove } from '../actors/Actor';
import { DIFFICULTIES } from '../actors/difficulty';
import { canBeHit, enterState, isDown, isLow, type Enemy } from '../actors/Enemy';
import { newPickup, type ObjectOf } from '../actors/LevelObject';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';
import { random, randomBetween } from '../math/random';
import { ticksIn } from '../math/time';
import { setFlag } from './flags';
import { notice } from './SenseSystem';
import { loosen } from './SolidSystem';

/** Seconds after which a corpse rises, if its kind does not say. */
const USUAL_RISING: [number, number] = [8, 25];

/** Takes just this much, whatever the difficulty. */
export function hurtPlayer({ player, events, scene, tally }: World, damage: number): void {
  if (!isAlive(player) || scene) return;
  tally.wounds += Math.min(damage, player.health);
  player.health = Math.max(0, player.health - damage);
  events.push({ type: 'playerHurt', damage });
  if (isAlive(player) && player.state === 'grabbed') return;
  player.state = isAlive(player) ? 'hurt' : 'dead';
  player.timer = PLAYER.hurtTicks;
  player.grabber = null;
  player.strideX = player.strideZ = player.shoveX = player.shoveZ = 0;
  if (!isAlive(player)) events.push({ type: 'playerDied' });
}

/** An enemy's blow, bite or glob. `heading` is the way that it throws the player. */
export function woundPlayer(world: World, damage: number, heading = 0, metres = 0): void {
  const { player, difficulty } = world;
  hurtPlayer(world, Math.max(1, Math.round(damage * DIFFICULTIES[difficulty].damageTaken)));
  if (player.state !== 'hurt') return;
  player.grace = PLAYER.graceTicks;
  shove(player, heading, metres);
}

export const isOpenToAttack = ({ player, scene }: World): boolean =>
  isAlive(player) && !scene && player.grace === 0 && player.state !== 'grabbed';

/** Takes just this much from any enemy, for good: a fall, or a script's doing. Weapons go through `landBlow`. */
export function hurtEnemy(world: World, enemy: Enemy, damage: number, reelSeconds = 0): void {
  if (!canBeHit(enemy)) return;
  enemy.riseChance = 0;
  if (!takeHealth(world, enemy, damage)) return;
  notice(world, enemy, world.player.position);
  const canReel = reelSeconds > 0 && !isDown(enemy) && enemy.state !== 'rising';
  if (canReel) enterState(enemy, 'reel', ticksIn(reelSeconds));
  else flinch(world, enemy);
}

/** What a weapon's or a fire's power comes to, against this enemy. */
export function damageTo({ game, flags, difficulty }: World, enemy: Enemy, power: number): number {
  const { immortal, mortalWhen } = game.enemies[enemy.kind];
  if (immortal && !(mortalWhen !== undefined && flags.includes(mortalWhen))) return 0;
  return Math.max(1, Math.round(power * DIFFICULTIES[difficulty].damageDealt));
}

/** Says whether it lives. */
export function takeHealth(world: World, enemy: Enemy, damage: number): boolean {
  const wasAlive = isAlive(enemy);
  enemy.health = Math.max(0, enemy.health - damage);
  if (isAlive(enemy)) return true;
  if (wasAlive) die(world, enemy);
  else enterState(enemy, 'dead');
  return false;
}

function die(world: World, enemy: Enemy): void {
  const kind = world.game.enemies[enemy.kind];
  const [soonest, latest] = kind.rises?.afterSeconds ?? USUAL_RISING;
  const willRise = enemy.riseChance > 0 && random(world.random) < enemy.riseChance;
  // Any that might have risen may fall as a shammer does, so that the fall gives nothing away.
  const mightRise = enemy.riseChance > 0 && random(world.random) < 0.5;
  enemy.faceDown = willRise || mightRise || isLow(enemy, kind) || enemy.state === 'feeding';
  if (willRise) enterState(enemy, 'shamming', ticksIn(randomBetween(world.random, soonest, latest)));
  else enterState(enemy, 'dead');
  enemy.riseChance = enemy.stagger = 0;
  enemy.seesPlayer = false;
  if (!enemy.hasRisen) world.tally.kills++;
  world.events.push({ type: 'enemyDied', id: enemy.id });
}

/** Says whether it was stopped. One that is down, getting up or reeling carries on with that. */
export function flinch({ game }: World, enemy: Enemy): boolean {
  const { flinchSeconds } = game.enemies[enemy.kind];
  if (flinchSeconds === 0 || isDown(enemy) || enemy.state === 'rising' || enemy.state === 'reel') return false;
  enterState(enemy, 'flinch', ticksIn(flinchSeconds));
  return true;
}

export function hurtCrate(world: World, crate: ObjectOf<'crate'>, damage: number): void {
  if (crate.health === 0) return;
  crate.health = Math.max(0, crate.health - damage);
  if (crate.health > 0) return;
  const { id, position, holds } = crate;
  loosen(world, crate);
  crate.active = false;
  if (holds) world.here.objects.push(newPickup(`${id}/held`, holds.item, holds.count, position));
  setFlag(world, crate.sets);
  world.events.push({ type: 'crateBroken', id, position });
}
