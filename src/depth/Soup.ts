import type { Vec3 } from '../math/vector';
import { MAX_DISTANCE_FROM_ORIGIN, MAX_EXTENT, MAX_TRIANGLES, scaleHint, UnbakeableError } from './limits';
import { MAX_SLOPE } from './measures';
import type { MeshPart } from './MeshPart';

/** Solid triangles with no shared vertices and no trust in their winding. */
export interface Soup {
  readonly count: number;
  /** Nine numbers a triangle. */
  readonly corners: Float32Array;
  /** GENTLE and OPENWORK, for each triangle. */
  readonly kinds: Uint8Array;
  readonly low: Vec3;
  readonly high: Vec3;
}

/** Level enough to stand on. */
export const GENTLE = 1;
/** Stops bodies only. */
export const OPENWORK = 2;

export const TRIANGLE_FLOATS = 9;
const LEAST_DOUBLE_AREA = 1e-10;

export function soupOf(parts: readonly MeshPart[]): Soup {
  const solids = parts.filter((part) => part.solid);
  const total = solids.reduce((sum, part) => sum + Math.floor(part.indices.length / 3), 0);
  if (total > MAX_TRIANGLES) throw new UnbakeableError(`it has ${total} triangles; the limit is ${MAX_TRIANGLES}`);
  const corners = new Float32Array(total * TRIANGLE_FLOATS);
  const kinds = new Uint8Array(total);
  let count = 0;
  for (const { name, positions, indices, shootThrough } of solids) {
    for (let index = 0; index + 2 < indices.length; index += 3) {
      const at = count * TRIANGLE_FLOATS;
      for (let float = 0; float < TRIANGLE_FLOATS; float++) {
        corners[at + float] = positions[indices[index + Math.floor(float / 3)] * 3 + (float % 3)];
        if (!Number.isFinite(corners[at + float])) {
          throw new UnbakeableError(`"${name}" has a vertex that is missing, infinite or not a number (NaN)`);
        }
      }
      const slope = slopeOf(corners, at);
      if (slope !== undefined) kinds[count++] = (slope <= MAX_SLOPE ? GENTLE : 0) | (shootThrough ? OPENWORK : 0);
    }
  }
  return { count, corners, kinds, ...checkedBounds(corners.subarray(0, count * TRIANGLE_FLOATS)) };
}

/** The triangle's normal by its winding; its length is twice the area. */
export function normalOf(corners: Float32Array, at: number): Vec3 {
  const ux = corners[at + 3] - corners[at];
  const uy = corners[at + 4] - corners[at + 1];
  const uz = corners[at + 5] - corners[at + 2];
  const vx = corners[at + 6] - corners[at];
  const vy = corners[at + 7] - corners[at + 1];
  const vz = corners[at + 8] - corners[at + 2];
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
}

/** The least of a triangle's three values on one axis. `at` is the index of the first. */
export const leastOf = (corners: Float32Array, at: number): number =>
  Math.min(corners[at], corners[at + 3], corners[at + 6]);

export const greatestOf = (corners: Float32Array, at: number): number =>
  Math.max(corners[at], corners[at + 3], corners[at + 6]);

/** Rise over run, or nothing for a triangle with no area. */
function slopeOf(corners: Float32Array, at: number): number | undefined {
  const normal = normalOf(corners, at);
  const sideways = Math.sqrt(normal[0] * normal[0] + normal[2] * normal[2]);
  const upward = Math.abs(normal[1]);
  return sideways + upward < LEAST_DOUBLE_AREA ? undefined : sideways / upward;
}

function checkedBounds(corners: Float32Array): { low: Vec3; high: Vec3 } {
  if (corners.length === 0) return { low: [0, 0, 0], high: [0, 0, 0] };
  const low: Vec3 = [Infinity, Infinity, Infinity];
  const high: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let float = 0; float < corners.length; float++) {
    const axis = float % 3;
    if (corners[float] < low[axis]) low[axis] = corners[float];
    if (corners[float] > high[axis]) high[axis] = corners[float];
  }
  const extent = Math.max(high[0] - low[0], high[1] - low[1], high[2] - low[2]);
  if (extent > MAX_EXTENT) {
    throw new UnbakeableError(
      `it is ${Math.round(extent)} m across; the limit is ${MAX_EXTENT} m. ${scaleHint(extent)}`,
    );
  }
  const farthest = Math.max(...low.map(Math.abs), ...high.map(Math.abs));
  if (farthest > MAX_DISTANCE_FROM_ORIGIN) {
    throw new UnbakeableError(
      `it lies ${Math.round(farthest)} m from the origin; the limit is ${MAX_DISTANCE_FROM_ORIGIN} m`,
    );
  }
  return { low, high };
}
