// The editor's words are fetched with it, and so are not in the page's tables. A game's text file may still translate them.
import { action } from '../../schema/script';
import { titleOf } from '../../schema/titles';
import { currentLanguage, say, type Values } from '../../text';
import { OBJECT_TYPES } from '../objectTypes';
import { en } from './en';
import { enWords } from './enWords';
import { ru } from './ru';
import { ruWords } from './ruWords';

export type EditorTextKey = keyof typeof en;

/** A kind of row goes by its tag and its name, as in `do.set`. */
const variantWords = (language: 'en' | 'ru'): Record<string, string> =>
  Object.fromEntries([
    ...action.def.options.map(
      (option) => [`do.${option.shape.do.def.values[0]}`, titleOf(option)?.[language] ?? ''] as const,
    ),
    ...Object.entries(OBJECT_TYPES).map(([type, words]) => [`type.${type}`, words[language]] as const),
  ]);

const WORDS = { en: { ...enWords, ...variantWords('en') }, ru: { ...ruWords, ...variantWords('ru') } };

const isRussian = (): boolean => currentLanguage().split('-')[0] === 'ru';

function fromGame(key: string, values?: Values): string | undefined {
  const text = say(`editor.${key}`, values);
  return text === `editor.${key}` ? undefined : text;
}

/** The editor's own words. */
export function phrase(key: EditorTextKey, values: Values = {}): string {
  return fromGame(key, values) ?? say((isRussian() ? ru : en)[key], values);
}

/**
 * What to call a key or a value from a file. One that no table has is spelt out: `savePoint` is "Save point".
 * `section` is the part of the file that it is in, for a key that means something else there.
 */
export function word(name: string, section = ''): string {
  const table: Record<string, string> = isRussian() ? WORDS.ru : WORDS.en;
  const plain = name.replace(/.*\./, '');
  const listed = [`${section}.${name}`, name, plain].find((key) => Object.hasOwn(table, key));
  const spelt = plain.replace(/-|(?=[A-Z])/g, ' ').toLowerCase();
  return (
    fromGame(`word.${name}`) ?? (listed === undefined ? spelt.charAt(0).toUpperCase() + spelt.slice(1) : table[listed])
  );
}
