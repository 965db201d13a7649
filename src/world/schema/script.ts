import * as z from 'zod/mini';
import { TIDES } from '../../actors/tides';
import { between, count, fov, name, point, positive, zone } from './fields';
import { endingName, flagName, itemName, levelName, localId, soundName, spawnName, text } from './names';

export const tide = z.enum(TIDES);

const MAX_ACTIONS = 200;
const seconds = between(0, 600);

/** It holds when all of its parts do. */
export const condition = z.strictObject({
  /** Flags. */
  set: z.optional(z.array(flagName)),
  clear: z.optional(z.array(flagName)),
  /** Items that she carries, and that she does not. */
  has: z.optional(z.array(itemName)),
  lacks: z.optional(z.array(itemName)),
  dead: z.optional(z.array(localId)),
  /** Objects or living enemies that stand in a zone. */
  placed: z.optional(z.array(z.strictObject({ id: localId, zone }))),
});

const viewpoint = { position: point, target: point };

const doing = <Verb extends string, Fields extends z.core.$ZodLooseShape>(
  verb: Verb,
  fields: Fields,
): z.ZodMiniObject<{ do: z.ZodMiniLiteral<Verb>; if: z.ZodMiniOptional<typeof condition> } & Fields, z.core.$strict> =>
  z.strictObject({ do: z.literal(verb), ...fields, if: z.optional(condition) });

/** Begins a scene if none has begun. The script waits for the move; the shot is held until the next, or the end. */
export const cameraMove = doing('camera', {
  ...viewpoint,
  fov,
  to: z.optional(z.strictObject(viewpoint)),
  seconds: z._default(seconds, 0),
});

export const action = z.discriminatedUnion('do', [
  doing('set', { flag: flagName }),
  doing('clear', { flag: flagName }),
  doing('give', { item: itemName, count: z._default(count, 1) }),
  doing('take', { item: itemName, count: z._default(count, 1) }),
  /** The script waits for it. `radio` gives the speaker a voice on the air. */
  doing('caption', {
    text,
    speaker: z.optional(text),
    radio: z._default(z.boolean(), false),
    seconds: z._default(seconds, 4),
  }),
  /** What she means to do next, which the pause menu and the map repeat. */
  doing('lead', { text }),
  doing('wait', { seconds }),
  doing('spawn', { id: localId }),
  doing('remove', { id: localId }),
  /** Wakes an enemy, and sends it to a place or else at the player. */
  doing('send', { id: localId, to: z.optional(point) }),
  /** A prop with no `size` glides there in a straight line. The script does not wait. */
  doing('move', { id: localId, to: point, seconds: z._default(seconds, 0) }),
  doing('open', { id: localId }),
  doing('close', { id: localId }),
  /** An enemy, even one that weapons cannot harm; or else the player. An enemy `reels` for that many seconds. */
  doing('hurt', { damage: positive, id: z.optional(localId), reels: z.optional(seconds) }),
  doing('tide', { to: tide }),
  doing('sound', { name: soundName, position: z.optional(point) }),
  /** With no name, the level's own music returns. */
  doing('music', { name: z.optional(soundName) }),
  doing('shake', { strength: z._default(between(0, 1), 0.5) }),
  /** The share of the level's baked light that is left. */
  doing('lights', { to: between(0, 1) }),
  /** Takes the controls away until `resume` or the end of the list. It can be skipped. */
  doing('scene', {}),
  doing('resume', {}),
  cameraMove,
  doing('teleport', { level: levelName, spawn: z._default(spawnName, 'default') }),
  doing('ending', { name: endingName }),
]);

export const actions = z.array(action).check(z.maxLength(MAX_ACTIONS));

/** It fires when the player is in its zone and its condition holds. With neither, it fires as she arrives. */
export const trigger = z.strictObject({
  id: name,
  zone: z.optional(zone),
  if: z.optional(condition),
  /** Fires again each time that it becomes true. */
  repeats: z._default(z.boolean(), false),
  actions,
});

export type Condition = z.output<typeof condition>;
export type Action = z.output<typeof action>;
export type ActionOf<Verb extends Action['do']> = Extract<Action, { do: Verb }>;
export type Trigger = z.output<typeof trigger>;
