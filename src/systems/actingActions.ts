// The actions that direct the player, an enemy or a person.
import { enterState } from '../actors/Enemy';
import { peopleAmong, type Walker } from '../actors/Person';
import { PLAYER } from '../actors/Player';
import type { Script, World } from '../actors/World';
import { floorNear, placedClear } from '../depth/floors';
import { routeBetween } from '../depth/routes/routeBetween';
import { headingTo, radians } from '../math/angle';
import { ticksIn } from '../math/time';
import type { Vec3 } from '../math/vector';
import type { Leg, Part, Target } from '../schema/acting';
import type { ActionOf } from '../schema/script';
import { arrive } from './ActingSystem';
import { playOnProp } from './GlideSystem';
import { legsAlong, ticksOf, turnLeg } from './legs';
import { givePart, markOf, partOf, walkerNamed } from './parts';

/** About 1,900 square metres of floor. */
const MOST_WAYPOINTS = 12_000;
/** Metres a second. A scene's walk is less brisk than play's. An enemy's is its own, and its run twice that. */
const PACES = { walk: 1.3, run: PLAYER.runSpeed, back: -0.7 };
const SLOWEST_ENEMY = 0.4;

type Order = ActionOf<'walk' | 'turn'>;

/** With no route they are put on the mark all the same, so that the story goes on as written. */
export function walk(world: World, action: ActionOf<'walk'>, script: Script): void {
  const { map } = world.place;
  const { pace, facing, clip } = action;
  const walker = walkerNamed(world, action.who);
  const to = placedClear(map, action.to);
  if (!walker || !floorNear(map, to, map.step)) return;
  const from = markOf(world, walker);
  const route = pace !== 'instant' && routeBetween(map, from.to, to, MOST_WAYPOINTS);
  const heading = facing === undefined ? undefined : radians(facing);
  const legs = route ? legsAlong(from, route, speedOf(world, walker, pace)).map((leg) => ({ ...leg, clip })) : [];
  const last = legs.at(-1);
  if (!last) legs.push({ to: [...to], heading: heading ?? from.heading, ticksLeft: 1, clip });
  const turn = last && heading !== undefined ? [turnLeg(last, heading)] : [];
  order(world, walker, [...legs, ...turn], action, script);
}

export function turn(world: World, action: ActionOf<'turn'>, script: Script): void {
  const walker = walkerNamed(world, action.who);
  if (!walker) return;
  const [from, point] = [markOf(world, walker), restingPlaceOf(world, action)];
  const heading = point ? headingTo(from.to, point) : radians(action.facing ?? 0);
  if (point ?? action.facing !== undefined) order(world, walker, [turnLeg(from, heading)], action, script);
}

/** For a cutscene that is skipped, or a script left behind in a level. That has no more say in where the player goes. */
export const atOnce =
  <A extends Order>(perform: (world: World, action: A, script: Script) => void) =>
  (world: World, action: A, script: Script): void => {
    const walker = walkerNamed(world, action.who);
    if (walker === world.player && !script.hasScene) return;
    perform(world, action, script);
    const part = walker && partOf(world, walker);
    if (part) arrive(world, part);
  };

export const look = (world: World, { who, at, point }: ActionOf<'look'>): void =>
  show(world, who, { gaze: (at ?? point) ? { at, point } : undefined });

export const hold = (world: World, { who, model }: ActionOf<'hold'>): void => show(world, who, { holding: model });

export const express = (world: World, { who, face }: ActionOf<'express'>): void => show(world, who, { face });

export function play(world: World, action: ActionOf<'play'>, script: Script): void {
  const { who, clip: name, seconds, at, point, hands, wait } = action;
  const ends = seconds === undefined ? undefined : world.tick + ticksIn(seconds);
  show(world, who, { clip: name === undefined ? undefined : { name, began: world.tick, ends, at, point, hands } });
  playOnProp(world, who, name, world.tick);
  if (wait) script.wait = ticksIn(seconds ?? 0);
}

export function follow({ here }: World, { who, stop }: ActionOf<'follow'>): void {
  const person = here.objects.find(({ id, behaviour }) => id === who && behaviour === 'person');
  if (person) person.isFollowing = !stop;
}

/** An enemy that a cutscene has directed gets its will back, once it has walked what it was told to. */
export function release(world: World, walker: Walker): void {
  const part = partOf(world, walker);
  if (part) part.isInScene = false;
}

function show(world: World, who: string | undefined, changes: Partial<Part>): void {
  const walker = walkerNamed(world, who);
  if (walker) Object.assign(givePart(world, walker), changes);
}

/** It follows whatever they were told before. */
function order(world: World, walker: Walker, legs: Leg[], { wait }: Order, script: Script): void {
  const { player, here } = world;
  const part = givePart(world, walker);
  part.legs.push(...legs);
  if (wait) script.wait = ticksOf(part.legs);
  if (walker === player) Object.assign(player, { state: 'free', timer: 0, grabber: null });
  for (const enemy of here.enemies) if (enemy === walker && enemy.state !== 'chase') enterState(enemy, 'idle');
  for (const person of peopleAmong(here.objects)) if (person === walker) delete person.post;
}

function speedOf({ here, game }: World, walker: Walker, pace: keyof typeof PACES): number {
  const enemy = here.enemies.find((each) => each === walker);
  if (!enemy || pace === 'back') return PACES[pace];
  return Math.max(SLOWEST_ENEMY, game.enemies[enemy.kind].speed) * (pace === 'run' ? 2 : 1);
}

/** Where a target is going to be, which does not depend on whether the scene is watched. */
function restingPlaceOf(world: World, { at, point }: Target): Vec3 | undefined {
  if (at === undefined) return point;
  const walker = walkerNamed(world, at);
  if (walker) return markOf(world, walker).to;
  const object = world.here.objects.find(({ id }) => id === at);
  return object?.glide?.to ?? (object ?? world.here.enemies.find(({ id }) => id === at))?.position;
}
