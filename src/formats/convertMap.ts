// A Quake or Half-Life map, and the files that come with it, to one .glb that is a level.
import { importBsp, type ImportedMap } from './bsp/importBsp';
import { refuseAt } from './importing/faults';
import { ImportJob, type FindFile, type SourceFile } from './importing/ImportJob';
import { checkFileSize } from './importing/limits';
import { extensionOf } from './importing/paths';

const MAP_EXTENSIONS = ['.bsp', '.lit', '.wad', '.lmp'];

export const isMap = (name: string): boolean => extensionOf(name) === '.bsp';

/** Refuses by name and size alone, so that a wrong file need not be read. */
export function checkMapFile(name: string, size: number): void {
  if (!MAP_EXTENSIONS.includes(extensionOf(name))) refuseAt(name)('a map takes only .wad, .lit and palette.lmp files');
  checkFileSize(size, refuseAt(name));
}

/** `files` may come in any order. Each warning starts with a file's name. */
export async function convertMap(
  files: SourceFile[],
  { find }: { find?: FindFile } = {},
): Promise<ImportedMap & { warnings: string[] }> {
  const maps = files.filter(({ name }) => isMap(name));
  if (maps.length === 0) throw new RangeError('There is no map to convert.');
  if (maps.length > 1) refuseAt(maps[1].name)(`it is a second map after ${maps[0].name}: convert one at a time`);
  const job = new ImportJob(files, find);
  const imported = await importBsp(job, maps[0]);
  for (const { name } of job.unopened()) job.warn(name, 'it was not used');
  return { ...imported, warnings: [...job.warnings] };
}
