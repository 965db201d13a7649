// Layouts that materials share. They come from world space, so a pattern runs on across patches.
import { smoothstep } from '../../math/scalar';
import { dot } from '../../math/vector';
import type { Texel } from '../material';
import { fraction, hash } from '../noise';

export const isLevel = ({ normal }: Texel): boolean => Math.abs(normal[1]) > 0.75;

/** Metres along and up a wall, or along X and Z of a floor. */
export function planar(texel: Texel): [x: number, y: number] {
  const { position, normal, patch } = texel;
  if (isLevel(texel)) return [position[0], position[2]];
  // On a curve the normal turns, and measuring along it would smear the pattern.
  const isCurved = Math.abs(dot(patch.normals[0], patch.normals[1])) < 0.9999;
  if (isCurved) return [texel.across, position[1]];
  const flatness = Math.sqrt(1 - normal[1] * normal[1]);
  return [(position[0] * normal[2] - position[2] * normal[0]) / flatness, position[1] / flatness];
}

/** One brick, tile or slab, and where a point lies in it. */
export interface Unit {
  column: number;
  row: number;
  /** From 0 to 1: the unit's own. */
  luck: number;
  /** Shares of the unit's width and height. */
  x: number;
  y: number;
  /** Metres to the nearest joint. */
  joint: number;
}

/** Rows of units. `bond` shifts each row by that share of a unit; `random` also varies each row's unit length. */
export function courses(x: number, y: number, width: number, height: number, bond: number | 'random' = 0.5): Unit {
  const row = Math.floor(y / height);
  const length = bond === 'random' ? width * (0.7 + 0.6 * hash(row, 7)) : width;
  const along = x / length + (bond === 'random' ? hash(row, 3) : row * bond);
  const column = Math.floor(along);
  const [shareX, shareY] = [along - column, fraction(y / height)];
  const joint = Math.min(Math.min(shareX, 1 - shareX) * length, Math.min(shareY, 1 - shareY) * height);
  return { column, row, luck: hash(column, row), x: shareX, y: shareY, joint };
}

/** Painted relief: a unit's top edge catches light, and its bottom edge lies in shade. */
export const relief = ({ y }: Unit, strength: number): number =>
  1 + strength * (smoothstep(0.68, 0.9, y) - smoothstep(0.35, 0.08, y));
