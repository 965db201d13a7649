// A plan is traced on cells of two texels a side: fine enough for a door frame, and a quarter of the work.
import type { DepthMap } from '../DepthMap';
import { spansAt, type Span } from '../floors';
import { TEXEL, texelOf } from '../measures';

export const CELL = 2 * TEXEL;

export interface OutlineCell {
  column: number;
  row: number;
  /** Of its floor, or of the floor that it was reached from. */
  height: number;
}

/** Across and down, clockwise as seen from above. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The widest level is fewer cells across than this can count, so no two of its cells share a key. */
const KEY_BITS = 15;
const KEY_MASK = (1 << KEY_BITS) - 1;

export const keyOf = (column: number, row: number): number => ((column & KEY_MASK) << KEY_BITS) | (row & KEY_MASK);

export const cellOf = (metres: number): number => texelOf(metres) >> 1;

/** The spans of each of a cell's four texels. All are read, so that no wall is too thin to be seen. */
export const texelsOf = (map: DepthMap, column: number, row: number): Span[][] =>
  [0, 1, 2, 3].map((corner) => spansAt(map, 2 * column + (corner & 1), 2 * row + (corner >> 1)));

/** Long work that can be put down at each `yield`. */
export type SlicedWork<Result> = Generator<void, Result, void>;

const CELLS_BETWEEN_RESTS = 512;

/** Goes breadth first from some cells, and returns them with all that `enter` gave. It must refuse a cell twice seen. */
export function* spread<Each extends OutlineCell>(
  from: Iterable<Each>,
  steps: number,
  enter: (column: number, row: number, from: Each) => Each | undefined,
): SlicedWork<Each[]> {
  const queue = [...from];
  for (let step = 0, next = 0; step < steps && next < queue.length; step++) {
    for (const end = queue.length; next < end; next++) {
      const cell = queue[next];
      for (const [across, down] of SIDES) {
        const entered = enter(cell.column + across, cell.row + down, cell);
        if (entered) queue.push(entered);
      }
      if (next % CELLS_BETWEEN_RESTS === 0) yield;
    }
  }
  return queue;
}
