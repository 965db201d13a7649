// What a script can ask of the player, an enemy, a person or a prop; and the state that this leaves.
import * as z from 'zod/mini';
import { measure, place, stackState } from './actors';
import { between, degrees, name, point, ticks } from './fields';
import { stack } from './items';
import { FULL_HEALTH } from './limits';
import { itemName, localId, modelName, soundName } from './names';

/** How a script names the player. */
export const THE_PLAYER = 'player';
export const EXPRESSIONS = ['fear', 'grief', 'resolve', 'pain'] as const;

const seconds = between(0, 600);
/** Left out, it is the player. */
const who = z.optional(localId);
const wait = z._default(z.boolean(), true);

/** Someone or something in the level, or else a point. */
const target = { at: z.optional(localId), point: z.optional(point) };
const hands = z._default(z.enum(['right', 'left', 'both']), 'right');

export const walkFields = {
  who,
  to: point,
  pace: z._default(z.enum(['walk', 'run', 'back', 'instant']), 'walk'),
  /** Left out, they face the way that they came. */
  facing: z.optional(degrees),
  /** In place of the pace's own. */
  clip: z.optional(name),
  wait,
};

export const turnFields = { who, ...target, facing: z.optional(degrees), wait };
export const lookFields = { who, ...target };
export const holdFields = { who, model: z.optional(modelName) };
export const expressFields = { who, face: z.optional(z.enum(EXPRESSIONS)) };

/** The simulation cannot read a model, so `seconds` is what times a clip. The target is where the hands go. */
export const playFields = { who, clip: z.optional(name), seconds: z.optional(seconds), ...target, hands, wait };

export const followFields = { who: localId, stop: z._default(z.boolean(), false) };

/** The axis and the hinge are the prop's own, as it was placed. */
export const swingFields = {
  id: localId,
  angle: between(-3600, 3600),
  axis: z._default(z.enum(['x', 'y', 'z']), 'y'),
  hinge: z._default(point, [0, 0, 0]),
  seconds: z._default(seconds, 1),
  /** It gathers speed, and bounces at the end. */
  falls: z._default(z.boolean(), false),
};

export const becomeFields = {
  model: z.optional(modelName),
  voice: z.optional(soundName),
  health: z._default(between(1, FULL_HEALTH), FULL_HEALTH),
  items: z._default(z.array(stack), []),
};

/** How the player is seen to work an object. `grip`, and where it is pulled `to`, are in the object's own axes. No rule reads it. */
export const work = z.strictObject({
  clip: name,
  grip: point,
  to: z.optional(point),
  hands,
  seconds: z._default(seconds, 1.5),
});

/** A straight stretch of a route, or a turn on the spot. */
const leg = z.strictObject({ to: place, heading: measure, ticksLeft: ticks, clip: z.optional(name) });

/** All that scripts are asking of one actor. */
export const part = z.strictObject({
  who: localId,
  legs: z.array(leg),
  /** It was given in a cutscene, and ends with it. */
  isInScene: z.boolean(),
  gaze: z.optional(z.strictObject(target)),
  holding: z.optional(modelName),
  face: z.optional(z.enum(EXPRESSIONS)),
  clip: z.optional(z.strictObject({ name, began: ticks, ends: z.optional(ticks), ...target, hands })),
});

/** Who the player is for now, and what is being kept for their `own` self. */
export const guise = z.strictObject({
  model: z.optional(modelName),
  voice: z.optional(soundName),
  own: z.strictObject({
    health: between(0, FULL_HEALTH),
    inventory: z.array(stackState),
    weapon: z.nullable(itemName),
    flashlight: z.boolean(),
  }),
});

export type Leg = z.output<typeof leg>;
export type Part = z.output<typeof part>;
export type Expression = (typeof EXPRESSIONS)[number];
export type Work = z.output<typeof work>;
export type Target = Partial<z.output<z.ZodMiniObject<typeof target>>>;
