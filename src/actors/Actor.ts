import { cos, sin } from '../math/angle';
import { flatLength } from '../math/vector';
import type { Actor } from '../schema/actors';

export type { Actor };

/** Metres above the feet. */
export const EYE_HEIGHT = 1.55;
export const CHEST_HEIGHT = 1.3;
export const WAIST_HEIGHT = 1;

export const isAlive = (actor: Actor): boolean => actor.health > 0;

export function setStride(actor: Actor, heading: number, metres: number): void {
  actor.strideX = sin(heading) * metres;
  actor.strideZ = cos(heading) * metres;
}

/** Each tick takes this share of what is left of a shove, up to the longest stride, in metres. */
const SHOVE = { share: 0.2, longestStride: 0.1 };

export function shove(actor: Actor, heading: number, metres: number): void {
  actor.shoveX = sin(heading) * metres;
  actor.shoveZ = cos(heading) * metres;
}

/** A shove is walked like any stride, so it stops at walls and at other bodies. */
export function giveWay(actor: Actor): void {
  const left = flatLength(actor.shoveX, actor.shoveZ);
  if (left === 0) return;
  const share = Math.min(SHOVE.share, SHOVE.longestStride / left);
  actor.strideX = actor.shoveX * share;
  actor.strideZ = actor.shoveZ * share;
  actor.shoveX -= actor.strideX;
  actor.shoveZ -= actor.strideZ;
}
