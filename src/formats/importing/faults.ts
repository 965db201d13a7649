import { InputError } from '../InputError';

/** Throws an InputError that says where in which file the reader is. */
export type Refuse = (cause: string) => never;

const LONGEST_QUOTE = 60;

export const refuseAt =
  (file: string, place?: string): Refuse =>
  (cause) => {
    throw new InputError(file, place ? `${place}: ${cause}` : cause);
  };

/** A file's own text, made fit for a message. */
export const quoted = (text: string): string => `"${text.slice(0, LONGEST_QUOTE).replace(/\p{Cc}/gu, '?')}"`;

/** `"a", "b" and 7 more` */
export function quotedList(texts: string[], mostShown: number): string {
  const shown = texts.slice(0, mostShown).map(quoted).join(', ');
  return texts.length > mostShown ? `${shown} and ${texts.length - mostShown} more` : shown;
}
