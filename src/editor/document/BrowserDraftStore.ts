import { createStore, entries, get, promisifyRequest, setMany, type UseStore } from 'idb-keyval';
import { isUnsaved, type Draft, type DraftStore } from './Workspace';

const DATABASE_PREFIX = 'lowwater editor ';

const storeOf = (name: string): UseStore => createStore(DATABASE_PREFIX + name, 'drafts');

/** A draft's key is its path, which its value repeats. Any other key is a list. */
async function draftsIn(store: UseStore): Promise<Map<string, Draft>> {
  const stored = await entries<IDBValidKey, [string, Draft]>(store);
  return new Map(stored.flatMap(([key, value]) => (typeof key === 'string' ? [value] : [])));
}

/** Keeps drafts in IndexedDB as they are made, and passes them to the game's other tabs. */
export class BrowserDraftStore implements DraftStore {
  onOtherTab: DraftStore['onOtherTab'] = () => undefined;
  /** Called when the browser will not keep a draft: its storage is full, or switched off. */
  onRefusal: () => void = () => undefined;
  private readonly store: UseStore;
  private channel: BroadcastChannel | undefined;

  /** `name` tells apart the games of one site. */
  constructor(readonly name: string) {
    this.store = storeOf(name);
    this.channel = new BroadcastChannel(DATABASE_PREFIX + name);
    this.channel.onmessage = ({ data }: MessageEvent<[string, Draft]>) => this.onOtherTab(...data);
  }

  /** Those that the site holds. */
  static async names(): Promise<string[]> {
    const databases = (await indexedDB.databases()).map(({ name = '' }) => name);
    return databases
      .filter((name) => name.startsWith(DATABASE_PREFIX))
      .map((name) => name.slice(DATABASE_PREFIX.length));
  }

  /** Copies another store's drafts, once, except of files that have a draft here. */
  async inherit(name: string): Promise<void> {
    const mark = ['inherited', name];
    if (await get<boolean>(mark, this.store)) return;
    const [ours, theirs] = await Promise.all([draftsIn(this.store), draftsIn(storeOf(name))]);
    const copies = [...theirs].filter(([path]) => !ours.has(path));
    await setMany([[mark, true], ...copies.map((copy): [string, unknown] => [copy[0], copy])], this.store);
  }

  async all(): Promise<Map<string, Draft>> {
    try {
      return await draftsIn(this.store);
    } catch {
      // The maker is told at the first edit, which cannot be kept.
      return new Map();
    }
  }

  keep(path: string, draft: Draft): void {
    this.channel?.postMessage([path, draft]);
    this.write(path, draft).catch(() => this.onRefusal());
  }

  close(): void {
    this.channel?.close();
    this.channel = undefined;
  }

  private async write(path: string, draft: Draft): Promise<void> {
    await this.store('readwrite', (drafts) => {
      if (isUnsaved(draft)) drafts.put([path, draft], path);
      else drafts.delete(path);
      // Left to commit by itself, as by the library's `set`, it would need the page to live a little longer.
      drafts.transaction.commit();
      return promisifyRequest(drafts.transaction);
    });
  }
}
