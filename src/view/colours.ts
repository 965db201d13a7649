import type { Vec3 } from '../math/vector';

const GAMMA = 2.2;

/** "#rrggbb" as display values from 0 to 1. */
export function fromHex(code: string): Vec3 {
  const value = Number.parseInt(code.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

/** Vertex colours and tints are linear, as in glTF. */
export const toLinear = (display: number): number => display ** GAMMA;

export const lumaOf = ([red, green, blue]: Vec3): number => 0.3 * red + 0.59 * green + 0.11 * blue;
