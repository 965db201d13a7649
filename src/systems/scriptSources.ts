// A script is known by what started it: "LEVEL/OBJECT", or "LEVEL/trigger/TRIGGER".
import type { Script, World } from '../actors/World';
import type { Action } from '../schema/script';

export const fromTrigger = (id: string): string => `trigger/${id}`;

export const sourceOf = ({ level }: Pick<World, 'level'>, from: string): string => `${level}/${from}`;

export const scriptFrom = (world: World, from: string): Script | undefined =>
  world.scripts.find(({ source }) => source === sourceOf(world, from));

/** What the level's triggers have got through, in the order in which they fired. Those that repeat are left out. */
export const actionsDone = (world: World): Action[] =>
  world.here.fired.flatMap((id) => {
    const actions = world.place.plan.triggers.find((trigger) => trigger.id === id && !trigger.repeats)?.actions ?? [];
    const left = scriptFrom(world, fromTrigger(id))?.left ?? [];
    return actions.slice(0, Math.max(0, actions.length - left.length));
  });
