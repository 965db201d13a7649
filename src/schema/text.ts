import * as z from 'zod/mini';
import { formatVersion, schemaAddress } from './fields';
import { text } from './names';

const TEXT_VERSION = 1;
const LONGEST_NAME = 40;

/** One language of a game. A key of the interface's own, such as "shell.newGame", replaces the built-in words. */
export const textTable = z.strictObject({
  $schema: schemaAddress,
  version: formatVersion(TEXT_VERSION),
  /** The language's name for itself. */
  name: z.string().check(z.minLength(1), z.maxLength(LONGEST_NAME)),
  text: z.record(z.string(), text),
});

export const textFileOf = (language: string): string => `text/${language}.json`;
