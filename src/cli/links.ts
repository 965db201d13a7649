// A game's folder may come from a stranger, so none of its symbolic links is followed out of it.
import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

export const LEADS_OUT = "a link leads it out of the game's folder; put a copy in place of the link";

/** Where a file really lies, as a path from the folder. Nothing, if that is outside it. */
export function realPathIn(folder: string, file: string): string | undefined {
  const path = relative(realPathOf(folder), realPathOf(file));
  return isAbsolute(path) || path.split(sep)[0] === '..' ? undefined : path;
}

export const leadsOut = (folder: string, file: string): boolean => realPathIn(folder, file) === undefined;

/** Of a file that is not there, where it would be made. */
function realPathOf(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return dirname(file) === file ? file : join(realPathOf(dirname(file)), basename(file));
  }
}
