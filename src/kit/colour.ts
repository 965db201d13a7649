import type { Vec3 } from '../math/vector';

/** Red, green and blue in sRGB, from 0 to 1. */
export type Colour = Vec3;

export { hex } from '../math/colour';
export { mix, scale as shade } from '../math/vector';

/** Multiplies by `filter`, as a wash of the given strength does. */
export const tint = (colour: Colour, filter: Colour, strength = 1): Colour => [
  colour[0] * (1 + (filter[0] - 1) * strength),
  colour[1] * (1 + (filter[1] - 1) * strength),
  colour[2] * (1 + (filter[2] - 1) * strength),
];
