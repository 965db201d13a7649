// What the schema cannot know: which names the kit has, and what it can build.
import { flatDistance } from '../math/vector';
import type { LevelPlan } from '../schema/level';
import { pictureIn } from '../schema/pictureStyles';
import type { GridPlan } from '../schema/scenery';
import { COMPASS } from './building/cells';
import { CEILING_STYLES, FLOOR_STYLES, styleName, WALL_STYLES } from './building/styles';
import { DECALS } from './decals';
import { missingLetters } from './lettering';
import type { Pictures } from './materials/printed';
import type { PropRegistry } from './prop';

export const MOST_CELLS = 40_000;
/** Metres. */
const LONGEST_FLIGHT = 100;
/** Rise over run. A body climbs nothing steeper than 50 degrees. */
const STEEPEST_FLIGHT = 1.19;

/** A fault at one place in a level file. */
export class SceneryFault extends Error {
  constructor(path: string, reason: string) {
    super(`${path}: ${reason}`);
  }
}

function checkName(path: string, kind: string, name: string, known: readonly string[]): void {
  if (known.includes(name)) return;
  const choice = known.length > 0 ? `expected one of ${known.toSorted().join(', ')}` : 'it has none';
  throw new SceneryFault(path, `there is no ${kind} "${name}"; ${choice}`);
}

function checkStyleName(path: string, style: string, styles: object, pictures: Pictures): void {
  const picture = pictureIn(style);
  if (!picture) checkName(path, 'style', styleName(style), Object.keys(styles));
  else if (!pictures.has(style)) throw new SceneryFault(path, `there is no picture "${picture.path}" beside the level`);
}

function checkText(path: string, text = ''): void {
  const missing = missingLetters(text);
  if (missing.length > 0) throw new SceneryFault(`${path}.text`, `the font has no ${JSON.stringify(missing.join(''))}`);
}

function checkArea(path: string, { from, to }: { from: number[]; to: number[] }): number {
  const area = Math.abs((to[0] - from[0]) * (to[1] - from[1]));
  if (area === 0) throw new SceneryFault(path, '"from" and "to" must be opposite corners');
  return area;
}

function checkGrid({ rooms, cells, openings, galleries, stairs }: GridPlan, pictures: Pictures): void {
  const checkStyle = (path: string, style: string | null | undefined, styles: object): void => {
    if (typeof style === 'string') checkStyleName(path, style, styles, pictures);
  };
  let cellCount = cells.length;
  rooms.forEach((room, index) => {
    const path = `grid.rooms[${index}]`;
    cellCount += checkArea(path, room);
    checkStyle(`${path}.floor`, room.floor, FLOOR_STYLES);
    checkStyle(`${path}.walls`, room.walls, WALL_STYLES);
    checkStyle(`${path}.ceiling`, room.ceiling, CEILING_STYLES);
  });
  if (cellCount > MOST_CELLS)
    throw new SceneryFault('grid', `it has ${cellCount} cells, and the limit is ${MOST_CELLS}`);
  cells.forEach((cell, index) => {
    const path = `grid.cells[${index}]`;
    checkStyle(`${path}.floor`, cell.floor, FLOOR_STYLES);
    checkStyle(`${path}.ceiling`, cell.ceiling, CEILING_STYLES);
    for (const side of COMPASS) checkStyle(`${path}.${side}`, cell[side], WALL_STYLES);
  });
  openings.forEach(({ text }, index) => checkText(`grid.openings[${index}]`, text));
  galleries.forEach((gallery, index) => {
    checkArea(`grid.galleries[${index}]`, gallery);
    checkStyle(`grid.galleries[${index}].floor`, gallery.floor, FLOOR_STYLES);
  });
  stairs.forEach(({ from, to, style }, index) => {
    const path = `grid.stairs[${index}]`;
    checkStyle(`${path}.style`, style, FLOOR_STYLES);
    const rise = to[1] - from[1];
    if (flatDistance(from, to) > LONGEST_FLIGHT) throw new SceneryFault(path, `it is over ${LONGEST_FLIGHT} m long`);
    if (rise <= 0) throw new SceneryFault(path, '"to" must be higher than "from"');
    if (rise > flatDistance(from, to) * STEEPEST_FLIGHT) throw new SceneryFault(path, 'it is steeper than 50 degrees');
  });
}

export function checkScenery({ grid, pieces, decals }: LevelPlan, props: PropRegistry, pictures: Pictures): void {
  if (grid) checkGrid(grid, pictures);
  pieces.forEach(({ prop, variant, text }, index) => {
    const path = `pieces[${index}]`;
    checkName(`${path}.prop`, 'prop', prop, Object.keys(props));
    if (variant !== undefined) checkName(`${path}.variant`, `${prop} variant`, variant, props[prop].variants ?? []);
    checkText(path, text);
  });
  decals.forEach(({ decal, text }, index) => {
    checkName(`decals[${index}].decal`, 'decal', decal, Object.keys(DECALS));
    checkText(`decals[${index}]`, text);
  });
}
