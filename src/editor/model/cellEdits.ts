// Sets and clears the walls, floor and ceiling of one cell, with the fewest words in the file.
import { COMPASS, STEPS, turn, type Cell } from '../../kit/building/cells';
import type { LevelPlan } from '../../schema/level';
import type { Path, Row } from '../document/json';
import { planNow, type EditContext } from './EditContext';
import type { Spot } from './places';
import { cellsOf, hasWall, NO_GRID } from './Storey';

export type CellSide = (typeof COMPASS)[number];
export type CellPart = CellSide | 'floor' | 'ceiling';

/** For a part that its room has no style for. */
const FIRST_STYLES = { wall: 'painted', floor: 'boards', ceiling: 'plaster' };
const ENTRIES = ['grid', 'cells'];

/** A cell by its corner and the height of its floor, whether it exists yet or not. */
export interface CellPlace {
  at: Spot;
  y: number;
}

export function entryOf({ grid = NO_GRID }: LevelPlan, { at, y }: CellPlace): Path | undefined {
  const index = grid.cells.findLastIndex((entry) => entry.y === y && entry.at[0] === at[0] && entry.at[1] === at[1]);
  return index < 0 ? undefined : [...ENTRIES, index];
}

/** `undefined` gives the part back to its room. An entry that is left with nothing to say is removed. */
export function setCellKey(context: EditContext, place: CellPlace, key: string, value: unknown): void {
  const { levelFile } = context;
  const entry = entryOf(planNow(context), place);
  if (!entry) {
    if (value !== undefined) levelFile.add(ENTRIES, { at: place.at, y: place.y || undefined, [key]: value });
    return;
  }
  levelFile.set([...entry, key], value);
  const isIdle = Object.keys(levelFile.get(entry) as Row).every((each) => each === 'at' || each === 'y');
  if (isIdle && cellNow(context, place)?.room !== 'loose') levelFile.set(entry, undefined);
}

/** In the open, any key makes a cell, and clearing its floor unmakes it. */
export function togglePart(context: EditContext, place: CellPlace, part: CellPart): void {
  const before = cellNow(context, place);
  if (!before) return startCell(context, place, part);
  const isWanted = !hasPart(context, place, part);
  const side = COMPASS.indexOf(part as CellSide);
  const entry = entryOf(planNow(context), place);
  if (entry && before.room === 'loose' && part === 'floor' && !isWanted) return context.levelFile.set(entry, undefined);
  if (side >= 0) {
    const beyond: CellPlace = { at: [before.x + STEPS[side][0], before.z + STEPS[side][1]], y: place.y };
    setCellKey(context, beyond, COMPASS[turn(side, 2)], undefined);
  }
  setCellKey(context, place, part, undefined);
  if (hasPart(context, place, part) !== isWanted)
    setCellKey(context, place, part, isWanted ? styleFor(before, part) : null);
}

function startCell(context: EditContext, { at, y }: CellPlace, part: CellPart): void {
  const style = part === 'floor' || part === 'ceiling' ? FIRST_STYLES[part] : FIRST_STYLES.wall;
  context.levelFile.add(ENTRIES, { at, y: y || undefined, [part]: style });
}

const cellNow = (context: EditContext, { at, y }: CellPlace): Cell | undefined =>
  cellsOf(planNow(context)).find(...at, y);

function hasPart(context: EditContext, { at, y }: CellPlace, part: CellPart): boolean {
  const cells = cellsOf(planNow(context));
  const cell = cells.find(...at, y);
  if (!cell) return false;
  return part === 'floor' || part === 'ceiling' ? cell[part] !== null : hasWall(cells, cell, COMPASS.indexOf(part));
}

const styleFor = (cell: Cell, part: CellPart): string =>
  part === 'floor' || part === 'ceiling'
    ? FIRST_STYLES[part]
    : (cell.styles[COMPASS.indexOf(part)] ?? FIRST_STYLES.wall);
