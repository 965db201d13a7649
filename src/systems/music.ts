import type { Script, World } from '../actors/World';
import { holds } from './conditions';
import { actionsDone, fromTrigger, sourceOf } from './scriptSources';

/** With no name, the level's own returns. A trigger that repeats is forgotten between visits, and so is its music. */
export function chooseMusic(world: World, { source }: Script, name: string | undefined): void {
  const { here, place } = world;
  const repeats = place.plan.triggers.some((each) => each.repeats && source === sourceOf(world, fromTrigger(each.id)));
  here.musicOfVisit = name ?? null;
  if (name === undefined || !repeats) here.music = here.musicOfVisit;
}

/** What the level's triggers last asked for, for a save that does not say. */
export const musicOfTriggers = (world: World): string | null =>
  actionsDone(world)
    .filter((action) => action.do === 'music')
    .findLast((action) => holds(world, action.if))?.name ?? null;
