// An architect's plan of what she has seen, read from the depth map.
import type { Vec3 } from '../../math/vector';
import type { DepthMap } from '../DepthMap';
import type { Span } from '../floors';
import { CELL, cellOf, keyOf, SIDES, spread, texelsOf, type Cell, type Work } from './cells';
import { explore, floorOf } from './explore';
import { storeyAt, storeysOf } from './storeys';
import { edgeOf, forEachBorder, linesOf, ringsOf, type Edge, type Line } from './trace';

export interface StoreyPlan {
  height: number;
  /** Rings, to be filled even-odd. */
  ground: Line[];
  furniture: Line[];
  water: Line[];
  /** Where the floor ends: at a wall, and at a rail or a drop. Where it only goes on unseen, there is no line. */
  walls: Line[];
  brinks: Line[];
  steps: Line[];
  /** The squares of `KNOWN_SQUARE` that hold any ground. */
  known: Set<number>;
}

export interface Outline {
  /** The heights of all the storeys seen, lowest first; and a plan of each that she has stood on. */
  storeys: number[];
  plans: StoreyPlan[];
}

/** Says whether water is too deep over a floor, whose height may be -Infinity. */
export type DepthTest = (floor: Vec3) => boolean;

/** Metres above the floor. What fills both bands is a wall; a table under a lamp is not. */
const WALL_BANDS = [
  [0.85, 1.3],
  [1.8, 2.05],
];
/** Metres from the floor's edge that furniture, and open water, are drawn to. */
const FURNITURE_DEPTH = 2;
const WATER_SEEN = 3;
/** Cells past the floor's edge in which a wall is looked for: a stair may stand a little off its wall. */
const BEYOND = [1, 2, 3];
/** Metres. */
const LEAST_RISER = 0.09;
const SHORTEST = { wall: 0.5, brink: 0.8, step: 0.6 };
/** Square metres: a table, and not a chair. */
const SMALLEST = 0.45;
/** Cells on a side. */
const KNOWN_SQUARE = 4;

type Region = Map<number, Cell>;

export function* outlineOf(map: DepthMap, trail: readonly Vec3[], isDeep?: DepthTest): Work<Outline> {
  const cells = yield* explore(map, trail);
  const storeys = storeysOf(cells);
  const trodden = new Set(trail.map(([, height]) => storeyAt(storeys, height)));
  const plans: StoreyPlan[] = [];
  for (const [index, height] of storeys.entries()) {
    if (!trodden.has(index)) continue;
    const [low, high] = [(storeys[index - 1] ?? -Infinity) + map.step, (storeys[index + 1] ?? Infinity) - map.step];
    const floor: Region = new Map();
    // Stairs are on both of the storeys that they join, and hide the floor beneath them.
    for (const cell of cells) {
      const key = keyOf(cell.column, cell.row);
      if (cell.height > (floor.get(key)?.height ?? low) && cell.height < high) floor.set(key, cell);
    }
    plans.push({ height, ...(yield* planOf(map, floor, isDeep)) });
  }
  return { storeys, plans };
}

/** Whether a point is on the ground that a plan shows, or in the wall beside it. */
export function isOnPlan({ known }: StoreyPlan, [x, , z]: Vec3): boolean {
  const [column, row] = [squareOf(cellOf(x)), squareOf(cellOf(z))];
  return [[0, 0], ...SIDES].some(([across, down]) => known.has(keyOf(column + across, row + down)));
}

const squareOf = (cell: number): number => Math.floor(cell / KNOWN_SQUARE);

function* planOf(map: DepthMap, floor: Region, isDeep: DepthTest | undefined): Work<Omit<StoreyPlan, 'height'>> {
  const ground: Region = new Map(floor);
  const furniture: Region = new Map();
  yield* spread(floor.values(), FURNITURE_DEPTH / CELL, (column, row, { height }) => {
    const [key, cell] = [keyOf(column, row), { column, row, height }];
    const kind = ground.has(key) ? undefined : kindOf(map, cell);
    if (kind !== 'furniture' && kind !== 'cranny') return undefined;
    ground.set(key, cell);
    if (kind === 'furniture') furniture.set(key, cell);
    return cell;
  });
  const [walls, brinks]: Edge[][] = [[], []];
  forEachBorder(ground, (edge, { column, row, height }, [across, down]) => {
    const beyond = BEYOND.map((cells) =>
      kindOf(map, { column: column + across * cells, row: row + down * cells, height }),
    );
    if (beyond.includes('wall')) walls.push(edge);
    else if (beyond[0] === 'drop') brinks.push(edge);
  });
  yield;
  return {
    ground: ringsOf(ground, SMALLEST),
    furniture: ringsOf(furniture, SMALLEST),
    water: isDeep ? ringsOf(yield* deepWater(map, floor, ground, isDeep), SMALLEST) : [],
    walls: linesOf(walls, SHORTEST.wall),
    brinks: linesOf(brinks, SHORTEST.brink),
    steps: linesOf(risersOf(floor), SHORTEST.step),
    known: new Set(Array.from(ground.values(), ({ column, row }) => keyOf(squareOf(column), squareOf(row)))),
  };
}

const fills = (spans: Span[], low: number, high: number): boolean =>
  spans.some(({ bottom, top }) => bottom < high && top > low);

/** What is in a cell, to someone on a floor at its `height`. */
function kindOf(map: DepthMap, cell: Cell): 'floor' | 'cranny' | 'wall' | 'furniture' | 'drop' {
  const floor = floorOf(map, cell);
  if (floor) return floor.isRoomy ? 'floor' : 'cranny';
  const { column, row, height } = cell;
  const spans = texelsOf(map, column, row).flat();
  if (WALL_BANDS.every(([low, high]) => fills(spans, height + low, height + high))) return 'wall';
  return fills(spans, height + LEAST_RISER, height + WALL_BANDS[1][0]) ? 'furniture' : 'drop';
}

/** Flooded floor, and the water that lies beyond a quay. */
function* deepWater(map: DepthMap, floor: Region, ground: Region, isDeep: DepthTest): Work<Region> {
  const isDeepAt = ({ column, row }: Cell, bed: number): boolean => isDeep([column * CELL, bed, row * CELL]);
  const water: Region = new Map([...floor].filter(([, cell]) => isDeepAt(cell, cell.height)));
  yield* spread(ground.values(), WATER_SEEN / CELL, (column, row, { height }) => {
    const [key, cell] = [keyOf(column, row), { column, row, height }];
    if (ground.has(key) || water.has(key) || kindOf(map, cell) !== 'drop') return undefined;
    const below = texelsOf(map, column, row)[0].findLast(({ bottom }) => bottom < height);
    if (!isDeepAt(cell, below?.top ?? -Infinity)) return undefined;
    water.set(key, cell);
    return cell;
  });
  return water;
}

function risersOf(floor: Region): Edge[] {
  const edges: Edge[] = [];
  for (const cell of floor.values()) {
    for (let side = 0; side < SIDES.length; side++) {
      const next = floor.get(keyOf(cell.column + SIDES[side][0], cell.row + SIDES[side][1]));
      if (next && cell.height - next.height >= LEAST_RISER) edges.push(edgeOf(cell, side));
    }
  }
  return edges;
}
