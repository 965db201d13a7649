import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { GAME_FOLDER, LISTING_FILE } from '../project/listing';
import { leadsOut } from './links';

/** Folders within folders. It also ends a loop of links. */
export const DEEPEST = 6;

/** No part of a game, though it lies in the game's folder. */
export const isIgnoredName = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

export const isExportedSite = (folder: string): boolean => existsSync(join(folder, GAME_FOLDER, LISTING_FILE));

/** In order, with forward slashes. A link that leads out of the folder is given to `onLinkOut` instead. */
export async function listFiles(
  folder: string,
  depth = DEEPEST,
  onLinkOut: (path: string) => void = () => undefined,
): Promise<string[]> {
  async function listUnder(prefix: string, depthLeft: number): Promise<string[]> {
    const names = (await readdir(join(folder, prefix)).catch(() => [])).filter((name) => !isIgnoredName(name)).sort();
    const lists = names.map(async (name) => {
      const [path, file] = [prefix + name, join(folder, prefix, name)];
      if (leadsOut(folder, file)) {
        onLinkOut(path);
        return [];
      }
      const found = await stat(file).catch(() => undefined);
      if (found?.isFile()) return [path];
      return found?.isDirectory() && depthLeft > 0 && !isExportedSite(file) ? listUnder(`${path}/`, depthLeft - 1) : [];
    });
    return (await Promise.all(lists)).flat();
  }
  return listUnder('', depth);
}
