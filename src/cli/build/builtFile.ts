// Reads and replaces the files that a build writes.
import { rmSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { onExit } from 'signal-exit';
import { checkByteCount } from '../../formats/fileSizes';
import { sceneExtrasOf } from '../../formats/gltf/container';
import { InputError, messageOf } from '../../formats/InputError';
import { isBuilt } from '../../light/output/gltf';

/** `foreign` is any file that a build did not write. Without a key, a file of ours is missing, cut short or of version 1. */
export type Existing = { foreign: true } | { foreign: false; bakeKey?: unknown };

export async function inspect(file: string): Promise<Existing> {
  let bytes: Buffer;
  try {
    checkByteCount(file, (await stat(file)).size);
    bytes = await readFile(file);
  } catch (error) {
    return { foreign: (error as NodeJS.ErrnoException).code !== 'ENOENT' };
  }
  if (bytes.length === 0) return { foreign: false };
  if (!isBuilt(bytes)) return { foreign: true };
  if (bytes.readUInt32LE(8) !== bytes.length) return { foreign: false };
  return { foreign: false, bakeKey: sceneExtrasOf(bytes).bakeKey };
}

/** The file is either as it was or whole, whenever the process or the machine stops. Ctrl-C leaves nothing behind. */
export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  const temporary = join(dirname(file), `.${basename(file)}.${process.pid}.tmp`);
  const forget = onExit(() => rmSync(temporary, { force: true }));
  try {
    await mkdir(dirname(file), { recursive: true });
    const handle = await open(temporary, 'w');
    try {
      await handle.writeFile(bytes);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    // After its comma, Node's message names the temporary file.
    throw new InputError(file, `it could not be written (${messageOf(error).split(',')[0]})`);
  } finally {
    forget();
  }
}
