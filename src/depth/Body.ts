import type { Vec3 } from '../math/vector';

/** Anything that walks on the depth map. */
export interface Body {
  /** Its feet. */
  position: Vec3;
  /** The move that it wants this tick, in metres. */
  strideX: number;
  strideZ: number;
  /** The anti-vector: what the map added to its last move to keep it clear. */
  pushX: number;
  pushZ: number;
  /** Metres a second; 0 while it stands. */
  fallSpeed: number;
}

export const bodyAt = (position: Vec3): Body => ({
  position: [...position],
  strideX: 0,
  strideZ: 0,
  pushX: 0,
  pushZ: 0,
  fallSpeed: 0,
});
