import { saveOf, type Save } from '../../world/save';
import type { World } from '../../world/World';
import type { Saves, Seen } from '../storage/Saves';

/** The saves of one run. It is handed on when she dies and continues, so that a run keeps to one autosave. */
export class Journal {
  /** `latest` is the save that the run came from, and `autosave` is where that lies if it was an automatic one. */
  constructor(
    private readonly saves: Saves,
    public latest?: Save,
    private autosave?: Seen,
  ) {}

  /** Saves made at save points. */
  get count(): number {
    return this.latest?.count ?? 0;
  }

  /** Says whether it did: it does not if the slot has changed since it was seen. Throws if storage refuses. */
  writeSlot(world: World, slot: Seen): boolean {
    const save = saveOf(world, { savedAt: Date.now(), count: this.count + 1 });
    const isWritten = this.saves.replace(slot, save);
    if (isWritten) this.latest = save;
    return isWritten;
  }

  /** Gives the text of the file. */
  writeFile(world: World): string {
    this.latest = saveOf(world, { savedAt: Date.now(), count: this.count + 1 });
    return JSON.stringify(this.latest);
  }

  /** Throws if storage refuses. She can continue from it all the same, until the page closes. */
  writeAutosave(world: World): void {
    this.latest = saveOf(world, { savedAt: Date.now(), count: this.count });
    this.autosave = this.saves.autosave(this.latest, this.autosave);
  }
}
