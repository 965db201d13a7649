import * as z from 'zod/mini';
import { between, count, formatVersion, name } from './fields';
import { DIFFICULTY_NAMES } from './limits';
import { itemName, levelName, objectiveName, spawnName } from './names';
import { renamesKnown } from './renames';
import { packedState } from './save';

export const REPLAY_VERSION = 2;
/** Raise it whenever the same commands would give another world. A test of an old replay shows when. */
export const RULES_VERSION = 2;
/** Ten hours of play. */
const MAX_REPLAY_TICKS = 2_160_000;

const pressed = z.optional(z.boolean());

/** One command, given for so many ticks. What is left out is idle. */
const run = z.strictObject({
  ticks: count,
  forward: z.optional(between(-1, 1)),
  turn: z.optional(between(-1, 1)),
  run: pressed,
  aim: pressed,
  action: pressed,
  reload: pressed,
  flashlight: pressed,
  course: z.optional(z.int().check(z.minimum(-360), z.maximum(360))),
  manualAim: pressed,
  skip: pressed,
  work: z.optional(z.tuple([name, count])),
  leave: pressed,
  topic: z.optional(count),
  use: z.optional(itemName),
  drop: z.optional(itemName),
  combine: z.optional(z.tuple([itemName, itemName])),
  store: z.optional(itemName),
  fetch: z.optional(itemName),
  code: z.optional(name),
  hint: z.optional(objectiveName),
  saves: z.optional(count),
  offer: z.optional(itemName),
  turnOver: z.optional(itemName),
  openCatch: z.optional(itemName),
});

export const replay = z
  .strictObject({
    version: formatVersion(REPLAY_VERSION),
    start: z.strictObject({
      level: levelName,
      spawn: z._default(spawnName, 'default'),
      seed: z.uint32(),
      difficulty: z.optional(z.enum(DIFFICULTY_NAMES)),
      /** For a replay that begins from a save. It stands in for the rest. */
      saved: z.optional(packedState),
    }),
    /** The rules that it was recorded under. */
    rules: z.optional(count),
    renames: renamesKnown,
    commands: z.array(run),
    /** The world's hash at the end, when it was recorded. Other rules or levels give another. */
    hash: z.optional(z.string()),
  })
  .check(
    z.refine(
      ({ commands }) => commands.reduce((sum, { ticks }) => sum + ticks, 0) <= MAX_REPLAY_TICKS,
      `it is over ${MAX_REPLAY_TICKS} ticks long, which is the limit`,
    ),
  );

export type Replay = z.output<typeof replay>;
export type Start = Replay['start'];
