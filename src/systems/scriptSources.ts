// A script is known by what started it: "LEVEL/OBJECT" or "LEVEL/trigger/TRIGGER". One that belongs to no level begins
// with the slash: "/trigger/TRIGGER", "/timer/TIMER".
import type { Script, World } from '../actors/World';
import type { Action } from '../schema/script';

/** Words that have followed the player out of a level. They keep nothing there from starting again. */
export const LEFT_BEHIND = '/left-behind';
export const FROM_HINT = '/hint';

export const fromTrigger = (id: string): string => `trigger/${id}`;
export const fromGameTrigger = (id: string): string => `/trigger/${id}`;
export const fromTimer = (name: string): string => `/timer/${name}`;
export const elseOf = (from: string): string => `${from}/else`;

export const isGameWide = (source: string): boolean => source.startsWith('/');

/** Empty, for a source that is game-wide. */
export const levelOfSource = (source: string): string => source.split('/')[0];

export const sourceOf = ({ level }: Pick<World, 'level'>, from: string): string =>
  isGameWide(from) ? from : `${level}/${from}`;

export const scriptFrom = (world: World, from: string): Script | undefined =>
  world.scripts.find(({ source }) => source === sourceOf(world, from));

/** What the level's triggers have got through, in the order in which they fired. Those that repeat are left out. */
export const actionsDone = (world: World): Action[] =>
  world.here.fired.flatMap((id) => {
    const actions = world.place.plan.triggers.find((trigger) => trigger.id === id && !trigger.repeats)?.actions ?? [];
    const left = scriptFrom(world, fromTrigger(id))?.left ?? [];
    return actions.slice(0, Math.max(0, actions.length - left.length));
  });
