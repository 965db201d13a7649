// An OBJ's materials: their colour, opacity and colour texture.
import { clamp } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import type { RiggedMaterial } from '../rigged';
import { hasLostLetters, NOT_UTF8 } from '../text';
import { quoted, refuseAt } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { numberOf, readNumber } from '../importing/limits';
import { extensionOf, folderOf } from '../importing/paths';
import { Textures } from '../importing/textures';
import { statementsOf } from './statements';

interface Definition {
  file: string;
  colour: Vec3;
  opacity: number;
  texture?: string;
}

const MOST_LIBRARIES = 16;
const MOST_DEFINITIONS = 10_000;
const GREY: Vec3 = [0.6, 0.6, 0.6];

export async function openMaterials(
  job: ImportJob,
  obj: string,
  lines: string[],
): Promise<(name: string) => Promise<RiggedMaterial>> {
  // Names may hold spaces, and spaces also part them.
  const libraries = new Set(lines.flatMap((line) => line.replaceAll('"', '').split(/(?<=\.mtl) /i)));
  if (libraries.size > MOST_LIBRARIES) refuseAt(obj)(`it names over ${MOST_LIBRARIES} MTL files, the limit`);
  const definitions = new Map<string, Definition>();
  const folders = [folderOf(obj)];
  for (const library of libraries) {
    const file = await job.find([extensionOf(library) === '.mtl' ? library : `${library}.mtl`], folders);
    if (file) {
      readMtl(file, definitions);
      folders.push(folderOf(file.name));
    } else job.warn(obj, `the materials in ${quoted(library)} were not found, so they are grey`);
  }

  const textures = new Textures(job, folders);
  return async (name) => {
    const definition = definitions.get(name.toLowerCase());
    if (!definition && name && definitions.size > 0) job.warn(obj, `the material ${quoted(name)} is not defined`);
    const { file = obj, colour = GREY, opacity = 1, texture } = definition ?? {};
    const look = texture ? await textures.find(file, texture) : {};
    // An OBJ does not say which side of a face is its front.
    const material: RiggedMaterial = { name: name || 'default', ...look, twoSided: true };
    material.colour = texture ? [1, 1, 1, opacity] : [...colour, opacity];
    return opacity < 1 ? { ...material, blend: 'translucent' } : material;
  };
}

function readMtl(file: SourceFile, definitions: Map<string, Definition>): void {
  let current: Definition | undefined;
  for (const { keyword, words, refuse } of statementsOf(file)) {
    const share = (word = ''): number => clamp(readNumber(word, refuse), 0, 1);
    if (keyword === 'newmtl') {
      if (definitions.size === MOST_DEFINITIONS) refuse(`it has over ${MOST_DEFINITIONS} materials, the limit`);
      const key = words.join(' ').toLowerCase();
      // Names in another code page read alike if they are as long.
      if (definitions.has(key) && hasLostLetters(key)) refuse(NOT_UTF8);
      current = { file: file.name, colour: GREY, opacity: 1 };
      definitions.set(key, current);
    } else if (current && keyword === 'kd')
      current.colour = [0, 1, 2].map((at) => share(words[at] ?? words[0])) as Vec3;
    else if (current && keyword === 'd') current.opacity = share(words.at(-1));
    else if (current && keyword === 'map_kd') current.texture = withoutOptions(words);
  }
}

/** `-s 2 2 1 -clamp on wall.png` */
function withoutOptions(words: string[]): string {
  const isOption = (word: string): boolean => /^(-[a-z]+|on|off)$/i.test(word) || !Number.isNaN(numberOf(word));
  const first = words[0]?.startsWith('-') ? words.findIndex((word) => !isOption(word)) : 0;
  return words.slice(first).join(' ').replaceAll('"', '');
}
