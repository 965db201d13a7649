import { distance, flatLength, type Vec3 } from '../../math/vector';
import { bodyAt } from '../Body';
import type { DepthMap } from '../DepthMap';
import { clearanceOf, isStandingRoom } from '../floors';
import { BODY_RADIUS, TEXEL, texelCentre, texelOf, TILE_SHIFT } from '../measures';
import { moveBody } from '../move';
import { EMPTY_TILE, HEIGHT_UNITS, SPAN_WORDS, texelInTile, TOP, TRAITS, type Tile } from '../Tile';

/** A cell is 8 texels on a side: too small to hold standing room on both sides of a wall. */
const CELL_SHIFT = 3;
const CELL_TEXELS = 1 << CELL_SHIFT;
export const CELL = CELL_TEXELS * TEXEL;
const CELLS_IN_TILE_SHIFT = TILE_SHIFT - CELL_SHIFT;
const CELL_MASK = (1 << CELLS_IN_TILE_SHIFT) - 1;

/** Metres. Floors farther apart in height are different storeys. */
const STOREY = 1.3;
const TEST_STRIDE = 0.1;
const SPARE_STRIDES = 3;
/** Clearance matters most; of equally clear texels, the one nearest the cell's middle wins. */
const CENTRE_PREFERENCE = 1e-4;

/** The clearest place to stand on one storey of a cell. */
export interface Waypoint {
  readonly position: Vec3;
  readonly column: number;
  readonly row: number;
  /** Which of the flow field's searches last reached it, at what cost, and from where. */
  search: number;
  cost: number;
  toward: Waypoint | undefined;
  neighbours: Waypoint[] | undefined;
  /** The cells that `neighbours` was worked out from, and the map's version when they were last seen unchanged. */
  cells: Cell[];
  version: number;
}

type Cell = readonly Waypoint[];
const EMPTY_CELL: Cell = [];
const walker = bodyAt([0, 0, 0]);

/** A coarse graph drawn from the depth map as it is needed. Two waypoints are joined if a body really walks between. */
export class Waypoints {
  /** A tile that is baked again is a new key, so its cells are drawn again. */
  private readonly cells = new WeakMap<Tile, Cell[]>();

  constructor(readonly map: DepthMap) {}

  /** The waypoint nearest to some feet, never across a wall. */
  near(feet: Vec3): Waypoint | undefined {
    const [column, row] = [texelOf(feet[0]) >> CELL_SHIFT, texelOf(feet[2]) >> CELL_SHIFT];
    const own = this.cell(column, row).find(({ position }) => Math.abs(position[1] - feet[1]) < STOREY / 2);
    if (own) return own;
    return this.cellsRound(column, row)
      .flat()
      .filter(({ position }) => distance(position, feet) < 2 * BODY_RADIUS)
      .sort((a, b) => distance(a.position, feet) - distance(b.position, feet))
      .at(0);
  }

  /** The waypoints from which a body can walk straight to this one. */
  neighboursOf(waypoint: Waypoint): Waypoint[] {
    if (waypoint.neighbours && waypoint.version === this.map.version) return waypoint.neighbours;
    const cells = this.cellsRound(waypoint.column, waypoint.row);
    if (!waypoint.neighbours || cells.some((cell, index) => cell !== waypoint.cells[index])) {
      waypoint.cells = cells;
      waypoint.neighbours = cells
        .flat()
        .filter((other) => other !== waypoint && this.canWalk(other.position, waypoint.position));
    }
    waypoint.version = this.map.version;
    return waypoint.neighbours;
  }

  /** Adds to `reached` what can be walked to from `start`, until it has grown by `limit`. */
  flood(start: Waypoint, reached: Set<Waypoint>, limit = Infinity): void {
    if (reached.has(start)) return;
    const queue = [start];
    reached.add(start);
    for (let next = 0; next < queue.length && queue.length < limit; next++) {
      for (const neighbour of this.neighboursOf(queue[next])) {
        if (!reached.has(neighbour)) queue.push(neighbour);
        reached.add(neighbour);
      }
    }
  }

  private cellsRound(column: number, row: number): Cell[] {
    const cells: Cell[] = [];
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) cells.push(this.cell(column + across, row + down));
    }
    return cells;
  }

  private cell(column: number, row: number): Cell {
    const tile = this.map.tile(column >> CELLS_IN_TILE_SHIFT, row >> CELLS_IN_TILE_SHIFT);
    if (tile === EMPTY_TILE) return EMPTY_CELL;
    let cells = this.cells.get(tile);
    if (!cells) this.cells.set(tile, (cells = []));
    return (cells[((row & CELL_MASK) << CELLS_IN_TILE_SHIFT) | (column & CELL_MASK)] ??= drawCell(tile, column, row));
  }

  private canWalk(from: Vec3, to: Vec3): boolean {
    if (Math.abs(from[1] - to[1]) > STOREY) return false;
    const { position } = walker;
    for (let axis = 0; axis < 3; axis++) position[axis] = from[axis];
    const strides = flatLength(to[0] - from[0], to[2] - from[2]) / TEST_STRIDE + SPARE_STRIDES;
    for (let stride = 0; stride < strides; stride++) {
      const left = flatLength(to[0] - position[0], to[2] - position[2]);
      if (left < TEXEL / 4) return Math.abs(position[1] - to[1]) < this.map.step;
      const share = Math.min(1, (0.999 * TEST_STRIDE) / left);
      walker.strideX = (to[0] - position[0]) * share;
      walker.strideZ = (to[2] - position[2]) * share;
      moveBody(this.map, walker);
    }
    return false;
  }
}

function drawCell({ first, spans }: Tile, column: number, row: number): Cell {
  const storeys: { position: Vec3; merit: number }[] = [];
  for (let down = 0; down < CELL_TEXELS; down++) {
    for (let across = 0; across < CELL_TEXELS; across++) {
      const texelColumn = column * CELL_TEXELS + across;
      const texelRow = row * CELL_TEXELS + down;
      const texel = texelInTile(texelColumn, texelRow);
      const offCentre = Math.abs(across - CELL_TEXELS / 2) + Math.abs(down - CELL_TEXELS / 2);
      for (let span = first[texel] * SPAN_WORDS; span < first[texel + 1] * SPAN_WORDS; span += SPAN_WORDS) {
        if (!isStandingRoom(spans[span + TRAITS])) continue;
        const top = spans[span + TOP] / HEIGHT_UNITS;
        const merit = clearanceOf(spans[span + TRAITS]) - offCentre * CENTRE_PREFERENCE;
        let storey = 0;
        while (storey < storeys.length && Math.abs(storeys[storey].position[1] - top) > STOREY) storey++;
        if (storey < storeys.length && storeys[storey].merit >= merit) continue;
        storeys[storey] = { position: [texelCentre(texelColumn), top, texelCentre(texelRow)], merit };
      }
    }
  }
  return storeys.map(({ position }) => ({
    position,
    column,
    row,
    search: 0,
    cost: 0,
    toward: undefined,
    neighbours: undefined,
    cells: [],
    version: 0,
  }));
}
