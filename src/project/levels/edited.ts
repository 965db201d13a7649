import type { Level, World } from '../../actors/World';
import { joinPath } from '../../formats/importing/paths';
import { isSideFile } from '../../formats/readMesh';
import type { Start } from '../../schema/replay';
import { packState } from '../../world/packedState';
import { startOf } from '../../world/save';
import { builtFileOf, levelFileOf, LEVELS } from './paths';

/** Whether a change to one of the game's files could show in a level. Any side file might be one of its own. */
export function mayBeMadeFrom({ id, file, plan }: Level, path: string): boolean {
  const isInTheGame = file === levelFileOf(id);
  const own = [file, builtFileOf(id), plan.mesh && joinPath(LEVELS, plan.mesh)];
  return isInTheGame && (own.includes(path) || isSideFile(path));
}

/** Carries a game over to a new version of its level. An enemy whose row was edited starts afresh, to show the edit. */
export function startAfterEdit(world: World, edited: Level): Start {
  const saved = structuredClone(packState(world));
  const rowsOf = ({ plan }: Level): Map<string, string> =>
    new Map(plan.enemies.map((row) => [row.id, JSON.stringify(row)]));
  const [before, after] = [rowsOf(world.place), rowsOf(edited)];
  const isUnedited = ({ id }: { id: string }): boolean => before.get(id) === after.get(id);
  saved.here.enemies = saved.here.enemies?.filter(isUnedited);
  saved.here.waiting = saved.here.waiting?.filter(isUnedited);
  return startOf({ state: saved });
}
