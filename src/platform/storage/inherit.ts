// A game that has gained an id takes over what was stored under its title, at this address or at any other.
import * as z from 'zod/mini';
import { contentHash } from '../../formats/contentHash';
import type { Game } from '../../schema/game';
import { keysOf, type BrowserStorage } from './browserStorage';
import { parsed, readEntry, type Entry } from './entries';
import { folderOf, GameStorage, KEY_PREFIX, OPTIONS_NAME } from './GameStorage';
import { AUTOSAVE_PREFIX, newestFirst, SLOT_NAMES } from './Saves';

/** Lists what has been copied, so that a save which the player has since deleted does not come back. */
const INHERITED = 'inherited';

interface Original {
  storage: GameStorage;
  name: string;
  text: string;
  /** Whether it was stored at the page's own address. */
  isHere: boolean;
  fingerprint: string;
}

/**
 * It copies, since the originals may be those of another game with the same title. Only those at this very address, and
 * only when storage is full, give up their room.
 */
export function inherit(browser: BrowserStorage, heir: GameStorage, game: Game, pathname: string): void {
  if (game.id === undefined) return;
  const taken = new Set(z.safeParse(z.array(z.string()), parsed(heir.read(INHERITED))).data);
  const originals = (): Original[] => originalsOf(browser, game.title, pathname);
  heir.onFull = () => {
    for (const { storage, name, isHere, fingerprint } of originals())
      if (isHere && taken.has(fingerprint)) storage.remove(name);
  };
  const fresh = originals().filter(({ fingerprint }) => !taken.has(fingerprint));
  if (fresh.length === 0) return;

  const saves = fresh
    .filter(({ name }) => SLOT_NAMES.includes(name) || name.startsWith(AUTOSAVE_PREFIX))
    .map((original): Original & Entry => ({ ...readEntry(original.name, original.text, game), ...original }))
    .filter(({ isHere, progress }) => isHere || progress)
    .sort((a, b) => hereFirst(a, b) || newestFirst(a, b));
  for (const save of saves) {
    // Each address had slots of its own. What no slot is left for is listed with the autosaves.
    const names = [...SLOT_NAMES.filter((name) => name === save.name), AUTOSAVE_PREFIX + save.fingerprint];
    const name = names.find((each) => [undefined, save.text].includes(heir.read(each)));
    if (name === undefined || copy(save, heir, name)) taken.add(save.fingerprint);
  }

  // Options have no date, so those that lay beside the best save are taken.
  const options = fresh.filter(({ name }) => name === OPTIONS_NAME).sort(hereFirst);
  const beside = saves.flatMap((save) => options.filter(({ storage }) => storage === save.storage));
  const best = [...options.filter(({ isHere }) => isHere), ...beside, ...options].at(0);
  if (best && heir.read(OPTIONS_NAME) === undefined) copy(best, heir, OPTIONS_NAME);

  tryWriting(heir, INHERITED, JSON.stringify([...taken]));
}

const hereFirst = (a: Original, b: Original): number => Number(b.isHere) - Number(a.isHere);

function originalsOf(browser: BrowserStorage, title: string, pathname: string): Original[] {
  const pathOf = (key: string): string | [] => {
    const end = key.lastIndexOf(']:') + 1;
    const owner = key.startsWith(KEY_PREFIX) && parsed(key.slice(KEY_PREFIX.length, end));
    return z.safeParse(z.tuple([z.string(), z.literal(title)]), owner).data?.[0] ?? [];
  };
  return [...new Set(keysOf(browser.backing).flatMap(pathOf))].flatMap((path) => {
    const storage = new GameStorage(browser, { title }, path);
    return storage.names().map((name) => {
      const text = storage.read(name) ?? '';
      return { storage, name, text, isHere: path === folderOf(pathname), fingerprint: contentHash([name, text]) };
    });
  });
}

/** Says whether it did. With storage full, one from this address is moved, and any other is read where it lies. */
function copy({ storage, name, text, isHere }: Original, heir: GameStorage, newName: string): boolean {
  if (tryWriting(heir, newName, text)) return true;
  if (isHere) {
    storage.remove(name);
    if (tryWriting(heir, newName, text)) return true;
    storage.write(name, text);
  }
  heir.borrow(newName, storage, name);
  return false;
}

function tryWriting(storage: GameStorage, name: string, text: string): boolean {
  try {
    storage.write(name, text);
    return true;
  } catch {
    return false;
  }
}
