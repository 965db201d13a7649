import { radians } from '../math/angle';
import { randomInteger, type RandomStream } from '../math/random';
import { ticksIn } from '../math/time';
import type { Enemy } from '../schema/actors';
import type { EnemyKind, EnemyPlan } from '../schema/combat';
import { isAlive } from './Actor';

export type { Enemy };
export type EnemyState = Enemy['state'];

export function newEnemy(plan: EnemyPlan, kind: EnemyKind, random: RandomStream): Enemy {
  // One literal with no spread gives every enemy the same compact shape, which a horde's tick depends on.
  return {
    position: [...plan.position],
    strideX: 0,
    strideZ: 0,
    pushX: 0,
    pushZ: 0,
    fallSpeed: 0,
    id: plan.id,
    heading: radians(plan.facing),
    health: plan.health ?? randomInteger(random, kind.health[0], kind.health[1]),
    timer: 0,
    shoveX: 0,
    shoveZ: 0,
    kind: plan.kind,
    state: plan.pose ?? 'idle',
    lastKnown: [...plan.position],
    seesPlayer: false,
    patience: 0,
    course: radians(plan.facing),
    side: 1,
    blocked: 0,
    detours: 0,
    stagger: 0,
    legDamage: 0,
    burning: 0,
    burntBy: null,
    headless: false,
    faceDown: false,
    riseChance: riseChanceOf(plan, kind),
    hasRisen: false,
  };
}

function riseChanceOf({ rises, health }: EnemyPlan, kind: EnemyKind): number {
  if (rises !== undefined) return Number(rises);
  return health === undefined ? (kind.rises?.chance ?? 0) : 0;
}

export function enterState(enemy: Enemy, state: EnemyState, ticks = 0): void {
  enemy.state = state;
  enemy.timer = ticks;
  enemy.blocked = 0;
  enemy.shoveX = enemy.shoveZ = 0;
}

export const RISING_TICKS = ticksIn(2.6);

/** It lies still, and can be walked over. */
export const isDown = ({ state }: Enemy): boolean =>
  state === 'fallen' || state === 'lying' || state === 'shamming' || state === 'dead';

/** It is under a level aim. */
export const isLow = (enemy: Enemy, kind: EnemyKind): boolean =>
  kind.crawls || isDown(enemy) || (enemy.state === 'rising' && enemy.timer > RISING_TICKS / 2);

export const isDeadForGood = (enemy: Enemy): boolean => !isAlive(enemy) && enemy.state !== 'shamming';

export const canBeHit = ({ state }: Enemy): boolean => state !== 'dead';

/** From the floor, or from its knees. One that crawls has no need to stand. */
export function getUp(enemy: Enemy, kind: EnemyKind): void {
  if (kind.crawls) enterState(enemy, 'chase');
  else enterState(enemy, 'rising', RISING_TICKS);
}
