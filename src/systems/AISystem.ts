import { isAlive } from '../actors/Actor';
import { enterState, type Enemy, type EnemyState } from '../actors/Enemy';
import { angleBetween, atan2, headingTo, radians } from '../math/angle';
import { randomBetween, randomSign } from '../math/random';
import { flatDistance } from '../math/vector';
import type { EnemyKind } from '../world/schema/combat';
import { TICK, ticksIn } from '../world/time';
import type { World } from '../world/World';
import { hurtPlayer } from './DamageSystem';
import { hasClearLine } from './SenseSystem';
import { isHeldUp, turnToCourse, walkCourse } from './steering';

/** Ticks of little headway after which an enemy has met a wall. One with a route trusts it for longer. */
const MET_A_WALL = { blundering: 6, routed: 45 };
/** Seconds. Each detour in a hunt may be longer than the last, so a long wall is rounded in the end. */
const DETOUR = { least: 0.8, most: 2, growth: 1, longest: 10 };
/** It leans into the wall that it follows, and curls toward it when it loses touch, which takes it round corners. */
const WALL_FOLLOWING = { lean: radians(12), curl: radians(70) * TICK };
const SEARCH = { seconds: 6, glanceTicks: ticksIn(1.5), pace: 0.5 };
/** Metres: from the last known place, and of height between two bodies on one floor. */
const ARRIVED = 0.7;
const SAME_FLOOR = 1;
/** An attack begins on a player this near to straight ahead, and lands if she has not got this much farther off. */
const ATTACK = { arc: radians(50), lunge: 0.25, turning: 0.4 };

type Behaviour = (world: World, enemy: Enemy, kind: EnemyKind) => void;

const BEHAVIOURS: Partial<Record<EnemyState, Behaviour>> = {
  idle: undefined,
  chase,
  detour,
  search,
  windUp,
  recover: resumeWhenDone,
  flinch: resumeWhenDone,
  dead: undefined,
};

export function steerEnemies(world: World): void {
  for (const enemy of world.here.enemies) {
    enemy.blocked = isHeldUp(enemy) ? enemy.blocked + 1 : 0;
    enemy.strideX = enemy.strideZ = 0;
    if (enemy.timer > 0) enemy.timer--;
    if (enemy.patience > 0) enemy.patience--;
    BEHAVIOURS[enemy.state]?.(world, enemy, world.game.enemies[enemy.kind]);
  }
}

function chase(world: World, enemy: Enemy, kind: EnemyKind): void {
  if (startAttack(world, enemy, kind)) return;
  const quarry = enemy.seesPlayer ? world.player.position : enemy.lastKnown;
  const hasArrived = !enemy.seesPlayer && isWithin(enemy, quarry, ARRIVED);
  if (hasArrived || enemy.patience === 0) return enterState(enemy, 'search', ticksIn(SEARCH.seconds));
  if (enemy.blocked >= MET_A_WALL[kind.findsRoutes ? 'routed' : 'blundering']) return startDetour(world, enemy);

  if (
    !kind.findsRoutes ||
    (enemy.seesPlayer && isWithin(enemy, quarry, 2 * kind.attack.reach) && enemy.blocked === 0)
  ) {
    enemy.course = headingTo(enemy.position, quarry);
  } else {
    const next = world.flow.nextFrom(enemy.position);
    // While a new field is still spreading toward it, it holds its course.
    if (next || world.flow.isComplete) enemy.course = headingTo(enemy.position, next ?? quarry);
  }
  walkCourse(enemy, kind, 1);
}

function startDetour({ random }: World, enemy: Enemy): void {
  const most = Math.min(DETOUR.longest, DETOUR.most + DETOUR.growth * enemy.detours++);
  enemy.side = randomSign(random);
  enemy.course = alongWall(enemy);
  enterState(enemy, 'detour', ticksIn(randomBetween(random, DETOUR.least, most)));
}

function detour(world: World, enemy: Enemy, kind: EnemyKind): void {
  if (startAttack(world, enemy, kind)) return;
  if (enemy.timer === 0) return enterState(enemy, 'chase');
  const hasTurned = angleBetween(enemy.heading, enemy.course) < WALL_FOLLOWING.lean;
  const isTouching = enemy.pushX !== 0 || enemy.pushZ !== 0;
  if (hasTurned) enemy.course = isTouching ? alongWall(enemy) : enemy.course - enemy.side * WALL_FOLLOWING.curl;
  walkCourse(enemy, kind, 1);
}

/** The anti-vector is the wall's normal. In a corner it is the stride reversed, which turns the enemy on again. */
const alongWall = ({ pushX, pushZ, side }: Enemy): number =>
  atan2(-pushX, -pushZ) + side * (Math.PI / 2 - WALL_FOLLOWING.lean);

function search({ random }: World, enemy: Enemy, kind: EnemyKind): void {
  if (enemy.timer === 0) {
    enemy.detours = 0;
    return enterState(enemy, 'idle');
  }
  if (enemy.timer % SEARCH.glanceTicks === 0 || enemy.blocked === MET_A_WALL.blundering) {
    enemy.course = enemy.heading + randomSign(random) * randomBetween(random, Math.PI / 3, Math.PI);
  }
  walkCourse(enemy, kind, SEARCH.pace);
}

function startAttack(world: World, enemy: Enemy, { attack }: EnemyKind): boolean {
  if (!canStrike(world, enemy, attack.reach)) return false;
  enemy.detours = 0;
  enterState(enemy, 'windUp', ticksIn(attack.windUpSeconds));
  return true;
}

function windUp(world: World, enemy: Enemy, kind: EnemyKind): void {
  enemy.course = headingTo(enemy.position, world.player.position);
  turnToCourse(enemy, kind, ATTACK.turning);
  if (enemy.timer > 0) return;
  if (canStrike(world, enemy, kind.attack.reach + ATTACK.lunge)) hurtPlayer(world, kind.attack.damage);
  enterState(enemy, 'recover', ticksIn(kind.attack.recoverSeconds));
}

function resumeWhenDone(_world: World, enemy: Enemy): void {
  if (enemy.timer === 0) enterState(enemy, 'chase');
}

function canStrike(world: World, enemy: Enemy, reach: number): boolean {
  const { player } = world;
  return (
    isWithin(enemy, player.position, reach) &&
    isAlive(player) &&
    angleBetween(headingTo(enemy.position, player.position), enemy.heading) < ATTACK.arc &&
    hasClearLine(world, enemy, player.position)
  );
}

const isWithin = ({ position }: Enemy, point: Enemy['position'], metres: number): boolean =>
  flatDistance(position, point) <= metres && Math.abs(position[1] - point[1]) < SAME_FLOOR;
