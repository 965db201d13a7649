import type { Vec3 } from '../math/vector';

/** Seen from the front, columns run to the right and rows run up. A repeated row or column is a crease. */
export interface PatchShape {
  columns: number;
  rows: number;
  /** Row by row, in world space. */
  points: Vec3[];
  normals: Vec3[];
  /** Where each column and each row lies in the patch's rectangle, from 0 to 1. */
  us: number[];
  vs: number[];
  /** The rectangle's size in metres. */
  width: number;
  height: number;
}
