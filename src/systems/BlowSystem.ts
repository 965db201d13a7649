import { shove } from '../actors/Actor';
import type { BodyPart } from '../actors/anatomy';
import { enterState, isLow, type Enemy } from '../actors/Enemy';
import type { World } from '../actors/World';
import { headingTo } from '../math/angle';
import { randomBetween, randomInteger } from '../math/random';
import { ticksIn } from '../math/time';
import { distance } from '../math/vector';
import type { EnemyKind, Weapon } from '../schema/combat';
import { damageTo, flinch, takeHealth } from './DamageSystem';
import { notice } from './SenseSystem';

/** A swing, a stamp, or all of a shot's pellets that struck one body. */
export type Blow = Pick<Weapon, 'power' | 'stagger' | 'shove' | 'fatalWithin'> & { part: BodyPart };

/** Each multiplies the blow's own figure. The head is the quickest kill and the legs the surest stop. */
const PARTS: Record<BodyPart, { power: number; stagger: number; shove: number }> = {
  head: { power: 1.6, stagger: 0, shove: 0 },
  body: { power: 1, stagger: 1, shove: 1 },
  legs: { power: 0.5, stagger: 3, shove: 0 },
};
/** The power that legs can take. */
const LEG_STRENGTH = 30;
const CRIPPLED_TICKS = ticksIn(2);

export function landBlow(world: World, enemy: Enemy, blow: Blow): void {
  const { player, events, game } = world;
  const { part } = blow;
  const kind = game.enemies[enemy.kind];
  const damage = damageTo(world, enemy, blow.power * PARTS[part].power);
  const isFatal =
    part === 'head' && !kind.helmeted && damage > 0 && distance(player.position, enemy.position) <= blow.fatalWithin;
  if (isFatal) enemy.headless = true;
  if (isFatal || (part === 'head' && damage >= enemy.health)) enemy.riseChance = 0;
  events.push({ type: 'enemyHurt', id: enemy.id, part });
  if (!takeHealth(world, enemy, isFatal ? enemy.health : damage)) return;

  const isSteady = !isLow(enemy, kind) && enemy.state !== 'reel';
  const isStopped = isSteady && (cripple(world, enemy, kind, blow) || unbalance(world, enemy, kind, blow));
  notice(world, enemy, player.position);
  if (isStopped ? enemy.state === 'reel' : flinch(world, enemy)) {
    shove(enemy, headingTo(player.position, enemy.position), blow.shove * PARTS[part].shove);
  }
}

function cripple({ events }: World, enemy: Enemy, { crippled }: EnemyKind, { part, power }: Blow): boolean {
  if (part !== 'legs' || crippled === undefined) return false;
  enemy.legDamage += power;
  if (enemy.legDamage < LEG_STRENGTH) return false;
  enemy.kind = crippled;
  enterState(enemy, 'fallen', CRIPPLED_TICKS);
  events.push({ type: 'enemyFell', id: enemy.id });
  return true;
}

function unbalance({ random, events }: World, enemy: Enemy, { balance }: EnemyKind, blow: Blow): boolean {
  const stagger = blow.stagger * PARTS[blow.part].stagger;
  if (!balance || stagger === 0) return false;
  enemy.stagger += stagger;
  const isLight = stagger < balance.stagger[0];
  if (isLight && enemy.health <= balance.lastStand) return false;
  if (enemy.stagger < randomInteger(random, ...balance.stagger)) return false;
  enemy.stagger = 0;
  enterState(enemy, balance.keepsItsFeet ? 'reel' : 'fallen', ticksIn(randomBetween(random, ...balance.seconds)));
  if (!balance.keepsItsFeet) events.push({ type: 'enemyFell', id: enemy.id });
  return true;
}
