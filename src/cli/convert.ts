import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { checkSourceFile, convertModel, type FindFile, type SourceFile } from '../formats/convertModel';
import { InputError, messageOf } from '../formats/InputError';
import type { RiggedModel } from '../formats/rigged';
import { readInput } from './files';

/** Returns a line that describes what was written. */
export async function convert(paths: string[], output: string): Promise<string> {
  const files: SourceFile[] = [];
  for (const path of paths) files.push(await readSource(path));
  const { glb, warnings, model } = await convertModel(files, { find: caseBlindFinder() });
  for (const warning of warnings) console.error(`lowwater: warning: ${warning}`);
  await writeWhole(output, glb);
  return `${output}: ${describe(model)}, ${Math.ceil(glb.length / 1000)} KB`;
}

async function readSource(name: string): Promise<SourceFile> {
  const found = await stat(name).catch(() => undefined);
  // Reading a pipe or a device might never end.
  if (found && !found.isFile() && !found.isDirectory()) throw new InputError(name, 'it is not an ordinary file');
  if (found?.isFile()) checkSourceFile(name, found.size);
  return { name, bytes: await readInput(name) };
}

/** Models are mostly made on Windows, where "Skin.BMP" finds "skin.bmp". */
function caseBlindFinder(): FindFile {
  const listings = new Map<string, string[]>();
  const files = new Map<string, SourceFile>();

  async function spellingIn(folder: string, name: string): Promise<string | undefined> {
    const names = listings.get(folder) ?? (await readdir(folder).catch(() => undefined))?.sort();
    // A folder that cannot be listed may still let us through.
    if (!names || name === '..') return existsSync(folder) ? name : undefined;
    listings.set(folder, names);
    return names.includes(name) ? name : names.find((each) => each.toLowerCase() === name.toLowerCase());
  }

  async function resolve(path: string): Promise<string | undefined> {
    if (existsSync(path)) return path;
    let found = parse(path).root;
    for (const name of path.slice(found.length).split('/')) {
      const spelling = await spellingIn(found || '.', name);
      if (spelling === undefined) return undefined;
      found = join(found, spelling);
    }
    return found;
  }

  return async (wanted) => {
    const path = await resolve(wanted);
    if (!path || !(await stat(path).catch(() => undefined))?.isFile()) return undefined;
    const file = files.get(path) ?? (await readSource(path));
    files.set(path, file);
    return file;
  };
}

/** Under another name first, so that the output is only ever the old file or the whole new one. */
async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const partial = join(dirname(path), `.lowwater-${process.pid}.partial`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw new InputError(path, `it cannot be written (${messageOf(error).split(',')[0]})`);
  }
}

function describe({ bones, meshes, clips }: RiggedModel): string {
  const counts = {
    triangle: meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0),
    material: meshes.length,
    bone: bones.length,
    clip: clips.length,
  };
  return Object.entries(counts)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`)
    .join(', ');
}
