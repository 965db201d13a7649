// A maker's own pictures, named as the styles of floors, walls and ceilings.
import { hashBytes } from '../../formats/hashBytes';
import type { FindFile, SourceFile } from '../../formats/importing/ImportJob';
import { hashText } from '../../math/hash';
import type { LevelPlan } from '../schema/level';
import { PICTURE_STYLE } from '../schema/scenery';

const USUAL_METRES = 2;

export interface PictureStyle {
  style: string;
  /** From the level's own folder. */
  path: string;
  /** How wide one copy of the picture is. */
  metres: number;
}

/** Nothing, for one of the kit's own styles. */
export function pictureIn(style: string): PictureStyle | undefined {
  const [, path, metres] = PICTURE_STYLE.exec(style) ?? [];
  return path ? { style, path, metres: Number(metres) || USUAL_METRES } : undefined;
}

export function pictureStylesOf({ grid }: LevelPlan): PictureStyle[] {
  const styles = grid && [
    ...grid.rooms.flatMap(({ floor, walls, ceiling }) => [floor, walls, ceiling]),
    ...grid.cells.flatMap(({ floor, ceiling, north, east, south, west }) => [floor, ceiling, north, east, south, west]),
    ...grid.galleries.map(({ floor }) => floor),
    ...grid.stairs.map(({ style }) => style),
  ];
  return [...new Set(styles)].flatMap((style) => pictureIn(style ?? '') ?? []);
}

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
