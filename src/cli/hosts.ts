// What a path on the command line means as a game.
import { existsSync, realpathSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname, extname, join, posix, resolve, sep } from 'node:path';
import { library } from '../../library';
import { decoders } from '../formats/decoders';
import { InputError } from '../formats/InputError';
import { checkMeshFile, isMeshFile, isSideFile } from '../formats/readMesh';
import type { Host } from '../project/Host';
import { LEVEL_ENDING, levelFileOf, LEVELS } from '../project/levels/paths';
import { GAME_FILE } from '../schema/game';
import { LEVEL_VERSION } from '../schema/level';
import { CAMPAIGN_FOLDER, isFile, LIBRARY_FOLDER, readInput, RULES_FOLDER } from './files';
import { LEADS_OUT, leadsOut } from './links';
import { DEEPEST, listFiles } from './listFiles';
import { speller } from './meshes';
import { warningLine } from './wording';

const MODELS = 'models/';
/** A loose file's folder may be all of Downloads, so only it and the folders in it are listed and watched. */
const LOOSE_DEPTH = 1;

/** The folder that is the maker's own. */
export interface Home {
  folder: string;
  depth: number;
  /** What the game calls a file of that folder. Nothing, if it is no part of the game. */
  pathOf(name: string): string | undefined;
}

export interface OpenedPath {
  host: Host;
  home: Home;
  list(): Promise<string[]>;
  /** It is outside any game, and is played by the campaign's rules. */
  isLoose: boolean;
  isWritable: boolean;
  /** The level to go straight into, if the path named one. */
  level?: string;
}

export async function openPath(path = CAMPAIGN_FOLDER): Promise<OpenedPath> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new InputError(path, 'there is no such file or folder');
  if (found.isDirectory()) {
    if (!isGameFolder(path)) throw new InputError(path, 'a game folder must hold a game.json');
    return wholeGame(path);
  }
  if (basename(path) === GAME_FILE) return wholeGame(dirname(path));
  if (isMeshFile(path) || /\.blend$/i.test(path)) {
    checkMeshFile(path, found.size);
    return bareMesh(path);
  }
  if (!isLevelFile(path))
    throw new InputError(path, `expected a game folder, a ${LEVEL_ENDING} file, or a .glb, .gltf, .obj or .bsp`);
  const level = basename(path).slice(0, -LEVEL_ENDING.length);
  const game = gameFolderOf(path);
  if (game && resolve(game, LEVELS) === resolve(dirname(path))) return { ...wholeGame(game), level };
  return loose(path, level, (name) => isLevelFile(name) || isMeshFile(name) || isSideFile(name));
}

/** The game whose `levels` or `replays` folder holds a file. */
export const gameFolderOf = (file: string): string | undefined => [dirname(dirname(resolve(file)))].find(isGameFolder);

/** A game may use the library's models without copying them. */
export const folderHost = (folder: string): Host => ({
  decoders,
  library,
  read: async (path) =>
    (await readIn(folder, path)) ?? (path.startsWith(MODELS) ? readIn(LIBRARY_FOLDER, path) : undefined),
});

const isGameFolder = (folder: string): boolean => existsSync(join(folder, GAME_FILE));
const isLevelFile = (name: string): boolean => name.toLowerCase().endsWith(LEVEL_ENDING);

function wholeGame(folder: string): OpenedPath {
  const real = realpathSync(folder);
  const warn = linkWarner(folder);
  return {
    host: folderHost(folder),
    home: { folder: real, depth: DEEPEST, pathOf: (name) => name },
    list: () => withStockModels(listFiles(folder, DEEPEST, warn)),
    isLoose: false,
    // What is saved into an installed package is lost at the next install.
    isWritable: !real.split(sep).includes('node_modules'),
  };
}

function bareMesh(path: string): OpenedPath {
  const mesh = basename(path);
  const level = basename(path, extname(path));
  const opened = loose(path, level, (name) => name === mesh || isSideFile(name));
  const plan = new TextEncoder().encode(JSON.stringify({ version: LEVEL_VERSION, mesh }));
  const read: Host['read'] = (name) => (name === levelFileOf(level) ? Promise.resolve(plan) : opened.host.read(name));
  return {
    ...opened,
    host: { decoders, library, read },
    list: async () => [...(await opened.list()), levelFileOf(level)],
  };
}

/**
 * The file's folder stands in for the campaign's levels. Only the files that `belongs` allows are read from it.
 * The file itself may be a link to anywhere, since it was asked for by name.
 */
function loose(file: string, level: string, belongs: (name: string) => boolean): OpenedPath {
  const [folder, named] = [dirname(file), basename(file)];
  const pathOf = (name: string): string | undefined => (belongs(name) ? LEVELS + name : undefined);
  const read: Host['read'] = async (path) => {
    if (!path.startsWith(LEVELS)) return folderHost(RULES_FOLDER).read(path);
    const name = path.slice(LEVELS.length);
    if (name === named) return (await isFile(file)) ? readInput(file) : undefined;
    return belongs(name) ? readIn(folder, name) : undefined;
  };
  const listed = async (): Promise<string[]> => [
    ...[named, ...(await listFiles(folder, LOOSE_DEPTH))].flatMap((name) => pathOf(name) ?? []),
    ...(await listFiles(RULES_FOLDER)).filter((path) => path === GAME_FILE || path.startsWith('text/')),
  ];
  return {
    host: { decoders, library, read },
    home: { folder: realpathSync(folder), depth: LOOSE_DEPTH, pathOf },
    list: () => withStockModels(listed()),
    isLoose: true,
    isWritable: false,
    level,
  };
}

/** Once for each link, though a server lists its folder many times. */
function linkWarner(folder: string): (path: string) => void {
  const told = new Set<string>();
  return (path) => {
    if (!told.has(path)) console.error(warningLine(`${join(folder, path)}: ${LEADS_OUT}`));
    told.add(path);
  };
}

async function withStockModels(own: Promise<string[]>): Promise<string[]> {
  const stock = (await listFiles(join(LIBRARY_FOLDER, MODELS))).map((name) => MODELS + name);
  return [...new Set([...(await own), ...stock])].sort();
}

/** Never outside the folder, and never a hidden file. A mesh made on Windows may spell its side files in any case. */
async function readIn(folder: string, path: string): Promise<Uint8Array | undefined> {
  const normalised = posix.normalize(path.replaceAll('\\', '/'));
  if (normalised.split('/').some((name) => name.startsWith('.'))) return undefined;
  const wanted = join(folder, normalised);
  const file = (isSideFile(wanted) ? await speller()(wanted) : undefined) ?? wanted;
  if (leadsOut(folder, file)) throw new InputError(file, LEADS_OUT);
  return (await isFile(file)) ? readInput(file) : undefined;
}
