import type { GamePlan } from '../../schema/game';
import { levelPlan, type LevelPlan } from '../../schema/level';
import type { JsonFile } from './Edit';
import { freeName } from './freeName';
import type { Project } from './Project';
import type { Storey } from './Storey';

/** All that a tool or a command works with. `storey` and `game` are as they were when the edit began. */
export interface EditContext {
  project: Project;
  levelId: string;
  storey: Storey;
  game: GamePlan;
  levelFile: JsonFile;
  gameFile: JsonFile;
}

/** The level as the edit has left it so far. */
export const planNow = ({ levelFile, storey }: EditContext): LevelPlan =>
  levelPlan.safeParse(levelFile.get([])).data ?? storey.plan;

export function freeId(context: EditContext, stem: string): string {
  const { objects, enemies, triggers, cameras } = planNow(context);
  return freeName(
    stem,
    [...objects, ...enemies, ...triggers, ...cameras].map(({ id }) => id),
  );
}
