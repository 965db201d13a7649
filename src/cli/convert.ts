import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkMapFile, convertMap, isMap } from '../formats/convertMap';
import { checkSourceFile, convertModel, type SourceFile } from '../formats/convertModel';
import { InputError } from '../formats/InputError';
import type { RiggedModel } from '../formats/rigged';
import { CONVERTER } from '../formats/writer/document';
import { replaceFile } from './build/builtFile';
import { isFile } from './files';
import { caseBlindFinder, readSource } from './meshes';
import { counted, kilobytes, warningLine } from './wording';

/** Bytes from the start of a file. The generator comes first in ours. */
const GENERATOR_WITHIN = 220;

/** Returns a line that describes what was written. */
export async function convert(paths: string[], output: string, { force = false } = {}): Promise<string> {
  const hasMap = paths.some(isMap);
  const files: SourceFile[] = [];
  for (const path of paths) files.push(await readSource(path, hasMap ? checkMapFile : checkSourceFile));
  const made = await (hasMap ? convertMap : convertModel)(files, { find: caseBlindFinder() });
  for (const warning of made.warnings) console.error(warningLine(warning));
  if (!force && (await isForeign(output)))
    throw new InputError(output, 'it was not written by "convert"; choose another name, or replace it with --force');
  await replaceFile(output, made.glb);
  const counts = Object.entries('model' in made ? countsOf(made.model) : made.counts);
  const contents = counts.map(([noun, count]) => counted(count, noun)).join(', ');
  return `${output}: ${contents}, ${kilobytes(made.glb)}`;
}

/** An empty file has nothing to lose. One that cannot be read may be anybody's. */
async function isForeign(file: string): Promise<boolean> {
  if (!(await isFile(file))) return false;
  const start = await buffer(createReadStream(file, { end: GENERATOR_WITHIN })).catch(() => undefined);
  return !start || (start.length > 0 && !start.includes(`"generator":"${CONVERTER}"`));
}

const countsOf = ({ bones, meshes, clips }: RiggedModel): Record<string, number> => ({
  triangle: meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0),
  material: meshes.length,
  bone: bones.length,
  clip: clips.length,
});
