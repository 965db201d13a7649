// The parts that scripts have given to actors: finding them, and whom and what they name.
import { isAlive } from '../actors/Actor';
import { peopleAmong, type Walker } from '../actors/Person';
import type { World } from '../actors/World';
import type { Vec3 } from '../math/vector';
import { THE_PLAYER, type Part } from '../schema/acting';

/** Nobody, if they are dead, or have yet to appear, or have gone. */
export function walkerNamed({ player, here }: World, who = THE_PLAYER): Walker | undefined {
  if (who === THE_PLAYER) return isAlive(player) ? player : undefined;
  return [...here.enemies.filter(isAlive), ...peopleAmong(here.objects)].find(({ id }) => id === who);
}

export const nameOf = ({ player }: World, walker: Walker): string => (walker === player ? THE_PLAYER : walker.id);

export const partOf = (world: World, walker: Walker): Part | undefined =>
  world.parts?.find(({ who }) => who === nameOf(world, walker));

export function givePart(world: World, walker: Walker): Part {
  const known = partOf(world, walker);
  const part = known ?? { who: nameOf(world, walker), legs: [], isInScene: false };
  if (!known) (world.parts ??= []).push(part);
  part.isInScene ||= world.scene !== null;
  return part;
}

export function keepParts(world: World, isKept: (part: Part) => boolean): void {
  world.parts = world.parts?.filter(isKept);
  if (!world.parts?.length) delete world.parts;
}

/** Where they will stand once they have walked all that they were told to. */
export function markOf(world: World, walker: Walker): { to: Vec3; heading: number } {
  return partOf(world, walker)?.legs.at(-1) ?? { to: walker.position, heading: walker.heading };
}

export const isOnTheWay = (world: World, walker: Walker): boolean => (partOf(world, walker)?.legs.length ?? 0) > 0;

/** Whom the cutscene has yet to walk or turn. An enemy waits for its cue, or skipping would find it somewhere else. */
export function awaitingCue({ scripts }: World): Set<string | undefined> {
  const [awaited, sent] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const action of scripts.find(({ hasScene }) => hasScene)?.left ?? []) {
    if (action.do === 'resume') break;
    if (action.do === 'send') sent.add(action.id);
    if ((action.do === 'walk' || action.do === 'turn') && !sent.has(action.who)) awaited.add(action.who);
  }
  return awaited;
}

/** Such an enemy has no will of its own. */
export function isDirected(world: World, walker: Walker): boolean {
  const part = partOf(world, walker);
  return part !== undefined && (part.isInScene || part.legs.length > 0 || part.clip?.ends !== undefined);
}
