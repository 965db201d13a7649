import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkByteCount } from '../formats/fileSizes';
import { InputError, messageOf } from '../formats/InputError';

export const CAMPAIGN_FOLDER = fileURLToPath(new URL('../../assets', import.meta.url));
export const LIBRARY_FOLDER = fileURLToPath(new URL('../../library', import.meta.url));
export const EXAMPLE_FOLDER = fileURLToPath(new URL('../../example', import.meta.url));
export const BUNDLE_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));
/** The game by whose rules a file outside any game is played. A maker may have deleted the campaign. */
export const RULES_FOLDER = existsSync(CAMPAIGN_FOLDER) ? CAMPAIGN_FOLDER : EXAMPLE_FOLDER;
/** Always the compiled one, since a thread does not inherit a loader for TypeScript. */
export const WORKER_FILE = fileURLToPath(new URL('../../lib/cli/tasks.worker.js', import.meta.url));

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it was denied',
};

export function checkPageIsBuilt(folder: string): void {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError(folder, 'the page has not been built; run "npm run bundle", or "npm start" to serve it too');
}

export const isFile = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isFile() ?? false;

/** A file past the limit for its kind is refused unread. */
export async function readInput(file: string): Promise<Uint8Array> {
  checkByteCount(file, (await stat(file).catch(() => undefined))?.size ?? 0);
  try {
    return await readFile(file);
  } catch (error) {
    throw new InputError(file, CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error));
  }
}
