// What a player sets out to do. Each job gives a command a tick, and is left waiting during a fight.
import type { Command } from '../../src/actors/Command';
import type { WorldEvent } from '../../src/actors/events';
import { filledSlots, hasRoomFor, SLOTS, stackOf } from '../../src/actors/inventory';
import { boxOf, type LevelObject } from '../../src/actors/LevelObject';
import type { World } from '../../src/actors/World';
import { bodyAt } from '../../src/depth/Body';
import { BODY_RADIUS } from '../../src/depth/measures';
import { moveBody } from '../../src/depth/move';
import { angleBetween, degrees, facing, headingTo, radians } from '../../src/math/angle';
import { ticksIn } from '../../src/math/time';
import { addScaled, distance, flatDistance, type Vec3 } from '../../src/math/vector';
import type { Condition } from '../../src/schema/script';
import { combinationOf } from '../../src/systems/CombineSystem';
import { holds } from '../../src/systems/conditions';
import { ARM, objectAtHand } from '../../src/systems/reach';
import { isOverTheWaist } from '../../src/systems/WaterSystem';
import type { Fighter } from './Fighter';
import { findRoute } from './findRoute';

/** After each command it is told what came of it. */
export type Steps<Result = void> = Generator<Partial<Command>, Result, WorldEvent[]>;
export interface Job {
  (world: World, fighter: Fighter): Steps;
  /** The id of the object that it uses. Only such a job does harm by being run twice. */
  uses?: string;
}

const REPLAN_TICKS = ticksIn(0.75);
/** Waypoints that the bot looks ahead for a straight line, and metres within which it is at one. */
const SHORT_CUT = 8;
const THERE = 0.12;
const STRIDE = 0.1;
const SNAGGED = { within: 0.01, backTicks: ticksIn(0.5) };
const DOOR_SECONDS = 0.6;
/** Farther off its course than this, the bot turns on the spot. */
const SHARP_TURN = radians(35);

export const courseTo = (from: Vec3, to: Vec3): number => Math.round(degrees(headingTo(from, to)));

export function objectOf({ here, level }: World, id: string): LevelObject {
  const object = here.objects.find((each) => each.id === id);
  if (!object) throw new Error(`${level} has no object "${id}"`);
  return object;
}

/** Says whether there was a way. Doors on it are opened. */
export function* goTo(world: World, isGoal: (feet: Vec3) => boolean): Steps<boolean> {
  const { player } = world;
  while (!isGoal(player.position)) {
    const route = findRoute(world, isGoal);
    if (!route) {
      if (yield* openAnyDoor(world)) continue;
      return false;
    }
    const plannedAt = world.tick;
    const from: Vec3 = [...player.position];
    let strides = 0;
    do {
      const next = farthestInLine(world, route);
      const isAway = distance(player.position, next) > THERE;
      const isLinedUp = angleBetween(player.heading, headingTo(player.position, next)) < SHARP_TURN;
      yield { course: courseTo(player.position, next), forward: Number(isLinedUp), run: isAway || route.length > 1 };
      strides += Number(isLinedUp);
      if (!isAway && route.length > 1) route.shift();
    } while (world.tick - plannedAt < REPLAN_TICKS && !isGoal(player.position));
    if (route.length === 1 && distance(player.position, route[0]) <= THERE) return true;
    if (strides === REPLAN_TICKS && distance(from, player.position) < SNAGGED.within) yield* backOff(world);
  }
  return true;
}

/** A gap of just the player's width is passable from some angles only, so the bot comes at it from another. */
function* backOff({ tick }: World): Steps {
  const turn = tick % 2 === 0 ? 1 : -1;
  for (let left = SNAGGED.backTicks; left > 0; left--) yield { forward: -1, turn: turn / 3 };
}

/** Drops from the route what can be cut across. */
function farthestInLine(world: World, route: Vec3[]): Vec3 {
  const isWary = world.here.enemies.some((enemy) => enemy.health > 0 && distance(enemy.position, route[0]) < 4);
  const horizon = (isWary ? 2 : SHORT_CUT) * 0.4;
  const { position } = world.player;
  while (route.length > 1 && distance(position, route[1]) < horizon && canWalk(world, position, route[1]))
    route.shift();
  return route[0];
}

function canWalk(world: World, from: Vec3, to: Vec3): boolean {
  const body = bodyAt(from);
  const [x, , z] = facing(headingTo(from, to));
  for (let left = flatDistance(from, to); left > STRIDE; left -= STRIDE) {
    moveBody(world.place.map, Object.assign(body, { strideX: x * STRIDE, strideZ: z * STRIDE }));
    if (body.pushX !== 0 || body.pushZ !== 0 || isOverTheWaist(world, body.position)) return false;
  }
  return distance(body.position, to) < world.place.map.step;
}

