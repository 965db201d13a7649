import * as z from 'zod/mini';
import { DIFFICULTY_NAMES } from '../../actors/difficulty';
import { bulletState, enemyState, playerState } from './actors';
import { between, coordinate, count, formatVersion, name, point, ticks } from './fields';
import { stack } from './items';
import { levelName, text } from './names';
import { actions, cameraMove } from './script';

export const SAVE_VERSION = 1;

const id = z.string().check(z.maxLength(250));

const packedObject = z.strictObject({
  id,
  type: name,
  position: point,
  origin: point,
  active: z.boolean(),
  awaited: z.boolean(),
  dropped: z.boolean(),
  solid: z.boolean(),
  fallSpeed: coordinate,
  travel: between(-1, 1),
  goal: between(-1, 1),
  keyTurned: z.boolean(),
  codeGiven: z.boolean(),
  noticed: z.boolean(),
  glide: z.optional(z.strictObject({ to: point, ticksLeft: z.int().check(z.minimum(1)) })),
  /** A crate's. */
  health: z.optional(coordinate),
  /** A pickup that is in no level file. */
  stack: z.optional(stack),
});

const packedMemory = z.strictObject({
  enemies: z.array(enemyState),
  waiting: z.array(enemyState),
  removed: z.array(id),
  objects: z.array(packedObject),
  waterHeight: z.nullable(coordinate),
  trail: z.nullable(z.strictObject({ goal: point, age: between(0, 1000) })),
  light: between(0, 1),
  fired: z.array(id),
  trodden: z.array(z.string().check(z.regex(/^-?\d+,-?\d+,-?\d+$/))),
});

export const packedState = z.strictObject({
  tick: ticks,
  random: z.strictObject({ state: z.uint32() }),
  difficulty: z.enum(DIFFICULTY_NAMES),
  level: levelName,
  player: playerState,
  bullets: z.array(bulletState),
  flags: z.array(name),
  trunk: z.array(stack),
  radioOn: z.boolean(),
  here: packedMemory,
  elsewhere: z.array(z.strictObject({ level: levelName, memory: packedMemory })),
  transit: z.nullable(z.strictObject({ level: levelName, spawn: name, through: id, ticksLeft: between(0, 1000) })),
  pursuit: z.nullable(z.strictObject({ ticksLeft: ticks, position: point, heading: coordinate })),
  scripts: z.array(z.strictObject({ source: id, left: actions, wait: ticks, hasScene: z.boolean() })),
  scene: z.nullable(z.strictObject({ camera: z.nullable(z.strictObject({ move: cameraMove, ticks })) })),
  lead: z.nullable(text),
  ending: z.nullable(name),
  tally: z.strictObject({ shots: ticks, kills: ticks, wounds: z.number(), medicines: ticks }),
});

export const save = z.strictObject({
  version: formatVersion(SAVE_VERSION),
  /** The game's title. */
  game: text,
  /** Milliseconds since 1970. */
  savedAt: z.int().check(z.minimum(0), z.maximum(8.64e15)),
  /** Saves made at save points in this playthrough. */
  count,
  /** The level's title. */
  place: text,
  /** Of the state. It shows damage that still reads as a save. */
  hash: z.string(),
  state: packedState,
});

export type Save = z.output<typeof save>;
export type PackedState = z.output<typeof packedState>;
export type PackedMemory = z.output<typeof packedMemory>;
export type PackedObject = z.output<typeof packedObject>;
