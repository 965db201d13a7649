import { batch } from '@preact/signals-core';
import { loadOnce } from '../../project/loadOnce';
import { tracked, withEntry, withoutEntry } from '../tracked';
import { History, type Change } from './History';
import { isSameBytes } from './isSameBytes';

/** A file as the maker has it, and as it was in the game's folder when they began on it. */
export interface Draft {
  bytes: Uint8Array | undefined;
  base: Uint8Array | undefined;
}

/** The game's folder. */
export interface Disk {
  list(): Promise<string[]>;
  read(path: string): Promise<Uint8Array | undefined>;
  write(path: string, bytes: Uint8Array): Promise<void>;
}

/** Where unsaved work outlives the page. Every tab that has this game open shares it. */
export interface DraftStore {
  all(): Promise<Map<string, Draft>>;
  /** Tells the other tabs too. */
  keep(path: string, draft: Draft): void;
  onOtherTab: (path: string, draft: Draft) => void;
}

export const isUnsaved = ({ bytes, base }: Draft): boolean => bytes !== undefined && !isSameBytes(bytes, base);

/** A game's files with the maker's unsaved work laid over them. It holds no opinion of what is in them. */
export class Workspace {
  readonly history = new History();
  /** Grows with each edit, and with each change to a source from outside. */
  @tracked accessor version = 0;
  /** Files that were edited here and have also changed on disk, with what is there now. They cannot be saved. */
  @tracked accessor conflicts: ReadonlyMap<string, Uint8Array | undefined> = new Map();
  @tracked private accessor drafts: ReadonlyMap<string, Draft> = new Map();
  private readonly fetched = new Map<string, Promise<Uint8Array | undefined>>();
  @tracked private accessor listed: readonly string[] = [];

  /** Files for which `isSource` holds are read at once, watched, and part of undo. The rest are read when asked for. */
  private constructor(
    readonly disk: Disk,
    private readonly store: DraftStore,
    private readonly isSource: (path: string) => boolean,
  ) {}

  static async open(disk: Disk, store: DraftStore, isSource: (path: string) => boolean): Promise<Workspace> {
    const workspace = new Workspace(disk, store, isSource);
    store.onOtherTab = (path, draft) => workspace.adopt(path, draft);
    const kept = await store.all();
    workspace.drafts = new Map([...workspace.drafts, ...kept]);
    await workspace.refresh();
    return workspace;
  }

  get paths(): string[] {
    const all = new Set([...this.listed, ...this.drafts.keys()]);
    return [...all].filter((path) => !this.drafts.has(path) || this.held(path)).sort();
  }

  get unsaved(): string[] {
    return [...this.drafts].filter(([, draft]) => isUnsaved(draft)).map(([path]) => path);
  }

  /** A source, or any other file that has been put here. */
  held(path: string): Uint8Array | undefined {
    return this.drafts.get(path)?.bytes;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    return this.isSource(path) ? this.held(path) : (this.held(path) ?? this.readSaved(path));
  }

  /** As it is on disk. It is fetched once between refreshes. */
  readSaved(path: string): Promise<Uint8Array | undefined> {
    return loadOnce(this.fetched, path, () => this.disk.read(path));
  }

  /** One step of undo. */
  change(files: ReadonlyMap<string, Uint8Array | undefined>): void {
    const step = [...files].map(([path, after]) => ({ path, before: this.held(path), after }));
    const real = step.filter(({ before, after }) => !isSameBytes(before, after));
    this.history.record(real);
    this.apply(real);
  }

  /** For what is made from the sources, and so is no step of its own. */
  putDerived(path: string, bytes: Uint8Array | undefined): void {
    this.put(path, { bytes, base: undefined });
  }

  undo(): Change[] {
    return this.apply(this.history.undo());
  }

  redo(): Change[] {
    return this.apply(this.history.redo());
  }

  /**
   * Looks at the disk again. A source with no unsaved work follows it, as a step that can be undone.
   * `hasOtherNews` says that something which is not a source, such as a mesh, has changed there.
   */
  async refresh(hasOtherNews = false): Promise<void> {
    this.fetched.clear();
    if (hasOtherNews) this.version++;
    this.listed = await this.disk.list();
    const sources = [...new Set([...this.listed, ...this.drafts.keys()])].filter(this.isSource);
    await Promise.all(sources.map((path) => this.reconcile(path)));
  }

  /** Either way, the other version is one undo away. */
  settle(path: string, keep: 'mine' | 'theirs'): void {
    const [mine, theirs] = [this.held(path), this.conflicts.get(path)];
    const [before, after] = keep === 'mine' ? [theirs, mine] : [mine, theirs];
    this.conflicts = withoutEntry(this.conflicts, path);
    this.history.record([{ path, before, after }]);
    this.put(path, { bytes: after, base: theirs });
  }

  /** Writes nothing, and says so, if any source has changed on disk under the maker's work. */
  async save(paths: string[]): Promise<'saved' | 'conflict'> {
    await this.refresh();
    if (this.conflicts.size > 0) return 'conflict';
    // Sources last, so that a running game that reloads finds the pictures and light that they name.
    for (const path of paths.toSorted((a, b) => Number(this.isSource(a)) - Number(this.isSource(b)))) {
      const bytes = this.held(path);
      if (!bytes) continue;
      if (!this.isSource(path)) await this.keepForUndo(path);
      await this.disk.write(path, bytes);
      this.listed = [...this.listed, path];
      this.fetched.delete(path);
      this.put(path, { bytes: this.held(path), base: bytes });
    }
    return 'saved';
  }

  /** A mesh or a picture that is about to be written over can still be had back. */
  private async keepForUndo(path: string): Promise<void> {
    for (const change of this.history.blindChangesTo(path)) change.before = await this.readSaved(path);
  }

  private async reconcile(path: string): Promise<void> {
    const known = this.drafts.get(path)?.base;
    const found = await this.disk.read(path);
    const draft = this.drafts.get(path);
    // A save overtook the read, and what was found is out of date.
    if (draft?.base !== known) return;
    this.conflicts = withoutEntry(this.conflicts, path);
    if (!draft) this.drafts = withEntry(this.drafts, path, { bytes: found, base: found });
    else if (isSameBytes(found, draft.base)) return;
    else if (isUnsaved(draft) && !isSameBytes(found, draft.bytes))
      this.conflicts = withEntry(this.conflicts, path, found);
    else {
      if (!isSameBytes(found, draft.bytes)) this.history.record([{ path, before: draft.bytes, after: found }]);
      this.put(path, { bytes: found, base: found });
    }
  }

  private adopt(path: string, draft: Draft): void {
    const before = this.held(path);
    if (this.isSource(path) && !isSameBytes(before, draft.bytes)) {
      this.history.record([{ path, before, after: draft.bytes }]);
    }
    if (isSameBytes(draft.base, this.conflicts.get(path))) this.conflicts = withoutEntry(this.conflicts, path);
    this.hold(path, draft);
  }

  private apply(step: Change[]): Change[] {
    batch(() => {
      if (step.length > 0) this.version++;
      for (const { path, after } of step) this.put(path, { bytes: after, base: this.drafts.get(path)?.base });
    });
    return step;
  }

  private put(path: string, draft: Draft): void {
    this.hold(path, draft);
    this.store.keep(path, draft);
  }

  private hold(path: string, draft: Draft): void {
    const isSource = this.isSource(path);
    batch(() => {
      if (isSource && !isSameBytes(this.held(path), draft.bytes)) this.version++;
      this.drafts =
        isSource || isUnsaved(draft) ? withEntry(this.drafts, path, draft) : withoutEntry(this.drafts, path);
    });
  }
}