function* openAnyDoor(world: World): Steps<boolean> {
  const { here, player } = world;
  const doors = here.objects.filter((door) => door.behaviour === 'door' && door.active && door.goal === 0);
  for (const door of doors.sort(
    (a, b) => distance(a.position, player.position) - distance(b.position, player.position),
  )) {
    if (door.behaviour !== 'door' || !holds(world, door.if) || (door.code !== undefined && !door.codeGiven)) continue;
    if (door.key !== undefined && !door.keyTurned && !stackOf(player, door.key)) continue;
    if (!findRoute(world, (feet) => isAtHand(world, door, feet))) continue;
    yield* reachFor(world, door);
    yield* idle(DOOR_SECONDS);
    return true;
  }
  return false;
}

export function isAtHand(world: World, object: LevelObject, feet: Vec3): boolean {
  if (flatDistance(feet, object.position) > object.radius + ARM + (object.behaviour === 'lift' ? ARM : 0)) return false;
  const heading = headingTo(feet, object.position);
  return (
    objectAtHand({ ...world, scene: null, player: { ...world.player, state: 'free', position: feet, heading } }) ===
    object
  );
}

/** Enemies act first in a tick, and a hit from one stops the player's hand. */
const isInterruption = (event: WorldEvent): boolean =>
  event.type === 'grabbed' ||
  (event.type === 'enemyStruck' && event.landed) ||
  (event.type === 'bulletHit' && event.struck === 'body');

/** Returns what came of using it, or nothing if there was no way to it. */
function* reachFor(world: World, object: LevelObject): Steps<WorldEvent[] | undefined> {
  for (;;) {
    if (!(yield* goTo(world, (feet) => isAtHand(world, object, feet)))) return undefined;
    if (objectAtHand(world) === object) {
      const events = yield { action: true };
      if (!events.some(isInterruption)) return events;
    } else {
      const isShort = !isAtHand(world, object, world.player.position);
      yield { course: courseTo(world.player.position, object.position), forward: Number(isShort) };
    }
  }
}

export const use = (id: string, code?: string): Job =>
  Object.assign((world: World) => useObject(world, id, code), { uses: id });

function* useObject(world: World, id: string, code = ''): Steps {
  const object = objectOf(world, id);
  while (object.awaited) yield {};
  if (object.behaviour === 'pickup' && !object.active) return;
  let events = yield* reachFor(world, object);
  if (!events) throw new Error(`there is no way to "${id}"`);
  if (events.some(({ type }) => type === 'codeAsked')) events = yield { code };
  const refusal = events.find(({ type }) => type === 'doorLocked' || type === 'codeWrong');
  if (refusal) throw new Error(`"${id}" did not give: ${refusal.type}`);
}

/** Takes whatever can be reached, nearest first. */
export const gather: Job = function* (world) {
  const passed = new Set<LevelObject>();
  for (;;) {
    const medicines = world.game.recipes.find(
      ({ of, makes }) => world.game.items[makes].heals && combinationOf(world, ...of),
    );
    if (medicines && filledSlots(world).length === SLOTS) yield { combine: medicines.of };
    const { position } = world.player;
    const [pickup] = world.here.objects
      .filter((each) => each.behaviour === 'pickup' && each.active && !passed.has(each) && hasRoomFor(world, each.item))
      .sort((a, b) => distance(a.position, position) - distance(b.position, position));
    if (!pickup) return;
    passed.add(pickup);
    yield* reachFor(world, pickup);
  }
};

export const standAt = (place: Vec3, within = THERE * 2): Job =>
  function* (world) {
    const isNear = (metres: number) => (feet: Vec3) => distance(feet, place) < metres;
    if (!(yield* goTo(world, isNear(Math.max(within, 0.4))))) throw new Error(`there is no way to ${place.join(', ')}`);
    while (!isNear(within)(world.player.position))
      yield { course: courseTo(world.player.position, place), forward: 0.5 };
  };

/** Leans on a crate from behind, toward the zone that some trigger wants it in. */
export const push = (id: string): Job =>
  function* (world, fighter) {
    const crate = objectOf(world, id);
    const placed = world.place.plan.triggers.flatMap((each) => each.if?.placed ?? []).filter((each) => each.id === id);
    const [{ from, to }] = placed.map(({ zone }) => zone);
    const quarters = Math.round(
      headingTo(crate.position, addScaled(from, addScaled(to, from, -1), 0.5)) / (Math.PI / 2),
    );
    const heading = (quarters * Math.PI) / 2;
    const behind = (): Vec3 =>
      addScaled(crate.position, facing(heading), -(BODY_RADIUS + 0.1 + (boxOf(crate)?.size[2] ?? 0) / 2));
    while (!holds(world, { placed })) {
      if (distance(world.player.position, behind()) > 0.3) yield* standAt(behind())(world, fighter);
      yield { course: quarters * 90, forward: 1 };
    }
  };

export const choose = (choice: Partial<Command>): Job =>
  function* () {
    yield choice;
  };

export const wait =
  (seconds: number): Job =>
  () =>
    idle(seconds);

function* idle(seconds: number): Steps {
  for (let left = ticksIn(seconds); left > 0; left--) yield {};
}

export const until = (isMet: Condition | ((world: World) => boolean)): Job =>
  function* (world) {
    while (!(typeof isMet === 'function' ? isMet(world) : holds(world, isMet))) yield {};
  };
