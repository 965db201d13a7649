// The page has one language at a time, so it is kept here and not handed to everything that shows a word.
import type { Stock } from '../schema/Stock';
import { en } from './en';
import { ru } from './ru';

export type TextKey = keyof typeof en;
export type Values = Record<string, string | number>;

export interface Language {
  /** Its name for itself. */
  name: string;
  text: Record<string, string>;
}

export const BUILT_IN = new Map<string, Language>([
  ['en', { name: 'English', text: en }],
  ['ru', { name: 'Русский', text: ru }],
]);

let words = new Map<string, string>(Object.entries(en));
let tag = 'en';
let stockText: Stock['text'] = {};
let labelOf: (control: string) => string | undefined = () => undefined;

/** What a language lacks is taken from the game's first, and then from the interface's English. */
export function setLanguage(language: string, games: ReadonlyMap<string, Language> = new Map()): void {
  const builtIn = (each: string): Language['text'] => ({ ...BUILT_IN.get(each)?.text, ...stockText[each] });
  const weakestFirst = [
    builtIn('en'),
    [...games.values()].at(0)?.text,
    builtIn(language.split('-')[0]),
    games.get(language)?.text,
  ];
  words = new Map(weakestFirst.flatMap((table) => Object.entries(table ?? {})));
  tag = language;
}

/** It counts from the next `setLanguage`. */
export function setStockText(text: Stock['text']): void {
  stockText = text;
}

export const hasText = (key: string): boolean => words.has(key);

export const currentLanguage = (): string => tag;

/** `label` gives nothing for a name that is not a control's. */
export function setControlLabels(label: typeof labelOf): void {
  labelOf = label;
}

/** A game's words: those under a key of its text file, or else the text as it stands. */
export function say(text: string, values: Values = {}): string {
  return (words.get(text) ?? text).replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : (labelOf(name) ?? placeholder),
  );
}

/** The interface's own words. */
export const t: (key: TextKey, values?: Values) => string = say;
