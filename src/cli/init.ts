import { cp, readdir } from 'node:fs/promises';
import { InputError, messageOf } from '../formats/InputError';
import { EXAMPLE_FOLDER } from './files';
import { isPassedOver } from './listFiles';

/** What installing Low Water into an empty folder leaves there. */
const NPM_FILES = ['package.json', 'package-lock.json'];

/** Returns what to do next. */
export async function init(folder: string): Promise<string> {
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw new InputError(folder, error.code === 'ENOTDIR' ? 'it is a file, not a folder' : messageOf(error));
  });
  const own = names.find((name) => !isPassedOver(name) && !NPM_FILES.includes(name));
  if (own !== undefined) throw new InputError(folder, `it is not empty (it holds ${own}); choose a new folder`);
  await cp(EXAMPLE_FOLDER, folder, { recursive: true, force: false, errorOnExist: true }).catch((error: unknown) => {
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
