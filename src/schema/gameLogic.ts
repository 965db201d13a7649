// The logic that belongs to a whole game and to no level: its triggers, timers and objectives.
import * as z from 'zod/mini';
import { name, ticks } from './fields';
import { counterValue } from './comparisons';
import { counterName, objectiveName, text, timerName } from './names';
import { actions, caption, condition, timerSeconds, trigger } from './script';

const MOST_HINTS = 3;

/** It runs in every level, and stands still in menus and cutscenes. */
const timer = z.strictObject({
  seconds: timerSeconds,
  /** Shows the time that is left, under `label` if there is one. */
  clock: z._default(z.boolean(), false),
  label: z.optional(text),
  /** Run when it expires. */
  actions: z._default(actions, []),
});

const objective = z.strictObject({
  text,
  /** It is neither announced nor listed until the player asks for help. */
  silent: z._default(z.boolean(), false),
  /** It closes by itself as soon as this holds. */
  until: z.optional(condition),
  /** From a nudge to the answer. */
  hints: z._default(z.array(z.omit(caption, { do: true, if: true })).check(z.maxLength(MOST_HINTS)), []),
});

/** Keys of game.json. */
export const gameLogic = {
  triggers: z._default(z.array(z.omit(trigger, { zone: true })), []),
  timers: z._default(z.record(name, timer), {}),
  objectives: z._default(z.record(name, objective), {}),
};

/** Keys of a run's state. Each is left out until a game uses it. */
export const logicState = {
  counters: z.optional(z.array(z.strictObject({ name: counterName, value: counterValue }))),
  /** With no ticks left, it has expired. `ticks` is what it was started with. */
  timers: z.optional(z.array(z.strictObject({ name: timerName, ticks, ticksLeft: ticks }))),
  /** Those that are open, oldest first, each with how many of its hints have been given. */
  objectives: z.optional(z.array(z.strictObject({ name: objectiveName, isSilent: z.boolean(), hints: ticks }))),
  /** The game's own triggers that have fired. */
  fired: z.optional(z.array(name)),
  /** The sources of the triggers whose `else` has run, and is not yet due again. */
  unmet: z.optional(z.array(z.string())),
};
