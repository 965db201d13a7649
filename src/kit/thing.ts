import type { Quaternion } from '../math/quaternion';
import type { Vec3 } from '../math/vector';
import type { Builder } from './Builder';

/** All that is built above the hinge swings back about it, in the model's clip "open". The hinge lies along X. */
export interface Lid {
  hinge: Vec3;
  degrees: number;
}

/** Up to three bones that move in one clip. What they do not weigh stays still. Times run from 0 to 1. */
export interface Joints {
  clip: { name: string; seconds: number; loops?: boolean };
  bones: {
    name: string;
    parent?: string;
    pivot: Vec3;
    weightAt: (point: Vec3) => number;
    turnAt?: (time: number) => Quaternion;
    shiftAt?: (time: number) => Vec3;
  }[];
}

/** Something that the game moves, built about the middle of its base with its front to +Z. */
export interface ItemRecipe {
  build: (builder: Builder) => void;
  texelsPerMetre: number;
  lid?: Lid;
  joints?: Joints;
}

export type Things = Readonly<Record<string, ItemRecipe>>;
