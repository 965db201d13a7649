// How the tree lies in memory, in bytes. Everything is in fours, one to a lane of a 128-bit vector.

export const LANES = 4;
export const VECTOR = 16;

/** A node: its children's boxes as vectors of low x, y, z, then high x, y, z, and then where each child is. */
export const NODE = { low: 0, high: 3 * VECTOR, children: 6 * VECTOR, size: 7 * VECTOR };

/** A leaf: triangles as a corner and the two edges from it, what to add to a hit on each one's back, and their numbers. */
export const LEAF = {
  corner: 0,
  edgeU: 3 * VECTOR,
  edgeV: 6 * VECTOR,
  backHandicap: 9 * VECTOR,
  triangles: 10 * VECTOR,
  size: 11 * VECTOR,
};

/** Added to where a child is, if it is a leaf. */
export const IS_LEAF = 1;

/** The kernel's memory: what it found, its stack, and the tree. */
export const MEMORY = { distance: 0, u: 4, v: 8, facing: 12, scratch: 16, stack: 96, tree: 4096 };

/** No tree is deeper, so three children a level fit the stack. */
export const MAX_DEPTH = 80;
