// All text is UTF-8, with or without a byte-order mark.
import type { SourceFile } from './importing/ImportJob';
import { InputError } from './InputError';

export const NOT_UTF8 = 'it is not UTF-8 text; open it in a text editor and save it as UTF-8';

/** For JSON, which holds words that players read: not one letter may be lost. */
export function strictText({ name, bytes }: SourceFile): string {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(name, NOT_UTF8);
  }
  return unlessWide(name, text);
}

/** For the model and mesh formats, whose exporters write comments in any code page. A stray byte becomes U+FFFD. */
export const lenientText = ({ name, bytes }: SourceFile): string => unlessWide(name, new TextDecoder().decode(bytes));

export const hasLostLetters = (text: string): boolean => text.includes('\ufffd');

/** UTF-16 can pass for UTF-8, with a zero beside each Latin letter. */
function unlessWide(file: string, text: string): string {
  if (text.slice(0, 4).includes('\0')) throw new InputError(file, NOT_UTF8);
  return text;
}
