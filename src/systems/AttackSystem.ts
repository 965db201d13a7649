// Every attack begins with a wind-up, which is her warning. What it ends in is the kind's: a blow, grab, leap or glob.
import { CHEST_HEIGHT, setStride } from '../actors/Actor';
import { heightOf } from '../actors/anatomy';
import { enterState, type Enemy } from '../actors/Enemy';
import { angleBetween, facing, headingTo, radians } from '../math/angle';
import { TICK, ticksIn } from '../math/time';
import { flatDistance, normalise, raised, scale, type Vec3 } from '../math/vector';
import type { EnemyKind } from '../world/schema/combat';
import type { World } from '../world/World';
import { fireBullet } from './BulletSystem';
import { isOpenToAttack, woundPlayer } from './DamageSystem';
import { seize } from './GrabSystem';
import { hasClearLine } from './SenseSystem';
import { isWithin, turnToCourse } from './steering';

/** An attack begins on a player this near to straight ahead, and lands if she has not got this much farther off. */
const ATTACK = { arc: radians(50), lunge: 0.25, turning: 0.4 };
/** Metres that a leap carries past its reach, and within which it strikes; and how new a sound must be to leap at. */
const LEAP = { beyond: 0.4, claws: 0.75, freshTicks: ticksIn(0.6) };
/** The arc in which it spits; the share of its height that its mouth is at; and how many reaches a glob flies. */
const SPIT = { arc: radians(15), mouth: 0.8, carry: 2 };

/** Says whether it has begun. */
export function startAttack(world: World, enemy: Enemy, kind: EnemyKind): boolean {
  const { attack } = kind;
  const isRanged = attack.leap !== undefined || attack.spit !== undefined;
  const mark = isRanged && !enemy.seesPlayer ? enemy.lastKnown : world.player.position;
  if (!isWithin(enemy, mark, attack.reach) || !isOpenToAttack(world)) return false;
  if (isRanged && !enemy.seesPlayer && !(kind.blind && hasJustHeard(enemy, kind))) return false;
  if (!isBefore(world, enemy, mark, attack.spit ? SPIT.arc : ATTACK.arc)) return false;
  enemy.detours = 0;
  enemy.course = headingTo(enemy.position, mark);
  enterState(enemy, 'windUp', ticksIn(attack.windUpSeconds));
  world.events.push({ type: 'enemyWindUp', id: enemy.id });
  return true;
}

export function windUp(world: World, enemy: Enemy, kind: EnemyKind): void {
  const { attack } = kind;
  // A leap is committed to from the start, so that a step aside beats it.
  if (!attack.leap) enemy.course = headingTo(enemy.position, world.player.position);
  turnToCourse(enemy, kind, ATTACK.turning);
  if (enemy.timer > 0) return;
  if (attack.leap) return enterState(enemy, 'leap', ticksIn((attack.reach + LEAP.beyond) / attack.leap.speed));
  if (!attack.spit) return strike(world, enemy, kind, canStrike(world, enemy, attack.reach + ATTACK.lunge));
  if (!world.scene) spit(world, enemy, kind, attack.spit.speed);
  enterState(enemy, 'recover', ticksIn(attack.recoverSeconds));
}

export function leap(world: World, enemy: Enemy, kind: EnemyKind): void {
  const lands = canStrike(world, enemy, LEAP.claws);
  if (lands || enemy.timer === 0) return strike(world, enemy, kind, lands);
  const stride = (kind.attack.leap?.speed ?? 0) * TICK;
  setStride(enemy, enemy.heading, stride);
}

function strike(world: World, enemy: Enemy, { attack }: EnemyKind, landed: boolean): void {
  world.events.push({ type: 'enemyStruck', id: enemy.id, landed });
  if (landed && attack.grab) return seize(world, enemy, attack.grab);
  if (landed) woundPlayer(world, attack.damage, headingTo(enemy.position, world.player.position), attack.shove);
  enterState(enemy, 'recover', ticksIn(attack.recoverSeconds));
}

/** It does not lead her, so she need only keep moving across it. */
function spit(world: World, enemy: Enemy, kind: EnemyKind, speed: number): void {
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
