import * as z from 'zod/mini';
import { work } from './acting';
import { count, degrees, name, point, positive } from './fields';
import { stack, wanted } from './items';
import { mechanismFields } from './mechanism';
import { flagName, itemName, levelName, modelName, soundName, spawnName, text, tideName } from './names';
import { actions, condition } from './script';

const size = z.tuple([positive, positive, positive]);

const common = {
  /** Stable: the world remembers an object by it. */
  id: name,
  /** The middle of its base. */
  position: point,
  facing: z._default(degrees, 0),
  radius: z._default(positive, 0.4),
  /** It appears once this story flag is set. */
  when: z.optional(flagName),
  /** It appears when a script spawns it. */
  hidden: z._default(z.boolean(), false),
  /** The story flag that using, taking or breaking it sets. */
  sets: z.optional(flagName),
  /** Run when it is used, taken or broken. */
  actions: z.optional(actions),
  model: z.optional(modelName),
};

/** How the player is seen to work it. */
const worked = { work: z.optional(work) };

/** All that is given must be met. A key or a code is needed only once. */
const lock = {
  key: z.optional(itemName),
  /** An item that does not work by itself, as a key does: the player must choose it. */
  wants: z.optional(wanted),
  code: z.optional(z.string().check(z.regex(/^\d{1,6}$/, 'expected one to six digits, in quotes'))),
  if: z.optional(condition),
  /** What the player says when it will not give. */
  refusal: z.optional(text),
};

/** Its sounds are this with "-open" and "-close", or this alone. Left out, the library chooses by the model. */
const doorSound = z.optional(soundName);

export type Lock = z.output<z.ZodMiniObject<typeof lock>>;

const pickup = z.strictObject({ type: z.literal('pickup'), ...common, item: itemName, count: z._default(count, 1) });

/** A leaf that fills `size` (width, height, thickness) and swings away from whoever opens it. */
const door = z.strictObject({
  type: z.literal('door'),
  ...common,
  size: z._default(size, [1, 2.1, 0.06]),
  sound: doorSound,
  ...lock,
});

const crate = z.strictObject({
  type: z.literal('crate'),
  ...common,
  size: z._default(size, [0.8, 0.8, 0.8]),
  /** 0 makes it unbreakable. */
  health: z._default(count, 20),
  pushable: z._default(z.boolean(), false),
  /** What is left when it breaks. */
  holds: z.optional(stack),
});

const teleporter = z.strictObject({
  type: z.literal('teleporter'),
  ...common,
  level: levelName,
  spawn: z._default(spawnName, 'default'),
  ...lock,
  /** A door is drawn and is solid. A car is part of the scenery, and only marks the place. */
  kind: z._default(z.enum(['door', 'car']), 'door'),
  size: z._default(size, [1, 2.1, 0.06]),
  sound: doorSound,
});

/** A platform whose top is at `position`, and `rise` higher at its other stop. */
const lift = z.strictObject({
  type: z.literal('lift'),
  ...common,
  size: z._default(size, [1.6, 0.1, 1.6]),
  rise: positive,
});

/** A lever that sets its flag, and clears it when used again. */
const lever = z.strictObject({ type: z.literal('lever'), ...common, ...lock, ...worked, sets: flagName });

/** A model that only stands there. With a `size` it is solid, as a box; the model keeps its own size. */
const prop = z.strictObject({
  type: z.literal('prop'),
  ...common,
  model: modelName,
  size: z.optional(size),
  /** Degrees a second that its model turns, for show. */
  spin: z.optional(degrees),
});

/** A place in the scenery to examine or to use. `label` is the prompt, and `text` is the player's remark. */
const spot = z.strictObject({
  type: z.literal('spot'),
  ...common,
  ...lock,
  ...worked,
  label: z.optional(text),
  text: z.optional(text),
  /** It is gone after one use. */
  once: z._default(z.boolean(), false),
});

/** A wheel. Each turn brings the next of its tides. */
const valve = z.strictObject({
  type: z.literal('valve'),
  ...common,
  ...lock,
  ...worked,
  tides: z.array(tideName).check(z.minLength(1)),
});

/** Every trunk holds the same things. */
const trunk = z.strictObject({ type: z.literal('trunk'), ...common });

const savePoint = z.strictObject({ type: z.literal('savePoint'), ...common });

/** A solid that lies at `position`, and floats straight up when the water comes. */
const raft = z.strictObject({ type: z.literal('raft'), ...common, size: z._default(size, [1.6, 0.3, 3]) });

/** Parts that the player handles, in a close-up. Its flag and its actions follow when it is solved. */
const mechanism = z.strictObject({ type: z.literal('mechanism'), ...common, ...lock, ...mechanismFields });

/** An actor who is no enemy. Speaking to one runs its `actions`, and `label` is the prompt. */
const person = z.strictObject({
  type: z.literal('person'),
  ...common,
  model: modelName,
  label: z.optional(text),
  /** In place of idling. One who is posed so neither turns nor steps aside. */
  clip: z.optional(name),
  holding: z.optional(modelName),
  watches: z._default(z.boolean(), true),
  follows: z._default(z.boolean(), false),
});

export const objectPlan = z.discriminatedUnion('type', [
  pickup,
  door,
  crate,
  teleporter,
  lift,
  lever,
  prop,
  spot,
  valve,
  trunk,
  savePoint,
  raft,
  person,
  mechanism,
]);
export type ObjectPlan = z.output<typeof objectPlan>;
export type ObjectType = ObjectPlan['type'];
export type PlanOf<T extends ObjectType> = Extract<ObjectPlan, { type: T }>;
