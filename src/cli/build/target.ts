import type { Grade } from '../../light/levels/model';
import type { Pool } from '../../light/pool';

export interface BuildRecipe {
  /** For its maker. Each starts with a file's name. */
  warnings?: string[];
  /** Why there is nothing to build, if there is not. */
  needless?: string;
  /** A hash of all that goes into its bake, but for the grade. */
  key(): Promise<string>;
  make(grade: Grade, pool: Pool, bakeKey: string): Promise<Uint8Array>;
}

/** One file to build. */
export interface Target extends BuildRecipe {
  name: string;
  output: string;
  /** Somebody's own file at `output` stands in for it. Otherwise that file is in the way. */
  yieldsToMaker: boolean;
}
