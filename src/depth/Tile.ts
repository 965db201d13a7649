import { TILE_MASK, TILE_SHIFT, TILE_TEXELS } from './measures';

/** A square of the baked map. Each texel holds its solid spans, lowest first. */
export interface Tile {
  /** Texel `t` owns the spans from `first[t]` up to `first[t + 1]`. */
  readonly first: Uint16Array;
  /** Three words a span: TOP, BOTTOM and TRAITS. */
  readonly spans: Int32Array;
}

export const SPAN_WORDS = 3;
export const TOP = 0;
export const BOTTOM = 1;
export const TRAITS = 2;

/** Heights are stored in tenths of a millimetre. */
export const HEIGHT_UNITS = 10_000;

// A span's traits are four flags, then the offset from the texel's centre to the nearest obstacle.
export const FLOOR = 1;
export const SHOOT_THROUGH = 2;
export const NEAR_OBSTACLE = 4;
/** The obstacle's nearest point is a corner or a pole, and not part of a straight run. */
export const CORNER = 8;

const FLAG_BITS = 4;
const OFFSET_BITS = 13;
const OFFSET_MASK = (1 << OFFSET_BITS) - 1;
const OFFSET_BIAS = 1 << (OFFSET_BITS - 1);
/** Steps of an offset in one texel. */
export const OFFSET_UNITS = 512;

/** Takes texels. The word stays within 30 bits, which JavaScript engines pass without allocating. */
export const packOffset = (x: number, z: number): number =>
  ((Math.round(x * OFFSET_UNITS) + OFFSET_BIAS) << FLAG_BITS) |
  ((Math.round(z * OFFSET_UNITS) + OFFSET_BIAS) << (FLAG_BITS + OFFSET_BITS));

export const offsetX = (traits: number): number => ((traits >> FLAG_BITS) & OFFSET_MASK) - OFFSET_BIAS;
export const offsetZ = (traits: number): number => (traits >> (FLAG_BITS + OFFSET_BITS)) - OFFSET_BIAS;

/** Where a texel of the whole map lies in its tile's `first`. */
export const texelInTile = (column: number, row: number): number =>
  ((row & TILE_MASK) << TILE_SHIFT) | (column & TILE_MASK);

/** Shared by every tile that holds nothing. */
export const EMPTY_TILE: Tile = { first: new Uint16Array(TILE_TEXELS * TILE_TEXELS + 1), spans: new Int32Array(0) };

export const tileBytes = (tile: Tile): number =>
  tile === EMPTY_TILE ? 0 : tile.first.byteLength + tile.spans.byteLength;
