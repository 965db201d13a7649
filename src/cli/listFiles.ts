import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_FOLDER, LISTING_FILE } from '../world/listing';

/** Folders within folders. It also ends a loop of links. */
export const DEEPEST = 6;

/** No part of a game, though it lies in the game's folder. */
export const isPassedOver = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

export const isExportedSite = (folder: string): boolean => existsSync(join(folder, GAME_FOLDER, LISTING_FILE));

/** In order, with forward slashes. */
export async function listFiles(folder: string, depth = DEEPEST): Promise<string[]> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => !isPassedOver(name)).sort();
  const lists = names.map(async (name) => {
    const path = join(folder, name);
    const found = await stat(path).catch(() => undefined);
    if (found?.isFile()) return [name];
    if (!found?.isDirectory() || depth === 0 || isExportedSite(path)) return [];
    return (await listFiles(path, depth - 1)).map((inner) => `${name}/${inner}`);
  });
  return (await Promise.all(lists)).flat();
}
