import { applyEdits, modify } from 'jsonc-parser';
import { randomUUID } from 'node:crypto';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../formats/InputError';
import { GAME_FILE } from '../schema/game';
import { EXAMPLE_FOLDER } from './files';
import { isIgnoredName } from './listFiles';

/** What installing Low Water into an empty folder leaves there. */
const NPM_FILES = ['package.json', 'package-lock.json'];

/** Returns what to do next. */
export async function init(folder: string): Promise<string> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new InputError(folder, error.code === 'ENOTDIR' ? 'it is a file, not a folder' : messageOf(error));
  });
  const own = names.find((name) => !isIgnoredName(name) && !NPM_FILES.includes(name));
  if (own !== undefined) throw new InputError(folder, `it is not empty (it holds ${own}); choose a new folder`);
  await copyExample(folder).catch((error: unknown) => {
    throw new InputError(folder, `it could not be written (${messageOf(error)})`);
  });
  const path = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  return [
    `${folder}: a new game of two rooms. Next:`,
    `  lowwater build ${path}    lights it`,
    `  lowwater serve ${path}    plays and edits it`,
    `  lowwater check ${path}    finds what is wrong with it`,
  ].join('\n');
}

/** The id is random because it must differ from that of every other game on a shared host, such as itch.io. */
async function copyExample(folder: string): Promise<void> {
  await cp(EXAMPLE_FOLDER, folder, { recursive: true, force: false, errorOnExist: true });
  const file = join(folder, GAME_FILE);
  const text = await readFile(file, 'utf8');
  await writeFile(file, applyEdits(text, modify(text, ['id'], randomUUID(), {})));
}
