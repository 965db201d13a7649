import { packState } from '../packedState';
import type { Start } from '../schema/replay';
import type { Level, World } from '../World';

/** Carries a game over to a new version of its level. An enemy whose row was edited starts afresh, to show the edit. */
export function startAfterEdit(world: World, edited: Level): Start {
  const saved = structuredClone(packState(world));
  const rowsOf = ({ plan }: Level): Map<string, string> =>
    new Map(plan.enemies.map((row) => [row.id, JSON.stringify(row)]));
  const [before, after] = [rowsOf(world.place), rowsOf(edited)];
  const isUnedited = ({ id }: { id: string }): boolean => before.get(id) === after.get(id);
  saved.here.enemies = saved.here.enemies.filter(isUnedited);
  saved.here.waiting = saved.here.waiting.filter(isUnedited);
  return { level: saved.level, spawn: 'default', seed: saved.random.state, difficulty: saved.difficulty, saved };
}
