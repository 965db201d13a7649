// The kit's one primitive: a grid of points with its own rectangle in the atlas.
import { add, cross, distance, normalise, subtract, type Vec3 } from '../math/vector';
import type { Mask, Material, PaintedPatch, Texel } from './material';
import type { PatchShape } from './PatchShape';

/** How a patch is drawn, lit and collided with. */
export interface Finish {
  /** Texels a metre, as a multiple of the level's own rate. */
  density: number;
  solid: boolean;
  /** It stops bodies, but neither bullets nor sight. */
  shootThrough: boolean;
  twoSided: boolean;
  castsShadow: boolean;
  /** Above 0 it glows: this is the light it is shown in (1 shows its own colour), and it gives off colour times this. */
  emission: number;
  /** A `cutOut` is absent where its opacity is under a half. An `additive` adds colour times opacity, unlit. */
  blend: 'opaque' | 'cutOut' | 'translucent' | 'additive';
  opacity: Mask;
  /** Its border is a real edge, where paint wears and rust starts. */
  edged: boolean;
}

export const PLAIN_FINISH: Finish = {
  density: 1,
  solid: true,
  shootThrough: false,
  twoSided: false,
  castsShadow: true,
  emission: 0,
  blend: 'opaque',
  opacity: () => 1,
  edged: false,
};

export interface Patch extends PaintedPatch, Finish {
  material: Material;
}

const SAME_POINT = 1e-6;
const isSame = (a: Vec3, b: Vec3): boolean => distance(a, b) < SAME_POINT;

export function shapeOf(grid: Vec3[][]): PatchShape {
  const byColumn = grid[0].map((_, column) => grid.map((row) => row[column]));
  const across = runningLengths(byColumn);
  const up = runningLengths(grid);
  const width = across[across.length - 1];
  const height = up[up.length - 1];
  return {
    columns: byColumn.length,
    rows: grid.length,
    points: grid.flat(),
    normals: grid.flatMap((points, row) =>
      points.map((_, column) => normalise(cross(tangent(grid, row, column), tangent(byColumn, column, row)))),
    ),
    us: across.map((metres) => metres / (width || 1)),
    vs: up.map((metres) => metres / (height || 1)),
    width,
    height,
  };
}

/** The distance to each line from the first, by the widest gap between neighbours. */
function runningLengths(lines: Vec3[][]): number[] {
  let total = 0;
  return lines.map((line, index) =>
    index === 0 ? 0 : (total += Math.max(...line.map((point, along) => distance(point, lines[index - 1][along])))),
  );
}

function tangent(lines: Vec3[][], lineIndex: number, along: number): Vec3 {
  let line = lines[lineIndex];
  const last = line.length - 1;
  // A line shrunk to a point, such as a lathe's pole, borrows its neighbour's direction.
  const isPole = line.every((point) => isSame(point, line[0]));
  if (isPole) line = lines[lineIndex === 0 ? 1 : lineIndex - 1];
  const isRing = last > 2 && isSame(line[0], line[last]);
  const before = along > 0 ? line[along - 1] : isRing ? line[last - 1] : line[along];
  const after = along < last ? line[along + 1] : isRing ? line[1] : line[along];
  return add(normalise(subtract(after, line[along])), normalise(subtract(line[along], before)));
}

/** Which pair of rising stops a value lies between. A repeated stop is skipped. */
export function spanAt(stops: number[], value: number): number {
  let span = 0;
  while (span < stops.length - 2 && (value > stops[span + 1] || stops[span + 1] === stops[span])) span++;
  return span;
}

const shareOf = (stops: number[], span: number, value: number): number =>
  (value - stops[span]) / (stops[span + 1] - stops[span] || 1);

/** The point of a patch at `u`, `v` (0 to 1). It lies exactly on the triangles of `triangleIndices`. */
export function sample(patch: Patch, u: number, v: number, occlusion = 0): Texel {
  const column = spanAt(patch.us, u);
  const row = spanAt(patch.vs, v);
  const right = shareOf(patch.us, column, u);
  const up = shareOf(patch.vs, row, v);
  const first = row * patch.columns + column;
  const last = first + patch.columns + 1;
  const middle = right > up ? first + 1 : last - 1;
  const firstWeight = 1 - Math.max(right, up);
  const lastWeight = Math.min(right, up);
  return {
    position: weighed(patch.points[first], patch.points[middle], patch.points[last], firstWeight, lastWeight),
    normal: normalise(
      weighed(patch.normals[first], patch.normals[middle], patch.normals[last], firstWeight, lastWeight),
    ),
    across: u * patch.width,
    up: v * patch.height,
    patch,
    occlusion,
  };
}

function weighed(a: Vec3, b: Vec3, c: Vec3, aWeight: number, cWeight: number): Vec3 {
  const bWeight = 1 - aWeight - cWeight;
  return [
    a[0] * aWeight + b[0] * bWeight + c[0] * cWeight,
    a[1] * aWeight + b[1] * bWeight + c[1] * cWeight,
    a[2] * aWeight + b[2] * bWeight + c[2] * cWeight,
  ];
}

/** Three indices into `points` for each triangle, counter-clockwise, without the empty ones at creases and poles. */
export function triangleIndices({ columns, rows, points }: PatchShape): number[] {
  const indices: number[] = [];
  const keep = (a: number, b: number, c: number): void => {
    const isEmpty = isSame(points[a], points[b]) || isSame(points[b], points[c]) || isSame(points[c], points[a]);
    if (!isEmpty) indices.push(a, b, c);
  };
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      const first = row * columns + column;
      const last = first + columns + 1;
      keep(first, first + 1, last);
      keep(first, last, last - 1);
    }
  }
  return indices;
}
