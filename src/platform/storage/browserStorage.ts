// What the browser offers to store things in, and for how long.

export type Backing = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** What is stored stays for good, until the browser closes, or until the page does. */
export type Lifetime = 'lasting' | 'session' | 'page';

export interface BrowserStorage {
  backing: Backing;
  lifetime: Lifetime;
}

export interface Embedding {
  userAgent: string;
  isInForeignFrame: boolean;
}

/** Inside another site's frame, a browser may throw at the very mention of storage, or at its first use. */
export function openStorage(open: () => Backing, embedding: Embedding): BrowserStorage {
  try {
    const backing = open();
    backing.getItem('');
    return { backing, lifetime: isEphemeral(embedding) ? 'session' : 'lasting' };
  } catch {
    return { backing: memoryBacking(), lifetime: 'page' };
  }
}

/**
 * WebKit (Safari, and the other browsers on an iPhone) keeps such a frame's storage in memory alone, and no API says
 * so: https://webkit.org/tracking-prevention/. Chromium names WebKit too.
 */
const isEphemeral = ({ userAgent, isInForeignFrame }: Embedding): boolean =>
  isInForeignFrame && userAgent.includes('AppleWebKit/') && !/Chrom(e|ium)\//.test(userAgent);

export function pageEmbedding(): Embedding {
  const outermost = [...((location.ancestorOrigins as DOMStringList | undefined) ?? [])].at(-1);
  return { userAgent: navigator.userAgent, isInForeignFrame: (outermost ?? location.origin) !== location.origin };
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the site's storage when the disk runs low. Firefox puts the question to the player. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // A page that is not served over HTTPS cannot ask.
  (navigator.storage as StorageManager | undefined)?.persist().catch(() => undefined);
}

export const keysOf = (backing: Backing): string[] =>
  Array.from({ length: backing.length }, (_, index) => backing.key(index) ?? '');

export function memoryBacking(): Backing {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()].at(index) ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}
