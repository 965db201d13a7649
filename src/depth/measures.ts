/** The one body that the map is baked for, in metres. */
export const BODY_RADIUS = 0.3;
export const BODY_HEIGHT = 1.7;
export const DEFAULT_STEP = 0.35;

/** Rise over run of the steepest floor: the tangent of 50 degrees, and a little for rounding. */
export const MAX_SLOPE = 1.192;

export const TEXELS_PER_METRE = 20;
export const TEXEL = 1 / TEXELS_PER_METRE;

/** A tile is 32 texels, or 1.6 m, on a side. */
export const TILE_SHIFT = 5;
export const TILE_TEXELS = 1 << TILE_SHIFT;
export const TILE_MASK = TILE_TEXELS - 1;

/** A floor texel records its nearest obstacle within this many texels: a body's radius and a margin. */
export const REACH_TEXELS = 7.5;

/** A tile is baked with this many texels round it, so that it needs nothing from its neighbours. */
export const APRON_TEXELS = 9;

export const texelOf = (metres: number): number => Math.floor(metres * TEXELS_PER_METRE);
export const texelCentre = (texel: number): number => (texel + 0.5) * TEXEL;
