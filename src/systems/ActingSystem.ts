// Carries out the parts that scripts have given. actingActions.ts gives them.
import type { Command } from '../actors/Command';
import type { Enemy } from '../actors/Enemy';
import type { Walker } from '../actors/Person';
import type { World } from '../actors/World';
import { turnToward } from '../math/angle';
import { TICK } from '../math/time';
import { flatLength } from '../math/vector';
import type { Part } from '../schema/acting';
import { TURN_RATE } from './legs';
import { keepParts, walkerNamed } from './parts';

/** Metres a tick: above which the player's footfalls are a run's, and at which one who was held up catches up. */
const STRIDE = { running: 2.5 * TICK, longest: 0.12 };
const UNHURT: readonly Enemy['state'][] = ['idle', 'chase', 'detour', 'search'];

/** Sets the strides of all who are walking to a mark, in place of any that they chose. */
export function directActors(world: World, { skip }: Command): void {
  if (!world.parts) return;
  keepParts(world, ({ who }) => walkerNamed(world, who) !== undefined);
  for (const part of world.parts ?? []) {
    const walker = walkerNamed(world, part.who);
    if (!walker) continue;
    if (part.clip?.ends !== undefined && world.tick >= part.clip.ends) delete part.clip;
    if (isKnockedOffCourse(world, walker)) Object.assign(part, { legs: [], isInScene: false });
    if (skip && part.isInScene) arrive(world, part);
    else if (part.legs.length > 0) stride(world, walker, part);
  }
}

/** After bodies have moved. A walk ends on its mark whatever was in the way, so that no script can hang. */
export function countStrides(world: World): void {
  for (const part of world.parts ?? []) {
    if (part.legs.length === 0 || --part.legs[0].ticksLeft > 0) continue;
    if (part.legs.length === 1) arrive(world, part);
    else part.legs.shift();
  }
}

/** What a cutscene gave for show ends with it. A walk goes on. */
export function endParts(world: World): void {
  if (!world.parts) return;
  if (!world.scene)
    world.parts = world.parts.map((part) =>
      part.isInScene ? { who: part.who, legs: part.legs, isInScene: false } : part,
    );
  keepParts(world, ({ isInScene, legs, gaze, holding, face, clip }) =>
    [isInScene, legs.length, gaze, holding, face, clip].some(Boolean),
  );
}

/** As the player leaves a level. */
export function wrapUpParts(world: World): void {
  for (const part of world.parts ?? []) if (walkerNamed(world, part.who) !== world.player) arrive(world, part);
  delete world.parts;
}

export function arrive(world: World, part: Part): void {
  const [walker, mark] = [walkerNamed(world, part.who), part.legs.at(-1)];
  part.legs = [];
  if (walker && mark) Object.assign(walker, { position: [...mark.to], heading: mark.heading });
}

function stride({ player }: World, walker: Walker, { legs: [{ to, heading, ticksLeft }] }: Part): void {
  const [x, z] = [to[0] - walker.position[0], to[2] - walker.position[2]];
  const share = Math.min(1 / Math.max(1, ticksLeft), STRIDE.longest / flatLength(x, z));
  walker.strideX = x * share;
  walker.strideZ = z * share;
  walker.heading = turnToward(walker.heading, heading, TURN_RATE);
  if (walker !== player) return;
  player.running = flatLength(x, z) * share > STRIDE.running;
  // Nothing may strike one who has been denied the controls.
  player.grace = Math.max(player.grace, 2);
}

const isKnockedOffCourse = ({ here }: World, walker: Walker): boolean =>
  here.enemies.some((enemy) => enemy === walker && !UNHURT.includes(enemy.state));
