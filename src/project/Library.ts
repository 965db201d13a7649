import type { PropRegistry } from '../kit/prop';
import type { Stock } from '../schema/Stock';

/** The content that any game may use by name. An entry point hands it to the engine, in a `Host`. */
export interface Library extends Stock {
  /** They are most of its code, and play needs them only for a level that is not built. */
  loadProps(): Promise<PropRegistry>;
}
