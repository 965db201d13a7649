// A maker's picture, repeated over a floor, wall or ceiling.
import { wrapIndex } from '../../math/scalar';
import { mix } from '../../math/vector';
import type { Colour } from '../colour';
import type { Texel } from '../material';
import { isLevel, planar } from './pattern';

export interface Print {
  width: number;
  height: number;
  /** Red, green and blue, row by row from the top. */
  colours: Uint8Array;
  /** Metres across and up one copy. */
  size: [number, number];
}

/** By the style that names each. */
export type Pictures = ReadonlyMap<string, Print>;

export const NO_PICTURES: Pictures = new Map();

/** It is never mirrored: its top is to the north on a floor or ceiling. On a wall it stands on the floor, `height` below. */
export function printed(
  { width, height: rows, colours, size }: Print,
  texel: Texel,
  height = texel.position[1],
): Colour {
  const [along, south] = planar(texel);
  const isCeiling = isLevel(texel) && texel.normal[1] < 0;
  const x = ((isCeiling ? -along : along) / size[0]) * width - 0.5;
  const y = ((isLevel(texel) ? south : -height) / size[1]) * rows - 0.5;
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const pixel = (across: number, down: number): Colour => {
    const at = (wrapIndex(top + down, rows) * width + wrapIndex(left + across, width)) * 3;
    return [colours[at] / 255, colours[at + 1] / 255, colours[at + 2] / 255];
  };
  return mix(mix(pixel(0, 0), pixel(1, 0), x - left), mix(pixel(0, 1), pixel(1, 1), x - left), y - top);
}
