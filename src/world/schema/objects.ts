import * as z from 'zod/mini';
import { count, degrees, name, point, positive } from './fields';

const size = z.tuple([positive, positive, positive]);

const common = {
  /** Stable: the world remembers an object by it. */
  id: name,
  /** The middle of its base. */
  position: point,
  facing: z._default(degrees, 0),
  radius: z._default(positive, 0.4),
  /** It appears once this story flag is set. */
  when: z.optional(name),
  /** The story flag that using, taking or breaking it sets. */
  sets: z.optional(name),
  /** A row of the game's `models`, or else a file in its models folder. The ending .glb may be left off. */
  model: z.optional(name),
};

const pickup = z.strictObject({ type: z.literal('pickup'), ...common, item: name, count: z._default(count, 1) });

/** A leaf that fills `size` (width, height, thickness) and swings away from whoever opens it. */
const door = z.strictObject({
  type: z.literal('door'),
  ...common,
  size: z._default(size, [1, 2.1, 0.06]),
  key: z.optional(name),
});

const crate = z.strictObject({
  type: z.literal('crate'),
  ...common,
  size: z._default(size, [0.8, 0.8, 0.8]),
  /** 0 makes it unbreakable. */
  health: z._default(count, 20),
  pushable: z._default(z.boolean(), false),
  /** What is left when it breaks. */
  holds: z.optional(z.strictObject({ item: name, count: z._default(count, 1) })),
});

const teleporter = z.strictObject({
  type: z.literal('teleporter'),
  ...common,
  level: name,
  spawn: z._default(name, 'default'),
  key: z.optional(name),
  /** A door is drawn and is solid. A car is part of the scenery, and only marks the place. */
  kind: z._default(z.enum(['door', 'car']), 'door'),
  size: z._default(size, [1, 2.1, 0.06]),
});

/** A platform whose top is at `position`, and `rise` higher at its other stop. */
const lift = z.strictObject({
  type: z.literal('lift'),
  ...common,
  size: z._default(size, [1.6, 0.1, 1.6]),
  rise: positive,
});

/** A lever that sets its flag, and clears it when used again. */
const lever = z.strictObject({ type: z.literal('lever'), ...common, sets: name });

/** A model that only stands there. With a `size` it is solid, as a box; the model keeps its own size. */
const prop = z.strictObject({ type: z.literal('prop'), ...common, model: name, size: z.optional(size) });

export const objectPlan = z.discriminatedUnion('type', [pickup, door, crate, teleporter, lift, lever, prop]);
export type ObjectPlan = z.output<typeof objectPlan>;
