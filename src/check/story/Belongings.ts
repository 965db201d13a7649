import type { Stack } from '../../actors/inventory';
import type { PackedState } from '../../schema/save';

/** What the player has when a story begins. */
export interface Belongings {
  flags: readonly string[];
  inventory: readonly Stack[];
  trunk: readonly Stack[];
  /** The player's own inventory, while they are someone else. */
  kept?: readonly Stack[];
  /** Only a save has any of these. */
  saved?: Pick<PackedState, 'counters' | 'timers' | 'fired' | 'unmet' | 'tick' | 'tally'>;
}
