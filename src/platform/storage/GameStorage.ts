import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Game } from '../../schema/game';
import { keysOf, type Backing, type BrowserStorage, type Lifetime } from './browserStorage';

export const OPTIONS_NAME = 'options';

export type GameName = Pick<Game, 'id' | 'title'>;

export const KEY_PREFIX = 'lowwater:';
const DEFLATED = 'deflated:';

export const folderOf = (pathname: string): string => pathname.replace(/\/index\.html$/, '/');

/** One game's texts in the browser's storage, which it may share with every other game on the site. */
export class GameStorage {
  readonly lifetime: Lifetime;
  /** Called when compressing has not made room for a write, which is then tried once more. */
  onFull: () => void = () => undefined;
  private readonly backing: Backing;
  private readonly prefix: string;
  /** By name, the keys of texts that there was no room to copy. */
  private readonly borrowed = new Map<string, string>();

  /** A game with no id is known by its address and its title, so it loses sight of its texts when either changes. */
  constructor({ backing, lifetime }: BrowserStorage, { id, title }: GameName, pathname: string) {
    this.backing = backing;
    this.lifetime = lifetime;
    this.prefix = `${KEY_PREFIX}${JSON.stringify(id === undefined ? [folderOf(pathname), title] : [id])}:`;
  }

  names(): string[] {
    return [...new Set([...this.ownKeys().map((key) => key.slice(this.prefix.length)), ...this.borrowed.keys()])];
  }

  read(name: string): string | undefined {
    const stored = this.backing.getItem(this.keyOf(name));
    return stored === null ? undefined : inflated(stored);
  }

  /** When storage is full, it makes room by compressing the game's texts. If it still throws, nothing has been lost. */
  write(name: string, text: string): void {
    const key = this.prefix + name;
    if (!this.trySetting(key, text)) {
      const packed = deflated(text);
      for (const own of this.ownKeys()) this.compress(own);
      if (!this.trySetting(key, packed)) {
        this.onFull();
        this.backing.setItem(key, packed);
      }
    }
    this.borrowed.delete(name);
  }

  remove(name: string): void {
    this.backing.removeItem(this.keyOf(name));
    this.borrowed.delete(name);
  }

  /** Shows another's text under a name of ours, until the page closes or that name is written. */
  borrow(name: string, lender: GameStorage, theirName: string): void {
    this.borrowed.set(name, lender.keyOf(theirName));
  }

  private keyOf(name: string): string {
    return this.borrowed.get(name) ?? this.prefix + name;
  }

  private ownKeys(): string[] {
    return keysOf(this.backing).filter((key) => key.startsWith(this.prefix));
  }

  private trySetting(key: string, text: string): boolean {
    try {
      this.backing.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  private compress(key: string): void {
    const stored = this.backing.getItem(key) ?? '';
    const shorter = stored.startsWith(DEFLATED) ? stored : deflated(stored);
    if (shorter !== stored) this.backing.setItem(key, shorter);
  }
}

/** A byte to a character. A text that this would not shorten is left as it is. */
function deflated(text: string): string {
  const packed = DEFLATED + strFromU8(deflateSync(strToU8(text)), true);
  return packed.length < text.length ? packed : text;
}

/** A damaged text is given as it lies, for its reader to refuse. */
function inflated(stored: string): string {
  if (!stored.startsWith(DEFLATED)) return stored;
  try {
    return strFromU8(inflateSync(strToU8(stored.slice(DEFLATED.length), true)));
  } catch {
    return stored;
  }
}
