import * as z from 'zod/mini';
import { InputError } from '../formats/InputError';
import { picturesIn, readPicture } from '../project/documentPictures';
import type { Host } from '../project/Host';
import type { Game } from '../schema/game';
import type { Fault } from './Finding';

/** Documents' pictures that are missing, or could be neither shown nor published. */
export async function pictureFaults(host: Host, game: Game): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const { file, path } of picturesIn(game)) {
    try {
      await readPicture(host, file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ path: z.core.toDotPath(path), cause: error.message });
    }
  }
  return faults;
}
