import { pictureStylesOf } from '../../art/pictureStyles';
import { hashBytes } from '../../formats/hashBytes';
import type { FindFile, SourceFile } from '../../formats/importing/ImportJob';
import { hashText } from '../../math/hash';
import type { LevelPlan } from '../schema/level';

const picturesOf = (plan: LevelPlan): string[] => [...new Set(pictureStylesOf(plan).map(({ path }) => path))].sort();

export interface FoundPictures {
  /** By the path that the level gives. */
  files: Map<string, SourceFile>;
  /** Of their bytes. Nothing, if the level has none or any is missing. */
  fingerprint?: string;
}

export async function findPictures(plan: LevelPlan, find: FindFile): Promise<FoundPictures> {
  const paths = picturesOf(plan);
  const found = await Promise.all(paths.map(find));
  const files = new Map(found.flatMap((file, index) => (file ? [[paths[index], file]] : [])));
  if (files.size === 0 || files.size < paths.length) return { files };
  return { files, fingerprint: hashText([...files.values()].map(({ bytes }) => hashBytes(bytes)).join()) };
}
