import type { Game } from '../../../world/schema/game';
import { levelPlan, type LevelPlan } from '../../../world/schema/level';
import type { JsonFile } from './Edit';
import type { Project } from './Project';
import type { Storey } from './Storey';

/** All that a tool or a command works with. `storey` and `game` are as they were when the edit began. */
export interface Site {
  project: Project;
  levelId: string;
  storey: Storey;
  game: Game;
  levelFile: JsonFile;
  gameFile: JsonFile;
}

/** The level as the edit has left it so far. */
export const planNow = ({ levelFile, storey }: Site): LevelPlan =>
  levelPlan.safeParse(levelFile.get([])).data ?? storey.plan;

/** `stem`, or else the first of `stem-2`, `stem-3` and so on that is free. */
export function freeName(stem: string, taken: Iterable<string>): string {
  const used = new Set(taken);
  let name = stem;
  for (let number = 2; used.has(name); number++) name = `${stem.replace(/-\d+$/, '')}-${number}`;
  return name;
}

export function freeId(site: Site, stem: string): string {
  const { objects, enemies, triggers, cameras } = planNow(site);
  return freeName(
    stem,
    [...objects, ...enemies, ...triggers, ...cameras].map(({ id }) => id),
  );
}
