// Objectives that the game declares. The one that `lead` sets has no name and no hints, and is listed first.
import type { World } from '../actors/World';
import { holds } from './conditions';

/** One that is open already is left as it is. */
export function openObjective(world: World, name: string): void {
  const { text, silent } = world.game.objectives[name];
  if (isMet(world, name) || world.objectives?.some((each) => each.name === name)) return;
  (world.objectives ??= []).push({ name, isSilent: silent, hints: 0 });
  if (!silent) world.events.push({ type: 'objectiveChanged', text });
}

export function closeObjective(world: World, name: string): void {
  if (!world.objectives?.some((each) => each.name === name)) return;
  world.objectives = world.objectives.filter((each) => each.name !== name);
  world.events.push({ type: 'objectiveClosed', text: world.game.objectives[name].text });
}

export function closeMetObjectives(world: World): void {
  for (const { name } of world.objectives ?? []) if (isMet(world, name)) closeObjective(world, name);
}

/** The texts of those that the player knows of. */
export const objectivesListed = ({ game, lead, objectives = [] }: World): string[] => [
  ...(lead === null ? [] : [lead]),
  ...objectives.flatMap(({ name, isSilent }) => (isSilent ? [] : game.objectives[name].text)),
];

function isMet(world: World, name: string): boolean {
  const { until } = world.game.objectives[name];
  return until !== undefined && holds(world, until);
}
