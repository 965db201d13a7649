// The light that falls on whatever moves: a grid of ambient cubes. The renderer imports this, so it stays small.
import { clamp } from '../math/scalar';
import type { Vec3 } from '../math/vector';

/** A cube is red, green and blue for a surface facing each of these ways, on the lightmap's curve. */
export const CUBE_NORMALS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];
export const CUBE_FACES = 6;
export const CUBE_LENGTH = CUBE_FACES * 3;

/** A probe is its cube, then how far it sees along the same six axes, in 255ths of the spacing. */
export const PROBE_BYTES = CUBE_LENGTH + CUBE_FACES;
export const UNOBSTRUCTED = 255;

/** A probe fades out over this much of the spacing behind a wall, so that passing a corner does not pop. */
const FADE = 0.25;
/** What a hidden probe still counts for, and the level's mean: each matters only when there is nothing better. */
const HIDDEN_WEIGHT = 1e-4;
const MEAN_WEIGHT = 1e-9;

export interface ProbeLayout {
  origin: Vec3;
  /** Metres between neighbours. */
  spacing: number;
  /** Grid points along each axis; X varies fastest, then Y. */
  counts: Vec3;
}

/** As a built level's scene extras hold it. Points inside walls or far above any floor have no probe. */
export interface EncodedProbes extends ProbeLayout {
  /** Base64: a bit for each grid point that has a probe, lowest bit first. */
  present: string;
  /** Base64: those probes, in order. */
  data: string;
}

export interface ProbeGrid extends ProbeLayout {
  /** Where each grid point's probe starts in `data`, or -1. */
  offsets: Int32Array;
  data: Uint8Array;
  mean: Float32Array;
}

const toBase64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** `points` are the grid points that have a probe, ascending. */
export function encodeProbes(layout: ProbeLayout, points: readonly number[], data: Uint8Array): EncodedProbes {
  const { origin, spacing, counts } = layout;
  const present = new Uint8Array(Math.ceil((counts[0] * counts[1] * counts[2]) / 8));
  for (const point of points) present[point >> 3] |= 1 << (point & 7);
  return { origin, spacing, counts, present: toBase64(present), data: toBase64(data) };
}

export function decodeProbes({ origin, spacing, counts, ...encoded }: EncodedProbes): ProbeGrid {
  const present = fromBase64(encoded.present);
  const data = fromBase64(encoded.data);
  const points = counts[0] * counts[1] * counts[2];
  if (present.length !== Math.ceil(points / 8)) throw new RangeError('the probe grid does not match its counts');

  const offsets = new Int32Array(points).fill(-1);
  let end = 0;
  for (let point = 0; point < points; point++) {
    if ((present[point >> 3] & (1 << (point & 7))) === 0) continue;
    offsets[point] = end;
    end += PROBE_BYTES;
  }
  if (end !== data.length) throw new RangeError('the probe grid does not match its data');

  const mean = new Float32Array(CUBE_LENGTH);
  for (let offset = 0; offset < end; offset += PROBE_BYTES) {
    for (let i = 0; i < CUBE_LENGTH; i++) mean[i] += (data[offset + i] * PROBE_BYTES) / end;
  }
  return { origin, spacing, counts, offsets, data, mean };
}

/** Writes the cube at a point into `cube`, from 0 to 1, blending the probes that can see it. Allocates nothing. */
export function sampleProbes(grid: ProbeGrid, x: number, y: number, z: number, cube: Float32Array): void {
  const { origin, spacing, counts, offsets, data, mean } = grid;
  const gridX = clamp((x - origin[0]) / spacing, 0, counts[0] - 1);
  const gridY = clamp((y - origin[1]) / spacing, 0, counts[1] - 1);
  const gridZ = clamp((z - origin[2]) / spacing, 0, counts[2] - 1);

  let total = MEAN_WEIGHT;
  for (let i = 0; i < CUBE_LENGTH; i++) cube[i] = mean[i] * MEAN_WEIGHT;
  for (let corner = 0; corner < 8; corner++) {
    const column = Math.floor(gridX) + (corner & 1);
    const layer = Math.floor(gridY) + ((corner >> 1) & 1);
    const row = Math.floor(gridZ) + (corner >> 2);
    const nearness = (1 - Math.abs(gridX - column)) * (1 - Math.abs(gridY - layer)) * (1 - Math.abs(gridZ - row));
    const offset = nearness > 0 ? offsets[column + counts[0] * (layer + counts[1] * row)] : -1;
    if (offset < 0) continue;

    // The walls that the probe sees along the three axes span a plane; 1 is on it, and more is behind it.
    const sight = offset + CUBE_LENGTH;
    const depth =
      shareOfSight(data, sight, gridX - column) +
      shareOfSight(data, sight + 2, gridY - layer) +
      shareOfSight(data, sight + 4, gridZ - row);
    const weight = nearness * clamp(1 - (depth - 1) / FADE, HIDDEN_WEIGHT, 1);
    for (let i = 0; i < CUBE_LENGTH; i++) cube[i] += data[offset + i] * weight;
    total += weight;
  }
  for (let i = 0; i < CUBE_LENGTH; i++) cube[i] /= total * 255;
}

function shareOfSight(data: Uint8Array, axis: number, offset: number): number {
  const sight = data[offset < 0 ? axis + 1 : axis];
  return sight === UNOBSTRUCTED ? 0 : (Math.abs(offset) * UNOBSTRUCTED) / (sight + 1);
}
