import type { Vec3 } from '../math/vector';
import type { Colour } from './colour';
import { toLocal, type Frame } from './frame';
import type { PatchShape } from './PatchShape';

/** All that a material knows of the patch that it is on. */
export interface PaintedPatch extends PatchShape {
  /** From 0 to 1, so that no two planks look alike. */
  seed: number;
  /** The axes it was built in. */
  frame: Frame;
  density: number;
  edged: boolean;
}

/** All that a material knows of the point it paints. */
export interface Texel {
  /** In world space, so that stains run across seams. */
  position: Vec3;
  normal: Vec3;
  /** Metres from the patch's left edge and from its bottom edge. */
  across: number;
  up: number;
  patch: PaintedPatch;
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
