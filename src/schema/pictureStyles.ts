// A maker's own pictures, named as the styles of floors, walls and ceilings.
import type { LevelPlan } from './level';
import { PICTURE_STYLE } from './scenery';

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
