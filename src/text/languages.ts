import { InputError, messageOf } from '../formats/InputError';
import { readJson } from '../formats/json';
import type { GameFolder } from '../project/GameFolder';
import { textFileOf, textTable } from '../schema/text';
import type { Language } from '.';

export interface GameLanguages {
  /** In the order of game.json. */
  tables: Map<string, Language>;
  faults: string[];
}

/** A file that is missing or wrong costs the game that language, and no more. A failed download throws. */
export async function loadLanguages({ game, host }: Pick<GameFolder, 'game' | 'host'>): Promise<GameLanguages> {
  const files = await Promise.all(game.languages.map((tag) => host.read(textFileOf(tag))));
  const languages: GameLanguages = { tables: new Map(), faults: [] };
  game.languages.forEach((tag, index) => {
    const [file, bytes] = [textFileOf(tag), files[index]];
    try {
      if (!bytes) throw new InputError(file, 'there is no such file in the game');
      languages.tables.set(tag, readJson(file, bytes, textTable));
    } catch (error) {
      languages.faults.push(messageOf(error));
    }
  });
  return languages;
}
