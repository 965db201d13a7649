import * as z from 'zod/mini';
import { between, colour, point, positive } from './fields';

const direction = point.check(z.refine((parts) => parts.some((part) => part !== 0), 'expected a direction, not zero'));

const lamp = z.strictObject({
  position: point,
  /** As it shows on a white wall. */
  colour: z._default(colour, '#ffd9a0'),
  /** The light on a surface that faces the lamp from one metre; about 0.7 shows a surface in its own colour. */
  power: z._default(positive, 3),
  /** A larger lamp casts softer shadows. */
  radius: z._default(positive, 0.08),
  /** How deeply it gutters, from 0 (steady) to 1 (goes out). */
  flicker: z._default(between(0, 1), 0),
  /** Whether a halo is drawn round it. Fill lights have none. */
  glow: z._default(z.boolean(), true),
});

export const lighting = z.strictObject({
  lamps: z._default(z.array(lamp), []),
  sky: z.optional(z.strictObject({ colour, power: z._default(positive, 1) })),
  /** `toward` points from the level to the moon. */
  moon: z.optional(z.strictObject({ toward: direction, colour, power: z._default(positive, 1) })),
  /** The least light anywhere. */
  ambient: z.optional(z.strictObject({ colour, power: z._default(positive, 1) })),
});

export type Lighting = z.output<typeof lighting>;
export type Lamp = z.output<typeof lamp>;
