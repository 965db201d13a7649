import { InputError, messageOf } from '../../formats/InputError';
import { readSave, type Save } from '../../world/save';
import type { Game } from '../../world/schema/game';
import { SAVE_VERSION } from '../../world/schema/save';
import type { Store } from './Store';

const SLOTS = [1, 2, 3];
const AUTOSAVE = 'autosave-';
/** Each run has an autosave of its own. One is cleared away only when it is both this far down the list and this old. */
const AUTOSAVES_KEPT = { newest: 4, milliseconds: 24 * 3600_000 };

/** A place in storage, as it was when last looked at. */
export interface Seen {
  name: string;
  /** Nothing, if it was empty. */
  text?: string | undefined;
}

export interface Entry extends Seen {
  /** An autosave has none. */
  slot?: number;
  save?: Save;
  /** Why it cannot be loaded. */
  fault?: { isNewer: boolean; cause: string };
}

export type Loadable = Entry & { save: Save };

/** The slots and the autosaves. Other tabs share them, so nothing is replaced unless it is still as it was seen. */
export class Saves {
  constructor(
    private readonly store: Store,
    private readonly game: Game,
  ) {}

  get areLasting(): boolean {
    return this.store.isLasting;
  }

  slots(): Entry[] {
    return SLOTS.map((slot) => ({ ...this.entry(`slot-${slot}`), slot }));
  }

  /** The newest first. */
  autosaves(): Entry[] {
    const names = this.store.names().filter((name) => name.startsWith(AUTOSAVE));
    return names.map((name) => this.entry(name)).sort(newestFirst);
  }

  newest(): Loadable | undefined {
    return [...this.slots(), ...this.autosaves()].sort(newestFirst).find(isLoadable);
  }

  /** Says whether it did: it does not if the place has changed since it was seen. Throws if storage refuses. */
  replace(seen: Seen, save: Save | undefined): boolean {
    const { store } = this;
    if (store.read(seen.name) !== seen.text) return false;
    if (save) store.write(seen.name, JSON.stringify(save));
    else store.remove(seen.name);
    return true;
  }

  /** Over the run's `last` autosave if nothing else has touched it, and otherwise beside it. Throws if storage refuses. */
  autosave(save: Save, last: Seen | undefined): Seen {
    const text = JSON.stringify(save);
    if (last && this.replace(last, save)) return { name: last.name, text };
    // Not the next free number, which two tabs could pick at the same moment.
    const name = AUTOSAVE + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    this.store.write(name, text);
    for (const old of this.autosaves().filter(isLoadable).slice(AUTOSAVES_KEPT.newest)) {
      if (save.savedAt - old.save.savedAt > AUTOSAVES_KEPT.milliseconds) this.replace(old, undefined);
    }
    return { name, text };
  }

  private entry(name: string): Entry {
    const text = this.store.read(name);
    if (text === undefined) return { name };
    try {
      return { name, text, save: readSave(name, new TextEncoder().encode(text), this.game) };
    } catch (error) {
      const cause = error instanceof InputError ? error.reason : messageOf(error);
      return { name, text, fault: { isNewer: versionOf(text) > SAVE_VERSION, cause } };
    }
  }
}

const isLoadable = (entry: Entry): entry is Loadable => entry.save !== undefined;

const newestFirst = (a: Entry, b: Entry): number => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0);

function versionOf(text: string): number {
  try {
    return Number((JSON.parse(text) as { version?: unknown }).version);
  } catch {
    return NaN;
  }
}
