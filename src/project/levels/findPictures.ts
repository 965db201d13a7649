import type { FindFile, SourceFile } from '../../formats/importing/ImportJob';
import type { SourceContents } from '../../formats/openMesh';
import type { LevelPlan } from '../../schema/level';
import { pictureStylesOf } from '../../schema/pictureStyles';

const picturesOf = (plan: LevelPlan): string[] => [...new Set(pictureStylesOf(plan).map(({ path }) => path))].sort();

export interface FoundPictures {
  /** By the path that the level gives. */
  files: Map<string, SourceFile>;
  /** Nothing, if the level has none or any is missing. */
  contents?: SourceContents;
}

export async function findPictures(plan: LevelPlan, find: FindFile): Promise<FoundPictures> {
  const paths = picturesOf(plan);
  const found = await Promise.all(paths.map(find));
  const files = new Map(found.flatMap((file, index) => (file ? [[paths[index], file]] : [])));
  if (files.size === 0 || files.size < paths.length) return { files };
  return { files, contents: { files: [...files.values()] } };
}
