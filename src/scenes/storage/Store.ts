export type Backing = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** One game's corner of the browser's storage. Where that is denied, it lasts as long as the page. */
export class Store {
  readonly isLasting: boolean;
  private readonly backing: Backing;
  private readonly prefix: string;

  /** A game is known by its address and its title: one site may hold several, and one local port serves many. */
  constructor(open: () => Backing, pathname: string, title: string) {
    this.prefix = `lowwater:${JSON.stringify([pathname.replace(/\/index\.html$/, '/'), title])}:`;
    const backing = tryOpening(open);
    this.isLasting = backing !== undefined;
    this.backing = backing ?? memoryBacking();
  }

  names(): string[] {
    const { backing, prefix } = this;
    const keys = Array.from({ length: backing.length }, (_, index) => backing.key(index) ?? '');
    return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  read(name: string): string | undefined {
    return this.backing.getItem(this.prefix + name) ?? undefined;
  }

  /** All or nothing: if it throws, as when storage is full, what was there is still there. */
  write(name: string, text: string): void {
    this.backing.setItem(this.prefix + name, text);
  }

  remove(name: string): void {
    this.backing.removeItem(this.prefix + name);
  }
}

/** Inside another site's frame, a browser may throw at the very mention of storage, or at its first use. */
function tryOpening(open: () => Backing): Backing | undefined {
  try {
    const backing = open();
    backing.getItem('');
    return backing;
  } catch {
    return undefined;
  }
}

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
