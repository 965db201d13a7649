// Paths as model files hold them: with either slash, and often from the author's own disk.

const LAST_SLASH = /[\\/](?=[^\\/]*$)/;

export const baseOf = (path: string): string => path.slice(path.search(LAST_SLASH) + 1);

/** With its last slash; empty for a bare name. */
export const folderOf = (path: string): string => path.slice(0, path.search(LAST_SLASH) + 1);

/** In lower case, with its dot. */
export const extensionOf = (path: string): string => /\.[a-z][a-z\d]{0,3}$/i.exec(path)?.[0].toLowerCase() ?? '';

export const withoutExtension = (path: string): string => path.slice(0, path.length - extensionOf(path).length);

export const stemOf = (path: string): string => withoutExtension(baseOf(path));

/** The same for two spellings of one name. Windows ignores case, and macOS may store an accent apart from its letter. */
export const folded = (path: string): string => path.normalize().toLowerCase();

export const isAbsolute = (path: string): boolean => /^([\\/]|[a-z]:)/i.test(path);

/** Forward slashes, and no "." or ".." that can be done without. */
export function joinPath(folder: string, path: string): string {
  const names: string[] = [];
  for (const name of `${folder}/${path}`.split(/[\\/]/)) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return (/^[\\/]/.test(folder) ? '/' : '') + names.join('/');
}
