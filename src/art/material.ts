import type { Vec3 } from '../math/vector';
import type { Colour } from './colour';
import { toLocal } from './frame';
import type { Patch } from './patch';

/** All that a material knows of the point it paints. */
export interface Texel {
  /** In world space, so that stains run across seams. */
  position: Vec3;
  normal: Vec3;
  /** Metres from the patch's left edge and from its bottom edge. */
  across: number;
  up: number;
  patch: Patch;
  /** From 0 in the open to 1 deep in a corner. */
  occlusion: number;
}

/** The result may stray outside 0 to 1, and may be a shared constant: clamp a copy. */
export type Material = (texel: Texel) => Colour;

/** From 0 to 1. */
export type Mask = (texel: Texel) => number;

/** The texel's position in the axes that its patch was built in. */
export const localPosition = ({ patch, position }: Texel): Vec3 => toLocal(patch.frame, position);

/** Metres to the patch's nearest border. */
export const edgeDistance = ({ across, up, patch }: Texel): number =>
  Math.min(across, patch.width - across, up, patch.height - up);
