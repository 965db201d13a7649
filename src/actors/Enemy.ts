import { radians } from '../math/angle';
import { randomInteger, type RandomStream } from '../math/random';
import { ticksIn } from '../math/time';
import type { Vec3 } from '../math/vector';
import type { EnemyKind, EnemyPlan } from '../world/schema/combat';
import { isAlive, type Actor } from './Actor';

export const ENEMY_STATES = [
  'idle',
  'chase',
  'detour',
  'search',
  'windUp',
  'leap',
  'grab',
  'recover',
  'flinch',
  'reel',
  // One that is shamming has no health, but will rise.
  'feeding',
  'lying',
  'fallen',
  'rising',
  'shamming',
  'dead',
] as const;
export type EnemyState = (typeof ENEMY_STATES)[number];

export interface Enemy extends Actor {
  /** A row of the game's table of enemies. */
  kind: string;
  state: EnemyState;
  /** Where it last saw or heard the player. */
  lastKnown: Vec3;
  seesPlayer: boolean;
  /** Ticks until it gives up. */
  patience: number;
  /** The heading that it is turning to. */
  course: number;
  /** On a detour: 1 if it turned left, -1 if right. */
  side: number;
  /** Ticks for which it has made little way. */
  blocked: number;
  /** Detours in this hunt. Each may be longer than the last. */
  detours: number;
  /** The stagger that it has taken since it last lost its balance, and the damage to its legs. */
  stagger: number;
  legDamage: number;
  /** Ticks left alight, and the weapon that lit it. */
  burning: number;
  burntBy: string | null;
  headless: boolean;
  /** How its corpse lies. */
  faceDown: boolean;
  /** From 0 to 1: that its corpse will get up. */
  riseChance: number;
  hasRisen: boolean;
}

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
