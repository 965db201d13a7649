// Every attack begins with a wind-up, as a warning. What it ends in is the kind's: a blow, grab, leap or glob.
import { CHEST_HEIGHT, setStride } from '../actors/Actor';
import { heightOf } from '../actors/anatomy';
import { enterState, type Enemy } from '../actors/Enemy';
import type { World } from '../actors/World';
import { angleBetween, facing, headingTo, radians } from '../math/angle';
import { TICK, ticksIn } from '../math/time';
import { flatDistance, normalise, raised, scale, type Vec3 } from '../math/vector';
import { attackTypeOf, type AttackType, type EnemyKind } from '../schema/combat';
import { fireBullet } from './BulletSystem';
import { isOpenToAttack, woundPlayer } from './DamageSystem';
import { seize } from './GrabSystem';
import { hasClearLine } from './SenseSystem';
import { isWithin, turnToCourse } from './steering';

/** An attack begins on a player this near to straight ahead, and lands if they have not got this much farther off. */
const ATTACK = { arc: radians(50), lunge: 0.25, turning: 0.4 };
/** Metres that a leap carries past its reach, and within which it strikes; and how new a sound must be to leap at. */
const LEAP = { beyond: 0.4, claws: 0.75, freshTicks: ticksIn(0.6) };
/** The arc in which it spits; the share of its height that its mouth is at; and how many reaches a glob flies. */
const SPIT = { arc: radians(15), mouth: 0.8, carry: 2 };

interface AttackRule {
  /** It begins on a player this near to straight ahead. */
  arc: number;
  /** It may be aimed at a sound, and is never made at a guess. */
  isRanged?: true;
  /** Its aim is fixed from the start of the wind-up, so that a step aside beats it. */
  isCommitted?: true;
  /** At the end of the wind-up. */
  release(world: World, enemy: Enemy, kind: EnemyKind): void;
  /** If it then reaches the player. Left out, it wounds. */
  land?(world: World, enemy: Enemy, kind: EnemyKind): void;
}

const ATTACKS: Record<AttackType, AttackRule> = {
  blow: { arc: ATTACK.arc, release: lunge },
  grab: {
    arc: ATTACK.arc,
    release: lunge,
    land: (world, enemy, { attack }) => attack.grab && seize(world, enemy, attack.grab),
  },
  leap: { arc: ATTACK.arc, release: spring, isRanged: true, isCommitted: true },
  spit: { arc: SPIT.arc, release: spit, isRanged: true },
};

const ruleOf = ({ attack }: EnemyKind): AttackRule => ATTACKS[attackTypeOf(attack)];

/** Says whether it has begun. */
export function startAttack(world: World, enemy: Enemy, kind: EnemyKind): boolean {
  const { attack } = kind;
  const { arc, isRanged } = ruleOf(kind);
  const mark = isRanged && !enemy.seesPlayer ? enemy.lastKnown : world.player.position;
  if (!isWithin(enemy, mark, attack.reach) || !isOpenToAttack(world)) return false;
  if (isRanged && !enemy.seesPlayer && !(kind.blind && hasJustHeard(enemy, kind))) return false;
  if (!isBefore(world, enemy, mark, arc)) return false;
  enemy.detours = 0;
  enemy.course = headingTo(enemy.position, mark);
  enterState(enemy, 'windUp', ticksIn(attack.windUpSeconds));
  world.events.push({ type: 'enemyWindUp', id: enemy.id });
  return true;
}

export function windUp(world: World, enemy: Enemy, kind: EnemyKind): void {
  const { isCommitted, release } = ruleOf(kind);
  if (!isCommitted) enemy.course = headingTo(enemy.position, world.player.position);
  turnToCourse(enemy, kind, ATTACK.turning);
  if (enemy.timer <= 0) release(world, enemy, kind);
}

function lunge(world: World, enemy: Enemy, kind: EnemyKind): void {
  strike(world, enemy, kind, canStrike(world, enemy, kind.attack.reach + ATTACK.lunge));
}

function spring(_: World, enemy: Enemy, { attack }: EnemyKind): void {
  if (attack.leap) enterState(enemy, 'leap', ticksIn((attack.reach + LEAP.beyond) / attack.leap.speed));
}

export function leap(world: World, enemy: Enemy, kind: EnemyKind): void {
  const lands = canStrike(world, enemy, LEAP.claws);
  if (lands || enemy.timer === 0) return strike(world, enemy, kind, lands);
  const stride = (kind.attack.leap?.speed ?? 0) * TICK;
  setStride(enemy, enemy.heading, stride);
}

function strike(world: World, enemy: Enemy, kind: EnemyKind, landed: boolean): void {
  const { attack } = kind;
  const { land } = ruleOf(kind);
  world.events.push({ type: 'enemyStruck', id: enemy.id, landed });
  if (landed && land) return land(world, enemy, kind);
  if (landed) woundPlayer(world, attack.damage, headingTo(enemy.position, world.player.position), attack.shove);
  enterState(enemy, 'recover', ticksIn(attack.recoverSeconds));
}

function spit(world: World, enemy: Enemy, kind: EnemyKind): void {
  const { spit: glob, recoverSeconds } = kind.attack;
  if (glob && !world.scene) fireGlob(world, enemy, kind, glob.speed);
  enterState(enemy, 'recover', ticksIn(recoverSeconds));
}

/** It does not lead the player, who need only keep moving across it. */
function fireGlob(world: World, enemy: Enemy, kind: EnemyKind, speed: number): void {
  const { player, events } = world;
  const position = raised(enemy.position, SPIT.mouth * heightOf(enemy, kind));
  const across = scale(facing(enemy.heading), flatDistance(position, player.position));
  fireBullet(world, {
    position,
    direction: normalise(raised(across, player.position[1] + CHEST_HEIGHT - position[1])),
    speed,
    power: kind.attack.damage,
    lifetime: Math.max(1, ticksIn((SPIT.carry * kind.attack.reach) / speed)),
    owner: enemy.id,
    weapon: null,
  });
  events.push({ type: 'shot', position, owner: enemy.id });
}

const hasJustHeard = ({ patience }: Enemy, { patienceSeconds }: EnemyKind): boolean =>
  ticksIn(patienceSeconds) - patience <= LEAP.freshTicks;

const canStrike = (world: World, enemy: Enemy, reach: number): boolean =>
  isWithin(enemy, world.player.position, reach) &&
  isOpenToAttack(world) &&
  isBefore(world, enemy, world.player.position, ATTACK.arc);

const isBefore = (world: World, enemy: Enemy, feet: Vec3, arc: number): boolean =>
  angleBetween(headingTo(enemy.position, feet), enemy.heading) < arc && hasClearLine(world, enemy, feet);
