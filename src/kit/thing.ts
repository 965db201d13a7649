import type { Vec3 } from '../math/vector';
import type { Builder } from './Builder';

/** All that is built above the hinge swings back about it, in the model's clip "open". The hinge lies along X. */
export interface Lid {
  hinge: Vec3;
  degrees: number;
}

/** Something that the game moves, built about the middle of its base with its front to +Z. */
export interface ItemRecipe {
  build: (builder: Builder) => void;
  texelsPerMetre: number;
  lid?: Lid;
}

export type Things = Readonly<Record<string, ItemRecipe>>;
