// An architect's plan of what the player has seen, read from the depth map.
import { flatLength, type Vec3 } from '../../math/vector';
import type { DepthMap } from '../DepthMap';
import type { Span } from '../floors';
import { CELL, cellOf, keyOf, SIDES, spread, texelsOf, type OutlineCell, type SlicedWork } from './cells';
import { explore, floorOf } from './explore';
import { storeyAt, storeysOf } from './storeys';
import { areaOf, edgeOf, forEachBorder, linesOf, ringsOf, type OutlineEdge, type Polyline } from './trace';

export interface StoreyPlan {
  height: number;
  /** Rings, to be filled even-odd. */
  ground: Polyline[];
  furniture: Polyline[];
  water: Polyline[];
  pillars: Polyline[];
  /** Where the floor ends: at a wall, and at a rail or a drop. Where it only goes on unseen, there is no line. */
  walls: Polyline[];
  brinks: Polyline[];
  steps: Polyline[];
  /** The squares of `KNOWN_SQUARE` that hold any ground. */
  known: Set<number>;
}

export interface Outline {
  /** The heights of all the storeys seen, lowest first; and a plan of each that the player has stood on. */
  storeys: number[];
  plans: StoreyPlan[];
}

export interface Water {
  /** Whether a point is under it. Its height may be -Infinity. */
  covers(point: Vec3): boolean;
  /** Metres. Water no deeper than this over a floor is not drawn. */
  wadeable: number;
}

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
const SHORTEST = { wall: 0.5, brink: 0.8, step: 0.75 };
/** Square metres: a table, and not a chair. */
const SMALLEST = 0.45;
const LARGEST_PILLAR = 1;
/** Cells on a side. */
const KNOWN_SQUARE = 4;

type Region = Map<number, OutlineCell>;

export function* outlineOf(map: DepthMap, trail: readonly Vec3[], water?: Water): SlicedWork<Outline> {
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
    plans.push({ height, ...(yield* planOf(map, floor, low + 2 * map.step, water)) });
  }
  return { storeys, plans };
}

/** Whether a point is on the ground that a plan shows, or in the wall beside it. */
export function isOnPlan({ known }: StoreyPlan, [x, , z]: Vec3): boolean {
  const [column, row] = [squareOf(cellOf(x)), squareOf(cellOf(z))];
  return [[0, 0], ...SIDES].some(([across, down]) => known.has(keyOf(column + across, row + down)));
}

const squareOf = (cell: number): number => Math.floor(cell / KNOWN_SQUARE);

/** Nothing is furnished below `lowest`, where stairs run off the plan. */
function* planOf(
  map: DepthMap,
  floor: Region,
  lowest: number,
  water: Water | undefined,
): SlicedWork<Omit<StoreyPlan, 'height'>> {
  const ground: Region = new Map(floor);
  const furniture: Region = new Map();
  yield* spread(floor.values(), FURNITURE_DEPTH / CELL, (column, row, from) => {
    const { height } = from;
    const [key, cell] = [keyOf(column, row), { column, row, height }];
    const kind = ground.has(key) || height < lowest ? undefined : kindOf(map, cell);
    const isBehindFurniture = kind === 'cranny' && !floor.has(keyOf(from.column, from.row));
    if (kind !== 'furniture' && !isBehindFurniture) return undefined;
    ground.set(key, cell);
    if (kind === 'furniture') furniture.set(key, cell);
    return cell;
  });
  const [walls, brinks]: OutlineEdge[][] = [[], []];
  forEachBorder(ground, (edge, { column, row, height }, [across, down]) => {
    const beyond = BEYOND.map((cells) =>
      kindOf(map, { column: column + across * cells, row: row + down * cells, height }),
    );
    if (beyond.includes('wall')) walls.push(edge);
    else if (beyond[0] === 'drop') brinks.push(edge);
  });
  yield;
  const wallLines = linesOf(walls, SHORTEST.wall);
  return {
    ground: ringsOf(ground, SMALLEST),
    furniture: ringsOf(furniture, SMALLEST),
    water: water ? ringsOf(yield* deepWater(map, floor, ground, water), SMALLEST) : [],
    pillars: wallLines.filter(isPillar),
    walls: wallLines.filter((line) => !isPillar(line)),
    brinks: linesOf(brinks, SHORTEST.brink),
    steps: linesOf(risersOf(floor), SHORTEST.step).filter(isRuled),
    known: new Set(Array.from(ground.values(), ({ column, row }) => keyOf(squareOf(column), squareOf(row)))),
  };
}

const isPillar = (line: Polyline): boolean => line[0].join() === line.at(-1)?.join() && areaOf(line) < LARGEST_PILLAR;

/** A tread or a kerb is made of long strokes, and the edge of a heap of rubbish is not. */
function isRuled(line: Polyline): boolean {
  const strokes = line.slice(1).map(([x, z], at) => flatLength(x - line[at][0], z - line[at][1]));
  return strokes.reduce((sum, stroke) => sum + stroke, 0) >= strokes.length * SHORTEST.step;
}

const fills = (spans: Span[], low: number, high: number): boolean =>
  spans.some(({ bottom, top }) => bottom < high && top > low);

/** What is in a cell, to someone on a floor at its `height`. */
function kindOf(map: DepthMap, cell: OutlineCell): 'floor' | 'cranny' | 'wall' | 'furniture' | 'drop' {
  const floor = floorOf(map, cell);
  if (floor) return floor.isRoomy ? 'floor' : 'cranny';
  const { column, row, height } = cell;
  const spans = texelsOf(map, column, row).flat();
  if (WALL_BANDS.every(([low, high]) => fills(spans, height + low, height + high))) return 'wall';
  return fills(spans, height + LEAST_RISER, height + WALL_BANDS[1][0]) ? 'furniture' : 'drop';
}

/** Flooded floor, and the water that lies beyond a quay. */
function* deepWater(map: DepthMap, floor: Region, ground: Region, water: Water): SlicedWork<Region> {
  const isCovered = ({ column, row }: OutlineCell, height: number): boolean =>
    water.covers([column * CELL, height, row * CELL]);
  const deep: Region = new Map([...floor].filter(([, cell]) => isCovered(cell, cell.height + water.wadeable)));
  yield* spread(ground.values(), WATER_SEEN / CELL, (column, row, { height }) => {
    const [key, cell] = [keyOf(column, row), { column, row, height }];
    if (ground.has(key) || deep.has(key) || kindOf(map, cell) !== 'drop') return undefined;
    const bed = texelsOf(map, column, row)[0].findLast(({ bottom }) => bottom < height);
    if (!isCovered(cell, bed?.top ?? -Infinity)) return undefined;
    deep.set(key, cell);
    return cell;
  });
  return deep;
}

function risersOf(floor: Region): OutlineEdge[] {
  const edges: OutlineEdge[] = [];
  for (const cell of floor.values()) {
    for (let side = 0; side < SIDES.length; side++) {
      const next = floor.get(keyOf(cell.column + SIDES[side][0], cell.row + SIDES[side][1]));
      if (next && cell.height - next.height >= LEAST_RISER) edges.push(edgeOf(cell, side));
    }
  }
  return edges;
}
