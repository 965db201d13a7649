// What a path on the command line means as a game.
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, extname, join, posix, resolve } from 'node:path';
import { decoders } from '../formats/decoders';
import { InputError } from '../formats/InputError';
import { checkMeshFile, isMeshFile } from '../formats/readMesh';
import type { Host } from '../world/GameFolder';
import { LEVEL_VERSION } from '../world/schema/level';
import { CAMPAIGN_FOLDER, readInput } from './files';

const LEVEL_ENDING = /\.level\.json$/i;
const LEVELS = 'levels/';

export interface OpenedPath {
  host: Host;
  /** The level to go straight into, if the path named one. */
  level?: string;
}

export async function openPath(path = CAMPAIGN_FOLDER): Promise<OpenedPath> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new InputError(path, 'there is no such file or folder');
  if (found.isDirectory()) {
    if (!isGameFolder(path)) throw new InputError(path, 'a game folder must hold a game.json');
    return { host: folderHost(path) };
  }
  if (isMeshFile(path)) {
    checkMeshFile(path, found.size);
    return bareMesh(path);
  }
  if (!LEVEL_ENDING.test(path))
    throw new InputError(path, 'expected a game folder, a .level.json file, a .glb or an .obj');
  const level = basename(path).replace(LEVEL_ENDING, '');
  const game = gameFolderOf(path);
  return {
    level,
    host: game && resolve(game, LEVELS) === resolve(dirname(path)) ? folderHost(game) : looseLevels(dirname(path)),
  };
}

/** The game whose `levels` or `replays` folder holds a file. */
export const gameFolderOf = (file: string): string | undefined => [dirname(dirname(resolve(file)))].find(isGameFolder);

/** A game may use the campaign's models without copying them. */
export const folderHost = (folder: string): Host => ({
  decoders,
  read: async (path) =>
    (await readIn(folder, path)) ?? (path.startsWith('models/') ? readIn(CAMPAIGN_FOLDER, path) : undefined),
});

const isGameFolder = (folder: string): boolean => existsSync(join(folder, 'game.json'));

/** Level files outside any game are played by the campaign's rules. Nothing else in their folder is read. */
const looseLevels = (folder: string): Host =>
  overCampaign((name) => (LEVEL_ENDING.test(name) || isMeshFile(name) ? readIn(folder, name) : undefined));

function bareMesh(path: string): OpenedPath {
  const mesh = basename(path);
  const level = basename(path, extname(path));
  const plan = new TextEncoder().encode(JSON.stringify({ version: LEVEL_VERSION, mesh }));
  const read = (name: string): Promise<Uint8Array> | undefined =>
    name === mesh ? readInput(path) : name === `${level}.level.json` ? Promise.resolve(plan) : undefined;
  return { level, host: overCampaign(read) };
}

const overCampaign = (readLevelFile: (name: string) => Promise<Uint8Array | undefined> | undefined): Host => ({
  decoders,
  read: async (path) =>
    path.startsWith(LEVELS) ? readLevelFile(path.slice(LEVELS.length)) : readIn(CAMPAIGN_FOLDER, path),
});

/** Never outside the folder, and never a hidden file. */
async function readIn(folder: string, path: string): Promise<Uint8Array | undefined> {
  const normalised = posix.normalize(path.replaceAll('\\', '/'));
  if (normalised.split('/').some((name) => name.startsWith('.'))) return undefined;
  const file = join(folder, normalised);
  return (await stat(file).catch(() => undefined))?.isFile() ? readInput(file) : undefined;
}
