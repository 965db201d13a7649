import { isUnsaved, type Draft, type Shelf } from './Workspace';

const STORE = 'drafts';

const answerOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB failed'));
  });

/** Keeps drafts in IndexedDB as they are made, and passes them to the game's other tabs. */
export class BrowserShelf implements Shelf {
  onOtherTab: Shelf['onOtherTab'] = () => undefined;
  /** Called when the browser will not keep a draft: its storage is full, or switched off. */
  onRefusal: () => void = () => undefined;
  private channel: BroadcastChannel | undefined;

  private constructor(
    name: string,
    private database: IDBDatabase | undefined,
  ) {
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }: MessageEvent<[string, Draft]>) => this.onOtherTab(...data);
  }

  /** `game` tells apart the games that one address may serve on different days. */
  static async open(game: string): Promise<BrowserShelf> {
    const name = `lowwater editor ${game}`;
    try {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      return new BrowserShelf(name, await answerOf(request));
    } catch {
      return new BrowserShelf(name, undefined);
    }
  }

  async all(): Promise<Map<string, Draft>> {
    const store = this.database?.transaction(STORE).objectStore(STORE);
    return new Map(store && (await answerOf(store.getAll() as IDBRequest<[string, Draft][]>)));
  }

  keep(path: string, draft: Draft): void {
    this.channel?.postMessage([path, draft]);
    try {
      if (!this.database) return this.onRefusal();
      const transaction = this.database.transaction(STORE, 'readwrite');
      transaction.onabort = () => this.onRefusal();
      if (isUnsaved(draft)) transaction.objectStore(STORE).put([path, draft], path);
      else transaction.objectStore(STORE).delete(path);
      // Left to commit by itself, it would need the page to live a little longer.
      transaction.commit();
    } catch {
      this.onRefusal();
    }
  }

  close(): void {
    this.channel?.close();
    this.database?.close();
    this.channel = this.database = undefined;
  }
}
