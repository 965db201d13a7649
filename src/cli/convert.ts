import { checkMapFile, convertMap, isMap } from '../formats/convertMap';
import { checkSourceFile, convertModel, type SourceFile } from '../formats/convertModel';
import type { RiggedModel } from '../formats/rigged';
import { replaceFile } from './build/builtFile';
import { caseBlindFinder, readSource } from './meshes';
import { counted, kilobytes, warningLine } from './wording';

/** Returns a line that describes what was written. */
export async function convert(paths: string[], output: string): Promise<string> {
  const hasMap = paths.some(isMap);
  const files: SourceFile[] = [];
  for (const path of paths) files.push(await readSource(path, hasMap ? checkMapFile : checkSourceFile));
  const made = await (hasMap ? convertMap : convertModel)(files, { find: caseBlindFinder() });
  for (const warning of made.warnings) console.error(warningLine(warning));
  await replaceFile(output, made.glb);
  const counts = Object.entries('model' in made ? countsOf(made.model) : made.counts);
  const contents = counts.map(([noun, count]) => counted(count, noun)).join(', ');
  return `${output}: ${contents}, ${kilobytes(made.glb)}`;
}

const countsOf = ({ bones, meshes, clips }: RiggedModel): Record<string, number> => ({
  triangle: meshes.reduce((sum, { indices }) => sum + indices.length / 3, 0),
  material: meshes.length,
  bone: bones.length,
  clip: clips.length,
});
