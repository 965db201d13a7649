// Names for the files that the editor makes.
import { builtFileOf, levelFileOf } from '../../project/levels/paths';
import { freeName } from './freeName';
import type { Project } from './Project';

const LONGEST_NAME = 40;

/** One that every file system and web host takes. */
export const fileNameFor = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, LONGEST_NAME)
    .replace(/^-|-$/g, '') || 'untitled';

/** Neither of its files exists, in any case of letters: a mesh with its built file's name would be shown as the level. */
export function freeLevelId({ workspace }: Project, title: string): string {
  const paths = new Set(workspace.paths.map((path) => path.toLowerCase()));
  return freeName(fileNameFor(title), (id) => paths.has(levelFileOf(id)) || paths.has(builtFileOf(id)));
}
