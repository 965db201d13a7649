/** Room for a triangle cut by a few planes. */
export const newPolygon = (): Float64Array => new Float64Array(8 * 3);

const halfCut = newPolygon();

/** The axis (0 to 2) and range that `clipToSlab` keeps. An object, so that no number is boxed on the way. */
export interface ClipSlab {
  axis: number;
  low: number;
  high: number;
}

/** Writes the part of the triangle at `corners[at]` that lies in the slab, and returns how many corners it has. */
export function clipToSlab(corners: Float64Array, at: number, slab: ClipSlab, polygon: Float64Array): number {
  return keepSide(halfCut, 0, keepSide(corners, at, 3, slab, 1, halfCut), slab, -1, polygon);
}

function keepSide(
  from: Float64Array,
  at: number,
  count: number,
  slab: ClipSlab,
  side: number,
  to: Float64Array,
): number {
  if (count === 0) return 0;
  const { axis } = slab;
  const limit = side > 0 ? slab.low : slab.high;
  let out = 0;
  let previous = at + (count - 1) * 3;
  for (let corner = at; corner < at + count * 3; previous = corner, corner += 3) {
    const before = (from[previous + axis] - limit) * side;
    const now = (from[corner + axis] - limit) * side;
    if (before * now < 0) {
      const share = before / (before - now);
      for (let k = 0; k < 3; k++) to[out++] = from[previous + k] + (from[corner + k] - from[previous + k]) * share;
    }
    if (now >= 0) for (let k = 0; k < 3; k++) to[out++] = from[corner + k];
  }
  return out / 3;
}
