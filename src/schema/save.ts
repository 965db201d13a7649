// The state of a run, as a save holds it. The running world's types are inferred from these.
import * as z from 'zod/mini';
import { NUMBERS_TEXT } from '../math/wholeNumbers';
import { guise, part } from './acting';
import { amount, bulletState, enemyState, measure, objectState, place, playerState, stackState, total } from './actors';
import { between, formatVersion, name, ticks } from './fields';
import { logicState } from './gameLogic';
import { BULLET_POOL_SIZE, DIFFICULTY_NAMES } from './limits';
import { endingName, flagName, levelName, localId, soundName, spawnName, text } from './names';
import { renamesKnown } from './renames';
import { action, cameraMove } from './script';

export const SAVE_VERSION = 2;

/** Where the level file put a thing that has since moved. If an edit changes that, the move is forgotten. */
const origin = z.optional(place);

/** The part of an enemy's state that differs from how its row in the level file begins it. */
const packedEnemy = z.strictObject({ ...z.partial(enemyState).shape, id: localId, origin });

/** The same for an object. One that play has not changed is left out. */
const packedObject = z.strictObject({
  ...z.partial(z.omit(objectState, { active: true, awaited: true })).shape,
  id: z.string(),
  /** The rest means nothing to an object of another type. */
  type: name,
  origin,
  /** For a pickup that is in no level file. */
  stack: z.optional(stackState),
});

/** What a level remembers, besides its enemies and objects. */
export const levelState = z.strictObject({
  /** Enemies that a script has taken away. */
  removed: z.array(localId),
  waterHeight: z.nullable(measure),
  /** The flow field's goal, and how many ticks it has had to spread. */
  trail: z.nullable(z.strictObject({ goal: place, age: between(0, 1000) })),
  /** The share of the baked light that scripts have left on. */
  light: between(0, 1),
  /** What scripts have put in place of the level's own music: for good, and in this visit. */
  music: z.nullable(soundName),
  musicOfVisit: z.nullable(soundName),
  /** Triggers that have fired. One that repeats leaves the list when it ceases to hold. */
  fired: z.array(name),
  /** For the map: where the player has been, as `trailOf` reads it. */
  trodden: z.string().check(z.regex(NUMBERS_TEXT)),
});

/** What is left out is as in a level not yet visited. */
const packedMemory = z.strictObject({
  ...z.partial(levelState).shape,
  trodden: levelState.shape.trodden,
  objects: z.optional(z.array(packedObject)),
  /** Objects, by what happened and not by whether they are there, so that a change of `hidden` or `when` reaches a save. */
  appeared: z.optional(z.array(localId)),
  gone: z.optional(z.array(localId)),
  enemies: z.optional(z.array(packedEnemy)),
  waiting: z.optional(z.array(packedEnemy)),
  /** What the level's scripts did to it while the player was away, to be done as they come back. */
  owed: z.optional(z.array(z.strictObject({ source: z.string(), action }))),
  /** The save is of version 1, which kept no music. */
  musicIsUnknown: z.optional(z.literal(true)),
});

/** Only those in flight, each with its place in the pool. */
const packedBullet = z.strictObject({
  ...z.omit(bulletState, { active: true }).shape,
  slot: total.check(z.maximum(BULLET_POOL_SIZE - 1)),
});

/** The way through a teleporter, which has the id `through`. At 0 ticks left, the world waits for the next level. */
const transit = z.strictObject({
  level: levelName,
  spawn: spawnName,
  through: z.string(),
  ticksLeft: total.check(z.maximum(1000)),
});

/** How the things that a script asks about stood when the player left their level. */
const levelFacts = z.strictObject({
  dead: z.array(localId),
  standing: z.array(z.strictObject({ id: localId, position: place })),
});

/** A list of actions, part way through. */
const script = z.strictObject({
  /** The level, and the trigger or object, that started it. */
  source: z.string(),
  /** It may be longer than any list in a level, since a topic's answer is put in front. */
  left: z.array(action),
  /** Ticks until the next. */
  wait: ticks,
  /** If they are a `wait`'s, which no door cuts short: how many it began with. */
  wholeWait: z.optional(ticks),
  /** The player is in another level than its own. */
  away: z.optional(levelFacts),
  /** Whether the cutscene that is playing is its own. */
  hasScene: z.boolean(),
});

/** While there is one, the controls do nothing, and nothing can hurt the player. */
const scene = z.strictObject({
  camera: z.nullable(z.strictObject({ move: cameraMove, ticks })),
  /** From when it first offers topics. */
  talk: z.optional(z.enum(['choosing', 'listening'])),
});

export const packedState = z.strictObject({
  tick: ticks,
  random: z.strictObject({ state: z.uint32() }),
  difficulty: z.enum(DIFFICULTY_NAMES),
  level: levelName,
  player: playerState,
  bullets: z.array(packedBullet),
  flags: z.array(flagName),
  ...logicState,
  trunk: z.array(stackState),
  radioOn: z.boolean(),
  here: packedMemory,
  /** In the order in which they were left. */
  elsewhere: z.array(z.strictObject({ level: levelName, memory: packedMemory })),
  transit: z.nullable(transit),
  /** Where a pursuer is about to come in. */
  pursuit: z.nullable(z.strictObject({ ticksLeft: ticks, position: place, heading: measure })),
  scripts: z.array(script),
  scene: z.nullable(scene),
  parts: z.optional(z.array(part)),
  guise: z.optional(guise),
  /** The objective. */
  lead: z.nullable(text),
  /** The log: each line and its speaker, oldest first. No rule reads it. */
  said: z.optional(z.array(z.tuple([text, z.nullable(text)]))),
  /** Once there is one, no tick changes anything. */
  ending: z.nullable(endingName),
  /** For the results. `wounds` is the health lost. */
  tally: z.strictObject({
    shots: total,
    kills: total,
    wounds: amount,
    medicines: total,
    saves: z.optional(total),
    hints: z.optional(total),
  }),
});

export const save = z.strictObject({
  version: formatVersion(SAVE_VERSION),
  /** The game's title, and its id if it has one. */
  game: text,
  gameId: z.optional(name),
  renames: renamesKnown,
  /** Milliseconds since 1970. */
  savedAt: z.int().check(z.minimum(-8.64e15), z.maximum(8.64e15)),
  /** Saves made at save points in this playthrough. */
  count: total,
  /** The level's title. */
  place: text,
  /** Of the state. It shows damage that still reads as a save. */
  hash: z.string(),
  state: packedState,
});

export type Save = z.output<typeof save>;
export type PackedState = z.output<typeof packedState>;
export type PackedMemory = z.output<typeof packedMemory>;
export type PackedEnemy = z.output<typeof packedEnemy>;
export type PackedObject = z.output<typeof packedObject>;
export type LevelState = z.output<typeof levelState>;
export type LevelFacts = z.output<typeof levelFacts>;
export type Transit = z.output<typeof transit>;
export type Script = z.output<typeof script>;
export type Cutscene = z.output<typeof scene>;
