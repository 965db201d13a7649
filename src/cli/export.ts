// `lowwater export`. A site's listing says which files are ours: no other is ever replaced or removed.
import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../formats/InputError';
import { parseJson, readJson } from '../formats/json';
import { MODEL_RULES } from '../view/modelRules';
import { mustRead, type Host } from '../world/GameFolder';
import { levelFileOf } from '../world/levels/paths';
import { GAME_FILE, GAME_FOLDER, listing, LISTING_FILE, LISTING_VERSION, type Listing } from '../world/listing';
import { siteOf } from '../world/site';
import { replaceFile } from './build/builtFile';
import { BUNDLE_FOLDER, checkPageIsBuilt, readInput } from './files';
import { openPath } from './hosts';
import { DEEPEST, isExportedSite, listFiles } from './listFiles';

const LISTING_PATH = GAME_FOLDER + LISTING_FILE;
const encode = (value: object): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

/** Given a level or a mesh, the site begins there. */
export async function exportSite(
  path: string | undefined,
  output: string,
  pageFolder = BUNDLE_FOLDER,
): Promise<{ summary: string; warnings: string[] }> {
  const { host, level, isLoose, list } = await openPath(path);
  checkPageIsBuilt(pageFolder);
  const { files, warnings } = await siteOf({
    host: level === undefined ? host : await startingIn(level, host),
    files: isLoose && level !== undefined ? [levelFileOf(level)] : await list(),
    page: await listFiles(pageFolder),
    readPage: (file) => readInput(join(pageFolder, file)),
    models: MODEL_RULES,
  });
  await replaceSite(output, files);
  const megabytes = [...files.values()].reduce((sum, { length }) => sum + length, 0) / 1e6;
  return { summary: `${output}: ${files.size} files, ${megabytes.toFixed(1)} MB`, warnings };
}

async function startingIn(level: string, host: Host): Promise<Host> {
  const game = parseJson(GAME_FILE, await mustRead(host, GAME_FILE)) as { start?: object } | null;
  const edited = encode({ ...game, start: { ...game?.start, level, spawn: 'default' } });
  return { ...host, read: (path) => (path === GAME_FILE ? Promise.resolve(edited) : host.read(path)) };
}

async function replaceSite(output: string, files: Map<string, Uint8Array>): Promise<void> {
  const earlier = await pathsOfSite(output);
  for (const path of files.keys()) {
    if (earlier.has(path) || !(await lstat(join(output, path)).catch(() => undefined))) continue;
    throw new InputError(
      join(output, path),
      'lowwater export did not write it, and will not replace it; choose another folder',
    );
  }
  const write = (path: string, bytes: Uint8Array): Promise<void> => replaceFile(join(output, path), bytes);
  // Both sites' files are claimed first, so that an export that is cut short can be run again.
  const claim: Listing = {
    version: LISTING_VERSION,
    id: '',
    writable: false,
    files: [],
    page: [...earlier, ...files.keys()],
  };
  await write(LISTING_PATH, encode(claim));
  for (const [path, bytes] of files) if (path !== LISTING_PATH) await write(path, bytes);
  for (const path of earlier) if (!files.has(path)) await rm(join(output, path), { force: true });
  await write(LISTING_PATH, files.get(LISTING_PATH) ?? encode(claim));
}

/** Of an earlier export, if the folder holds one. Only what is really in the folder counts, whatever its listing says. */
async function pathsOfSite(folder: string): Promise<Set<string>> {
  if (!isExportedSite(folder)) return new Set();
  const file = join(folder, LISTING_PATH);
  const { files, page } = readJson(file, await readInput(file), listing);
  const claimed = new Set([LISTING_PATH, ...page, ...files.map((path) => GAME_FOLDER + path)]);
  return new Set((await listFiles(folder, DEEPEST + 1)).filter((path) => claimed.has(path)));
}
