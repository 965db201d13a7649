import type { Game } from '../../schema/game';
import type { Lifetime } from './browserStorage';
import { isLoadable, latestOf, readEntry, type Entry, type Loadable, type Snapshot } from './entries';
import type { GameStorage } from './GameStorage';

export const SLOT_NAMES = ['slot-1', 'slot-2', 'slot-3'];
export const AUTOSAVE_PREFIX = 'autosave-';
/** Holds the name of the save that was last played. Dates would not do, since a clock can be put back. */
const LAST_PLAYED = 'last-played';

/** The slots and the autosaves. Other tabs share them, so nothing is replaced unless it is still as it was seen. */
export class Saves {
  /** Menus list the saves at each drawing, and checking one takes milliseconds. */
  private readonly cache = new Map<string, Entry>();

  constructor(
    private readonly storage: GameStorage,
    readonly game: Game,
  ) {}

  get lifetime(): Lifetime {
    return this.storage.lifetime;
  }

  slots(): Entry[] {
    return SLOT_NAMES.map((name, index) => ({ ...this.entry(name), slot: index + 1 }));
  }

  /** One for each run, the newest first. */
  autosaves(): Entry[] {
    const names = this.storage.names().filter((name) => name.startsWith(AUTOSAVE_PREFIX));
    return names.map((name) => this.entry(name)).sort(newestFirst);
  }

  /** What Continue loads. */
  lastPlayed(): Loadable | undefined {
    const all = [...this.autosaves(), ...this.slots()].filter(isLoadable).sort(newestFirst);
    const marked = this.storage.read(LAST_PLAYED);
    return all.find(({ name }) => name === marked) ?? all.at(0);
  }

  /** Says whether it did: it does not if the place has changed since it was seen. Throws if storage refuses. */
  replace({ name, text: seen }: Snapshot, text: string): boolean {
    if (this.storage.read(name) !== seen) return false;
    this.storage.write(name, text);
    try {
      this.storage.write(LAST_PLAYED, name);
    } catch {
      this.storage.remove(LAST_PLAYED);
    }
    return true;
  }

  /** Says whether it did, as `replace` does. */
  remove({ name, text }: Snapshot): boolean {
    if (this.storage.read(name) !== text) return false;
    this.storage.remove(name);
    return true;
  }

  /** Over the run's `last` autosave if nothing else has touched it, and otherwise beside it. Throws if storage refuses. */
  autosave(text: string, last: Snapshot | undefined): Snapshot {
    if (last && this.replace(last, text)) return { name: last.name, text };
    // Not the next free number, which two tabs could pick at the same moment.
    const name = AUTOSAVE_PREFIX + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    return this.autosave(text, { name });
  }

  private entry(name: string): Entry {
    const text = this.storage.read(name);
    const known = this.cache.get(name);
    const entry = known && known.text === text ? known : readEntry(name, text, this.game);
    this.cache.set(name, entry);
    return entry;
  }
}

const dateOf = ({ progress }: Entry): number => (progress ? latestOf(progress).savedAt : 0);

export const newestFirst = (a: Entry, b: Entry): number => dateOf(b) - dateOf(a);
