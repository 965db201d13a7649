// Stage 1. Conservative: a triangle marks every texel it touches, so a wall with no thickness is seen from above.
import { TEXELS_PER_METRE } from '../measures';
import { GENTLE, OPENWORK, TRIANGLE_FLOATS, type Soup } from '../Soup';
import { HEIGHT_UNITS } from '../Tile';
import { NONE, SIDE, type Canvas } from './Canvas';
import { clipToSlab, newPolygon, type ClipSlab } from './clip';

/** Neither a fragment nor NONE. */
const NO_LIST = -2;

const strip = newPolygon();
const rowSlab: ClipSlab = { axis: 2, low: 0.5, high: 0.5 };
const lowest = new Float64Array(SIDE);
const highest = new Float64Array(SIDE);

export function rasterise(canvas: Canvas, soup: Soup, triangle: number): void {
  const source = soup.corners;
  const from = triangle * TRIANGLE_FLOATS;
  const ax = source[from] * TEXELS_PER_METRE - canvas.left;
  const bx = source[from + 3] * TEXELS_PER_METRE - canvas.left;
  const cx = source[from + 6] * TEXELS_PER_METRE - canvas.left;
  if (Math.max(ax, bx, cx) < 0 || Math.min(ax, bx, cx) >= SIDE) return;
  const az = source[from + 2] * TEXELS_PER_METRE - canvas.back;
  const bz = source[from + 5] * TEXELS_PER_METRE - canvas.back;
  const cz = source[from + 8] * TEXELS_PER_METRE - canvas.back;
  const firstRow = Math.floor(Math.min(az, bz, cz));
  const lastRow = Math.max(firstRow, Math.ceil(Math.max(az, bz, cz)) - 1);
  if (lastRow < 0 || firstRow >= SIDE) return;

  const at = canvas.triangles.add();
  const { corners } = canvas.triangles;
  for (let corner = 0; corner < TRIANGLE_FLOATS; corner += 3) {
    corners[at + corner] = source[from + corner] * TEXELS_PER_METRE - canvas.left;
    // No finer than a tile stores it, so that a floor with an exporter's rounding noise in it counts as level.
    corners[at + corner + 1] = Math.round(source[from + corner + 1] * HEIGHT_UNITS) / HEIGHT_UNITS;
    corners[at + corner + 2] = source[from + corner + 2] * TEXELS_PER_METRE - canvas.back;
  }
  for (let row = Math.max(0, firstRow); row <= lastRow && row < SIDE; row++) {
    rowSlab.low = row;
    rowSlab.high = row + 1;
    const count = clipToSlab(corners, at, rowSlab, strip);
    if (count > 0) drawStrip(canvas, row, count, at, soup.kinds[triangle]);
  }
}

function drawStrip({ fragments }: Canvas, row: number, count: number, triangle: number, kind: number): void {
  let left = Infinity;
  let right = -Infinity;
  let isLevel = true;
  for (let corner = 0; corner < count * 3; corner += 3) {
    if (strip[corner] < left) left = strip[corner];
    if (strip[corner] > right) right = strip[corner];
    if (strip[corner + 1] !== strip[1]) isLevel = false;
  }
  const first = Math.max(0, Math.floor(left));
  const last = Math.min(SIDE - 1, Math.max(Math.floor(left), Math.ceil(right) - 1));
  if (first > last) return;
  if (!isLevel) measureColumns(count, first, last);
  fragments.reserve(SIDE);
  const { head, next, bottom, top, kind: kinds, triangle: triangles } = fragments;
  const height = strip[1];
  let fragment = fragments.count - 1;
  let lastCovered = NO_LIST;
  for (let column = first, texel = row * SIDE + first; column <= last; column++, texel++) {
    const covered = head[texel];
    // A level strip over one list makes one list, so a plain floor costs a write a texel.
    if (!isLevel || covered !== lastCovered) {
      next[++fragment] = lastCovered = covered;
      bottom[fragment] = isLevel ? height : lowest[column];
      top[fragment] = isLevel ? height : highest[column];
      kinds[fragment] = kind;
      triangles[fragment] = triangle;
    }
    head[texel] = fragment;
  }
  fragments.count = fragment + 1;
}

/** One level fragment that belongs to no triangle. */
export function drawFilling({ fragments }: Canvas, texel: number, height: number): void {
  fragments.reserve(1);
  const fragment = fragments.count++;
  fragments.next[fragment] = fragments.head[texel];
  fragments.head[texel] = fragment;
  fragments.bottom[fragment] = fragments.top[fragment] = height;
  fragments.kind[fragment] = GENTLE | OPENWORK;
  fragments.triangle[fragment] = NONE;
}

/** The strip is convex, so its heights in a column are bounded by where its edges enter and leave that column. */
function measureColumns(count: number, first: number, last: number): void {
  for (let column = first; column <= last; column++) {
    lowest[column] = Infinity;
    highest[column] = -Infinity;
  }
  for (let corner = 0, previous = (count - 1) * 3; corner < count * 3; previous = corner, corner += 3) {
    const start = strip[previous] <= strip[corner] ? previous : corner;
    const end = previous + corner - start;
    const startX = strip[start];
    const startY = strip[start + 1];
    const endX = strip[end];
    const slope = endX > startX ? (strip[end + 1] - startY) / (endX - startX) : 0;
    const lastColumn = Math.min(last, Math.floor(endX));
    for (let column = Math.max(first, Math.ceil(startX) - 1); column <= lastColumn; column++) {
      const entering = column <= startX ? startY : startY + (column - startX) * slope;
      const leaving = column + 1 >= endX ? strip[end + 1] : startY + (column + 1 - startX) * slope;
      const low = entering < leaving ? entering : leaving;
      const high = entering < leaving ? leaving : entering;
      if (low < lowest[column]) lowest[column] = low;
      if (high > highest[column]) highest[column] = high;
    }
  }
}
