import * as z from 'zod/mini';
import { InputError } from '../formats/InputError';
import { formatVersion } from '../schema/fields';
import { LEVEL_ENDING, LEVELS } from './levels/paths';

/** The folder of a site that holds its game. */
export const GAME_FOLDER = 'game/';
/** Beside it. A static host cannot be asked what it has. */
export const LISTING_FILE = 'files.json';
export const LISTING_VERSION = 1;

export const listing = z.object({
  version: formatVersion(LISTING_VERSION),
  /** The same whenever the same game is served. */
  id: z.string(),
  /** Whether a PUT saves a file. */
  writable: z.boolean(),
  /** From the game's folder. */
  files: z.array(z.string()),
  /** The page's own, from the site's root. */
  page: z.array(z.string()),
});

export type Listing = z.output<typeof listing>;

export const levelIdsIn = (files: readonly string[]): string[] =>
  files
    .filter((path) => path.startsWith(LEVELS) && path.endsWith(LEVEL_ENDING))
    .map((path) => path.slice(LEVELS.length, -LEVEL_ENDING.length))
    .filter((id) => !id.includes('/'));

/** A path in the game's folder, as a site lists it: the address that a browser would make of it. */
export function normalised(path: string): string {
  const names: string[] = [];
  for (const name of path.split(/[/\\]/)) {
    if (name !== '..') names.push(...(name === '' || name === '.' ? [] : [name]));
    else if (names.pop() === undefined) throw new InputError(path, "it is outside the game's folder");
  }
  return names.join('/');
}
