// Saves as files of the player's own.
import { InputError } from '../../formats/InputError';
import { bytesOf, download } from '../../platform/localFiles';
import type { Game } from '../../schema/game';
import { say, t } from '../../text';
import { OtherGamesSave, readSave, type Save } from '../../world/save';

/** Bytes. */
const LARGEST_FILE = 32_000_000;

export function downloadSave({ title }: Game, name: string, text: string): void {
  download(`${say(title).replace(/[^\p{L}\p{N}]+/gu, '-')}-${name}.save.json`.toLowerCase(), text);
}

export async function readSaveFile(file: File, game: Game): Promise<Save> {
  if (file.size > LARGEST_FILE) throw new InputError(file.name, `it is over the limit of ${LARGEST_FILE / 1e6} MB`);
  try {
    return readSave(file.name, await bytesOf(file), game);
  } catch (error) {
    if (!(error instanceof OtherGamesSave)) throw error;
    throw new Error(t('saves.otherGame', { file: file.name, theirs: error.theirs, ours: say(error.ours) }), {
      cause: error,
    });
  }
}
