import type { Stack } from '../../actors/inventory';

/** What the player has when a story begins. */
export interface Belongings {
  flags: readonly string[];
  inventory: readonly Stack[];
  trunk: readonly Stack[];
}
