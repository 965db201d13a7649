// Puts a site on the disk. Its listing says which files are ours: no other is ever replaced or removed.
import { existsSync } from 'node:fs';
import { lstat, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '../formats/InputError';
import { readJson } from '../formats/json';
import { GAME_FOLDER, listing, LISTING_FILE, LISTING_VERSION, type Listing } from '../project/listing';
import { zipOf } from '../project/publishing/zipOf';
import { NO_JEKYLL } from '../project/site';
import { replaceFile } from './build/builtFile';
import { readInput } from './files';
import { DEEPEST, isExportedSite, listFiles } from './listFiles';

const LISTING_PATH = GAME_FOLDER + LISTING_FILE;

const notOurs = (file: string): InputError =>
  new InputError(file, 'lowwater export did not write it, and will not replace it; choose another place');

/** Returns its size in bytes. */
export async function replaceSite(output: string, files: Map<string, Uint8Array>): Promise<number> {
  const earlier = await pathsOfSite(output);
  const isThere = async (path: string): Promise<boolean> => !!(await lstat(join(output, path)).catch(() => undefined));
  const writing = new Map(files);
  // Whoever wrote it, it says the same.
  if (await isThere(NO_JEKYLL)) writing.delete(NO_JEKYLL);
  for (const path of writing.keys()) if (!earlier.has(path) && (await isThere(path))) throw notOurs(join(output, path));

  const write = (path: string, bytes: Uint8Array): Promise<void> => replaceFile(join(output, path), bytes);
  // Both sites' files are claimed first, so that an export that is cut short can be run again.
  const page = [...earlier, ...files.keys()];
  const claim: Listing = { version: LISTING_VERSION, id: '', writable: false, files: [], page };
  const claimBytes = new TextEncoder().encode(JSON.stringify(claim));
  await write(LISTING_PATH, claimBytes);
  for (const [path, bytes] of writing) if (path !== LISTING_PATH) await write(path, bytes);
  for (const path of earlier) if (!files.has(path)) await rm(join(output, path), { force: true });
  await write(LISTING_PATH, files.get(LISTING_PATH) ?? claimBytes);
  return [...files.values()].reduce((sum, { length }) => sum + length, 0);
}

/** Returns its size in bytes. */
export async function replaceZip(output: string, files: Map<string, Uint8Array>): Promise<number> {
  if (existsSync(output) && !holdsSite(await readInput(output))) throw notOurs(output);
  const zip = zipOf(files);
  await replaceFile(output, zip);
  return zip.length;
}

function holdsSite(zip: Uint8Array): boolean {
  try {
    return LISTING_PATH in unzipSync(zip, { filter: ({ name }) => name === LISTING_PATH });
  } catch {
    return false;
  }
}

/** Of an earlier export, if the folder holds one. Only what is really in the folder counts, whatever its listing says. */
async function pathsOfSite(folder: string): Promise<Set<string>> {
  if (!isExportedSite(folder)) return new Set();
  const file = join(folder, LISTING_PATH);
  const { files, page } = readJson(file, await readInput(file), listing);
  const claimed = new Set([LISTING_PATH, ...page, ...files.map((path) => GAME_FOLDER + path)]);
  return new Set((await listFiles(folder, DEEPEST + 1)).filter((path) => claimed.has(path)));
}
