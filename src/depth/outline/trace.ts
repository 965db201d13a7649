// From the edges of cells to a draughtsman's lines.
import { distanceToSegment } from '../../math/segment';
import { CELL, keyOf, SIDES, type OutlineCell } from './cells';

export type Point = [x: number, z: number];
/** In metres. One that is closed ends where it began. */
export type Polyline = Point[];

/** One side of a cell, between two corners of the grid. */
export type OutlineEdge = [from: Point, to: Point];

/** Cells by which a line may stray: just enough to straighten any slant's staircase. */
const TOLERANCE = 1.3;
/** Cells: the most that such a stroke is out, and its least length for each of them. */
const RULED = { aside: 2, along: 4 };
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Clockwise round the cell, so that a region's edges join head to tail. */
export function edgeOf({ column, row }: OutlineCell, side: number): OutlineEdge {
  const [from, to] = [CORNERS[side], CORNERS[(side + 1) % CORNERS.length]];
  return [
    [column + from[0], row + from[1]],
    [column + to[0], row + to[1]],
  ];
}

/** Calls back for each side of a region's cells that faces out of it. */
export function forEachBorder(
  region: ReadonlyMap<number, OutlineCell>,
  visit: (edge: OutlineEdge, inside: OutlineCell, outward: (typeof SIDES)[number]) => void,
): void {
  for (const cell of region.values()) {
    for (let side = 0; side < SIDES.length; side++) {
      const outward = SIDES[side];
      if (!region.has(keyOf(cell.column + outward[0], cell.row + outward[1]))) visit(edgeOf(cell, side), cell, outward);
    }
  }
}

/** Islands and holes of less than `smallest` square metres are left out. */
export function ringsOf(region: ReadonlyMap<number, OutlineCell>, smallest: number): Polyline[] {
  const edges: OutlineEdge[] = [];
  forEachBorder(region, (edge) => edges.push(edge));
  return linesOf(edges, 0).filter((ring) => areaOf(ring) >= smallest);
}

export const areaOf = (ring: Polyline): number =>
  Math.abs(ring.slice(1).reduce((sum, [x, z], at) => sum + ring[at][0] * z - x * ring[at][1], 0)) / 2;

/** Joins edges head to tail and straightens them. Lines of less than `shortest` metres are specks, and are left out. */
export function linesOf(edges: readonly OutlineEdge[], shortest: number): Polyline[] {
  const leaving = new Map<number, Point[]>();
  for (const [from, to] of edges) leaving.set(keyOf(...from), [...(leaving.get(keyOf(...from)) ?? []), to]);
  const ends = new Set(edges.map(([, to]) => keyOf(...to)));
  const follow = (start: Point): Point[] => {
    const chain = [start];
    for (let next = leaving.get(keyOf(...start))?.pop(); next; next = leaving.get(keyOf(...next))?.pop())
      chain.push(next);
    return chain;
  };
  const starts = edges.map(([from]) => from);
  // Open lines are followed from their heads. A ring is cut at its first corner, so that the cut leaves no kink.
  const chains = [
    ...starts.filter((point) => !ends.has(keyOf(...point))).map(follow),
    ...starts.sort((a, b) => a[0] + a[1] - b[0] - b[1]).map(follow),
  ];
  return chains
    .filter((chain) => chain.length > 1 && (chain.length - 1) * CELL >= shortest)
    .map((chain) => straightened(chain).map(([column, row]) => [column * CELL, row * CELL]));
}

/** Douglas and Peucker's method: keep the point farthest from the chord, until none is far. */
function straightened(chain: Point[]): Point[] {
  const kept = new Set([0, chain.length - 1]);
  const pending = [[0, chain.length - 1]];
  for (let range = pending.pop(); range; range = pending.pop()) {
    const [first, last] = range;
    let [farthest, most] = [first, TOLERANCE];
    for (let at = first + 1; at < last; at++) {
      const away = distanceToSegment(...chain[at], chain[first], chain[last]);
      if (away > most) [farthest, most] = [at, away];
    }
    if (farthest === first) continue;
    kept.add(farthest);
    pending.push([first, farthest], [farthest, last]);
  }
  return squared(
    chain,
    [...kept].sort((a, b) => a - b),
  );
}

/** A long stroke that is all but along an axis is ruled along it, where most of its edges lie. */
function squared(chain: Point[], corners: number[]): Point[] {
  const line = corners.map((at): Point => [...chain[at]]);
  if (chain[0].join() === chain[chain.length - 1].join()) line[line.length - 1] = line[0];
  for (let end = 1; end < line.length; end++) {
    const [from, to] = [chain[corners[end - 1]], chain[corners[end]]];
    for (const axis of [0, 1]) {
      const [aside, along] = [Math.abs(to[axis] - from[axis]), Math.abs(to[1 - axis] - from[1 - axis])];
      if (aside > RULED.aside || along < RULED.along * Math.max(1, aside)) continue;
      const run = chain.slice(corners[end - 1], corners[end] + 1).map((point) => point[axis]);
      line[end - 1][axis] = line[end][axis] = run.sort((a, b) => a - b)[run.length >> 1];
    }
  }
  return line;
}
