import type { DepthMap } from '../../depth/DepthMap';
import { surfaceUnder } from '../../depth/floors';
import { Cells, COMPASS, STEPS, turn, type Cell } from '../../kit/building/cells';
import { MOST_CELLS } from '../../kit/checks';
import { clamp } from '../../math/scalar';
import type { LevelPlan } from '../../schema/level';
import type { GridPlan } from '../../schema/scenery';
import { memoised } from './memoised';
import { apart, areaOf, cellOf, holds, middleOfCell, pointAt, rectangleOf, tidy, type Spot } from './places';

export const STOREY_HEIGHT = 3;
/** Metres. Floors closer than this in height are shown together. */
const SPLIT_LEVEL = 1.5;
const ROUNDING = 0.01;
/** Metres above a floor from which a thing is lowered onto whatever stands there. */
const TABLE_HEIGHT = 1.25;
/** Metres from the pointer. */
const WALL_REACH = 0.9;
/** The way that each side's wall faces, into its cell. */
const INWARD = [0, -90, 180, 90];

export const NO_GRID: GridPlan = { rooms: [], cells: [], openings: [], galleries: [], stairs: [] };

/** The kit refuses too many cells, and resolving them would hang the page. */
const resolve = memoised((grid: GridPlan) => {
  const count = grid.rooms.reduce((sum, { from, to }) => sum + areaOf(rectangleOf(from, to)), 0);
  return new Cells(count > MOST_CELLS ? NO_GRID : grid);
});

export const cellsOf = ({ grid = NO_GRID }: LevelPlan): Cells => resolve(grid);

/** The heights of a level's floors, lowest first. Where it has no grid, its spawns are the clue. */
export function floorHeights({ grid, spawns }: LevelPlan): number[] {
  const heights = grid
    ? [...[...grid.rooms, ...grid.cells, ...grid.galleries].map(({ y }) => y), ...grid.stairs.map(({ to }) => to[1])]
    : Object.values(spawns).map(({ position }) => position[1]);
  return [...new Set(heights)].sort((a, b) => a - b);
}

export const hasWall = (cells: Cells, cell: Cell, side: number): boolean =>
  !cell.isOpen[side] || cells.beside(cell, side).some(({ isOpen }) => !isOpen[turn(side, 2)]);

/** A place on a wall: on its grid line, and facing away from it. */
export interface WallPlace {
  spot: Spot;
  /** The middle of this metre of the wall. */
  middle: Spot;
  facing: number;
  cell: Cell;
}

/** The slice of a level that the plan shows and that the tools work in. */
export class Storey {
  readonly cells: Cell[];
  readonly grid: Cells;
  /** The next floor up, if there is one. */
  readonly above: number | undefined;
  private readonly low: number;
  private readonly high: number;

  /** `map` may be a little behind the plan. */
  constructor(
    readonly plan: LevelPlan,
    readonly y: number,
    private readonly map?: DepthMap,
  ) {
    const heights = floorHeights(plan);
    const near = heights.filter((height) => Math.abs(height - y) < SPLIT_LEVEL);
    this.above = heights.find((height) => height >= y + SPLIT_LEVEL);
    this.low = heights.some((height) => height <= y - SPLIT_LEVEL) ? Math.min(y, ...near) - ROUNDING : -Infinity;
    this.high = (this.above ?? Infinity) - ROUNDING;
    this.grid = cellsOf(plan);
    this.cells = this.grid.all().filter((cell) => this.isShown(cell));
  }

  holdsHeight(y: number): boolean {
    return y >= this.low && y < this.high;
  }

  hasFloorAt(y: number): boolean {
    return Math.abs(y - this.y) < SPLIT_LEVEL;
  }

  /** A tall room's cell is on every storey that it passes through. */
  cellAt(spot: Spot): Cell | undefined {
    const column = this.grid.column(...cellOf(spot)).filter((cell) => this.isShown(cell));
    return column.toSorted((a, b) => Math.abs(a.span[0] - this.y) - Math.abs(b.span[0] - this.y)).at(0);
  }

  floorAt(spot: Spot): number {
    const { galleries } = this.plan.grid ?? NO_GRID;
    const gallery = galleries.find(({ from, to, y }) => this.hasFloorAt(y) && holds(rectangleOf(from, to), spot));
    if (gallery) return gallery.y;
    const cell = this.cellAt(spot);
    if (cell && cell.floor !== null) return this.hasFloorAt(cell.span[0]) ? cell.span[0] : this.y;
    return this.topAt(spot, this.y);
  }

  /** The floor, or the table that stands on it. */
  topAt(spot: Spot, floor = this.floorAt(spot)): number {
    const from = pointAt(spot, floor + TABLE_HEIGHT);
    const top = this.map ? surfaceUnder(this.map, from, 0) : floor;
    const isFound = top < from[1] && top > floor - STOREY_HEIGHT && Math.abs(top - floor) > 2 * ROUNDING;
    return isFound ? tidy(top) : floor;
  }

  /** Nothing, under the open sky. */
  ceilingAt(spot: Spot): number | undefined {
    const cell = this.cellAt(spot);
    return cell?.isIndoors ? Math.min(cell.span[1], this.above ?? Infinity) : undefined;
  }

  /** Of a wall's two faces, the one on the side that `spot` is. */
  wallNear(spot: Spot): WallPlace | undefined {
    const places = [-1, 0, 1]
      .flatMap((across) => [-1, 0, 1].flatMap((down) => this.cellAt([spot[0] + across, spot[1] + down]) ?? []))
      .flatMap((cell) =>
        COMPASS.flatMap((_, side) => (hasWall(this.grid, cell, side) ? placeOn(cell, side, spot) : [])),
      )
      .filter((place) => apart(place.spot, spot) < WALL_REACH);
    const cost = ({ spot: onWall, cell }: WallPlace): number =>
      apart(onWall, spot) + ROUNDING * apart(middleOfCell([cell.x, cell.z]), spot);
    return places.sort((a, b) => cost(a) - cost(b)).at(0);
  }

  private isShown({ span: [floor, ceiling] }: Cell): boolean {
    return this.hasFloorAt(floor) || (floor < this.y && ceiling > this.y + SPLIT_LEVEL);
  }
}

function placeOn(cell: Cell, side: number, [x, z]: Spot): WallPlace {
  const [across, down] = STEPS[side];
  const middle: Spot = [cell.x + 0.5 + across / 2, cell.z + 0.5 + down / 2];
  const spot: Spot =
    across === 0 ? [clamp(x, cell.x, cell.x + 1), middle[1]] : [middle[0], clamp(z, cell.z, cell.z + 1)];
  return { spot, middle, facing: INWARD[side], cell };
}
