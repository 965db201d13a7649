import type { Vec3 } from './vector';

/** "#8a9096" as red, green and blue from 0 to 1. It parses, so call it outside an inner loop. */
export function hex(code: string): Vec3 {
  const bits = parseInt(code.slice(1), 16);
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255];
}

export const lumaOf = ([red, green, blue]: Vec3): number => 0.3 * red + 0.59 * green + 0.11 * blue;
