import type { World } from '../actors/World';
import { FROM_HINT } from './scriptSources';
import { startScript } from './ScriptSystem';

type OpenObjective = NonNullable<World['objectives']>[number];

/** The open objectives about which there is something to be told. */
export const objectivesWithHelp = ({ game, objectives = [] }: World): OpenObjective[] =>
  objectives.filter(({ name, isSilent }) => isSilent || game.objectives[name].hints.length > 0);

/** A silent objective is first only named. After its last hint, that is repeated. Neither is counted. */
export function askForHint(world: World, name: string): void {
  const open = objectivesWithHelp(world).find((each) => each.name === name);
  if (!open) return;
  const { text, hints } = world.game.objectives[name];
  if (open.isSilent) {
    open.isSilent = false;
    world.events.push({ type: 'objectiveChanged', text });
    return;
  }
  if (open.hints < hints.length) world.tally.hints = (world.tally.hints ?? 0) + 1;
  open.hints = Math.min(open.hints + 1, hints.length);
  world.scripts = world.scripts.filter(({ source }) => source !== FROM_HINT);
  startScript(world, FROM_HINT, [{ do: 'caption', ...hints[open.hints - 1] }]);
}
