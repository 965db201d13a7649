// Which unsaved work belongs to the game that the editor has open.
import { BrowserDraftStore } from '../document/BrowserDraftStore';
import type { PageDisk } from './PageDisk';
import { Preference } from './Preference';

export const lastLevelOf = (storeName: string): Preference => new Preference(`level ${storeName}`);

/**
 * A served folder's drafts are the folder's own, since two copies of a game share an id. An exported site's follow the
 * game's id, and include those that were kept by its address and title before it had one.
 */
export async function openDrafts(disk: PageDisk, gameId: string | undefined): Promise<BrowserDraftStore> {
  if (disk.isWritable || gameId === undefined) return new BrowserDraftStore(disk.id);
  const drafts = new BrowserDraftStore(`id ${gameId}`);
  // If storage refuses, the originals are still there for the next visit.
  await inheritByTitle(drafts, disk.id).catch(() => undefined);
  return drafts;
}

/** A disk's id is its address, a space, and a hash of the game's title. The page's own address comes first. */
async function inheritByTitle(drafts: BrowserDraftStore, diskId: string): Promise<void> {
  const ending = diskId.slice(diskId.lastIndexOf(' '));
  const names = (await BrowserDraftStore.names()).filter((name) => name.startsWith('/') && name.endsWith(ending));
  const lastLevel = lastLevelOf(drafts.name);
  for (const name of names.sort((a, b) => Number(b === diskId) - Number(a === diskId))) {
    await drafts.inherit(name);
    const level = lastLevelOf(name).value;
    if (level !== undefined) lastLevel.value ??= level;
  }
}
