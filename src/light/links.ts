// How a lightmap texel stands to those right of it and below it.

/** The texel is on a surface, and not buried. */
export const OPEN = 1;
/** It sees its neighbour and faces the same way. */
export const JOINED_RIGHT = 2;
export const JOINED_DOWN = 4;
/** Something thinner than a texel stands between it and its neighbour. */
export const WALL_RIGHT = 8;
export const WALL_DOWN = 16;
