// Rooms and single-cell edits, resolved into cells.
import type { GridPlan } from '../../schema/scenery';
import { range } from '../curves';
import { overlaps, type WallSpan } from './spans';

/** In the order of a turn to the right, so that `side + 1` is the next and `side + 2` the opposite. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;
export const STEPS: readonly [x: number, z: number][] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const turn = (side: number, quarters: number): number => (side + quarters + 4) % 4;

export interface Cell {
  x: number;
  z: number;
  /** From its floor to its ceiling. */
  span: WallSpan;
  room: string;
  floor: string | null;
  ceiling: string | null;
  /** Whether its room has a roof, even if this cell's ceiling has been cleared. */
  isIndoors: boolean;
  /** For each side: the style of any wall there, and whether the side is open. */
  styles: (string | null)[];
  isOpen: boolean[];
}

type RoomPlan = GridPlan['rooms'][number];

/** What a cell outside every room starts as. Such cells join one another. */
const LOOSE_ROOM = { height: 3, floor: 'boards', walls: 'painted', ceiling: 'plaster' };

export class Cells {
  private readonly columns = new Map<string, Cell[]>();

  constructor({ rooms, cells: edits }: GridPlan) {
    rooms.forEach((room, index) => this.addRoom(room, room.id === undefined ? `room ${index}` : `id ${room.id}`));
    for (const { at, y, height } of edits) {
      if (!this.find(...at, y)) this.addRoom({ ...LOOSE_ROOM, from: at, to: [at[0] + 1, at[1] + 1], y }, 'loose');
      const cell = this.find(...at, y);
      if (cell && height !== undefined) cell.span = [y, y + height];
    }
    for (const cell of this.all()) {
      cell.isOpen = cell.styles.map(
        (style, side) => style === null || this.beside(cell, side).some(({ room }) => room === cell.room),
      );
    }
    for (const edit of edits) this.apply(edit);
  }

  all(): Cell[] {
    return [...this.columns.values()].flat();
  }

  /** Every storey's cell at this place. */
  column(x: number, z: number): Cell[] {
    return this.columns.get(`${x},${z}`) ?? [];
  }

  find(x: number, z: number, y: number): Cell | undefined {
    return this.column(x, z).find(({ span }) => span[0] === y);
  }

  /** The cells across one side that share some of this one's height. */
  beside({ x, z, span }: Cell, side: number): Cell[] {
    return this.column(x + STEPS[side][0], z + STEPS[side][1]).filter((other) => overlaps(other.span, span));
  }

  private addRoom({ from, to, y, height, floor, walls, ceiling }: RoomPlan, room: string): void {
    const between = (axis: number): number[] =>
      range(Math.abs(to[axis] - from[axis])).map((step) => Math.min(from[axis], to[axis]) + step);
    for (const z of between(1)) {
      for (const x of between(0)) {
        const styles = COMPASS.map(() => walls);
        const cell: Cell = {
          x,
          z,
          span: [y, y + height],
          room,
          floor,
          ceiling,
          isIndoors: ceiling !== null,
          styles,
          isOpen: [],
        };
        this.columns.set(`${x},${z}`, [...this.column(x, z).filter(({ span }) => span[0] !== y), cell]);
      }
    }
  }

  private apply(edit: GridPlan['cells'][number]): void {
    const cell = this.find(...edit.at, edit.y);
    if (!cell) return;
    if (edit.floor !== undefined) cell.floor = edit.floor;
    if (edit.ceiling !== undefined) cell.ceiling = edit.ceiling;
    COMPASS.forEach((name, side) => {
      const style = edit[name];
      if (style === undefined) return;
      cell.isOpen[side] = style === null;
      if (style !== null) cell.styles[side] = style;
      else for (const other of this.beside(cell, side)) other.isOpen[turn(side, 2)] = true;
    });
  }
}
