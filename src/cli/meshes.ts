// A maker's files on disk: the one that is named, and those that it names.
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { MeshPart } from '../depth/MeshPart';
import { decoders } from '../formats/decoders';
import { refuseAt } from '../formats/importing/faults';
import type { FindFile, SourceFile } from '../formats/importing/ImportJob';
import { checkFileSize } from '../formats/importing/limits';
import { folded } from '../formats/importing/paths';
import { InputError } from '../formats/InputError';
import { openMesh, type MeshSource } from '../formats/openMesh';
import { checkMeshFile, scaled } from '../formats/readMesh';
import { Furnisher } from '../project/levels/furnishing/Furnisher';
import { LEVEL_VERSION, levelPlan } from '../schema/level';
import { isFile, readInput } from './files';

export async function openMeshFile(path: string): Promise<MeshSource> {
  return openMesh(await readSource(path, checkMeshFile), { decoders, find: caseBlindFinder() });
}

/** What a body collides with, and the highest step that the mesh asks for. */
export async function walkableMesh(path: string, scale: number): Promise<{ parts: MeshPart[]; step: number }> {
  const source = await openMeshFile(path);
  const written = { version: LEVEL_VERSION };
  const { plan } = new Furnisher('mesh', written, levelPlan.parse(written), source);
  return { parts: scaled(source.parts, scale), step: plan.step };
}

/** `check` may refuse a file by its name and size, before it is read. */
export async function readSource(name: string, check: (name: string, size: number) => void): Promise<SourceFile> {
  const found = await stat(name).catch(() => undefined);
  // Reading a pipe or a device might never end.
  if (found && !found.isFile() && !found.isDirectory()) throw new InputError(name, 'it is not an ordinary file');
  if (found?.isFile()) check(name, found.size);
  return { name, bytes: await readInput(name) };
}

export function caseBlindFinder(): FindFile {
  const spell = speller();
  const files = new Map<string, SourceFile>();
  return async (wanted) => {
    const path = await spell(wanted);
    if (!path || !(await isFile(path))) return undefined;
    const file = files.get(path) ?? (await readSource(path, (name, size) => checkFileSize(size, refuseAt(name))));
    files.set(path, file);
    return file;
  };
}

/** Gives a path as the disk spells it. Models are mostly made on Windows, where "Skin.BMP" finds "skin.bmp". */
export function speller(): (path: string) => Promise<string | undefined> {
  const listings = new Map<string, string[]>();

  async function spellingIn(folder: string, name: string): Promise<string | undefined> {
    const names = listings.get(folder) ?? (await readdir(folder).catch(() => undefined))?.sort();
    // A folder that cannot be listed may still let us through.
    if (!names || name === '..') return existsSync(folder) ? name : undefined;
    listings.set(folder, names);
    return names.includes(name) ? name : names.find((each) => folded(each) === folded(name));
  }

  return async (path) => {
    if (existsSync(path)) return path;
    let found = parse(path).root;
    for (const name of path.slice(found.length).split('/')) {
      const spelling = await spellingIn(found || '.', name);
      if (spelling === undefined) return undefined;
      found = join(found, spelling);
    }
    return found;
  };
}
