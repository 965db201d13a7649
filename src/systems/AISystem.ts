import { giveWay } from '../actors/Actor';
import { enterState, type Enemy, type EnemyState } from '../actors/Enemy';
import type { World } from '../actors/World';
import { angleBetween, atan2, headingTo, radians } from '../math/angle';
import { randomBetween, randomSign } from '../math/random';
import { TICK, ticksIn } from '../math/time';
import type { EnemyKind } from '../schema/combat';
import { leap, startAttack, windUp } from './AttackSystem';
import { burn } from './FireSystem';
import { holdOn } from './GrabSystem';
import { awaitingCue, isDirected } from './parts';
import { notice, rouse } from './SenseSystem';
import { isHeldUp, isWithin, walkCourse } from './steering';

/** Ticks of little headway after which an enemy has met a wall. One with a route trusts it for longer. */
const MET_A_WALL = { blundering: 6, routed: 45 };
/** Seconds. Each detour in a hunt may be longer than the last, so a long wall is rounded in the end. */
const DETOUR = { least: 0.8, most: 2, growth: 1, longest: 10 };
/** It leans into the wall that it follows, and curls toward it when it loses touch, which takes it round corners. */
const WALL_FOLLOWING = { lean: radians(12), curl: radians(70) * TICK };
const SEARCH = { seconds: 6, glanceTicks: ticksIn(1.5), pace: 0.5 };
/** Metres: from the last known place; and from the player, for a corpse to rise and for a straight approach. */
const ARRIVED = 0.7;
const RISES_WITHIN = 4;
const CLOSE = 2;

type Behaviour = (world: World, enemy: Enemy, kind: EnemyKind) => void;

const BEHAVIOURS: Record<EnemyState, Behaviour | undefined> = {
  idle: undefined,
  chase,
  detour,
  search,
  windUp,
  leap,
  grab: holdOn,
  recover: resumeWhenDone,
  flinch: stagger,
  reel: stagger,
  feeding: undefined,
  lying: undefined,
  fallen: lieFallen,
  rising: resumeWhenDone,
  shamming: sham,
  dead: undefined,
};

export function steerEnemies(world: World): void {
  const awaited = world.scene && awaitingCue(world);
  for (const enemy of world.here.enemies) {
    enemy.blocked = isHeldUp(enemy) ? enemy.blocked + 1 : 0;
    enemy.strideX = enemy.strideZ = 0;
    if (enemy.timer > 0) enemy.timer--;
    if (enemy.patience > 0) enemy.patience--;
    if (enemy.burning > 0) burn(world, enemy);
    if (isDirected(world, enemy) || awaited?.has(enemy.id)) continue;
    BEHAVIOURS[enemy.state]?.(world, enemy, world.game.enemies[enemy.kind]);
  }
}

function chase(world: World, enemy: Enemy, kind: EnemyKind): void {
  if (startAttack(world, enemy, kind)) return;
  const quarry = enemy.seesPlayer ? world.player.position : enemy.lastKnown;
  const hasArrived = !enemy.seesPlayer && isWithin(enemy, quarry, ARRIVED);
  if (hasArrived || enemy.patience === 0) return enterState(enemy, 'search', ticksIn(SEARCH.seconds));
  if (enemy.blocked >= MET_A_WALL[kind.findsRoutes ? 'routed' : 'blundering']) return startDetour(world, enemy);

  if (!kind.findsRoutes || (enemy.seesPlayer && isWithin(enemy, quarry, CLOSE) && enemy.blocked === 0)) {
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

function stagger(_world: World, enemy: Enemy): void {
  giveWay(enemy);
  if (enemy.timer === 0) enterState(enemy, 'chase');
}

function resumeWhenDone(_world: World, enemy: Enemy): void {
  if (enemy.timer === 0) enterState(enemy, 'chase');
}

function lieFallen(world: World, enemy: Enemy, kind: EnemyKind): void {
  if (enemy.timer === 0) rouse(world, enemy, kind);
}

/** A corpse waits for the player to come by, so that its rising is seen. */
function sham(world: World, enemy: Enemy, kind: EnemyKind): void {
  if (enemy.timer > 0 || world.scene || !isWithin(enemy, world.player.position, RISES_WITHIN)) return;
  enemy.health = kind.rises?.health ?? kind.health[0];
  enemy.hasRisen = true;
  rouse(world, enemy, kind);
  notice(world, enemy, world.player.position);
}
