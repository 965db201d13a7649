import * as z from 'zod/mini';
import { DEFAULT_STEP } from '../depth/measures';
import { enemyPlan } from './combat';
import {
  between,
  colour,
  coordinate,
  degrees,
  formatVersion,
  fov,
  name,
  point,
  positive,
  relativePath,
  schemaAddress,
  zone,
} from './fields';
import { stack } from './items';
import { lighting } from './lighting';
import { flagName, localId, text } from './names';
import { objectPlan } from './objects';
import { sceneryFields } from './scenery';
import { trigger } from './script';
import { levelSound } from './sound';

export const LEVEL_VERSION = 1;

const spawn = z.strictObject({ position: point, facing: z._default(degrees, 0) });

const camera = z.strictObject({
  id: name,
  position: point,
  /** Left out, the camera pans to follow the player. */
  target: z.optional(point),
  /** Vertical, in degrees, at 16:9. */
  fov,
  roll: z._default(degrees, 0),
  /** It is chosen while the player's feet are in one of these. */
  zones: z.array(zone).check(z.minLength(1)),
});

const water = z.strictObject({
  height: coordinate,
  /** Left out, the water covers the level. */
  zone: z.optional(zone),
  colour: z._default(colour, '#1c2b2a'),
  /** From 0, where a hand's depth hides a thing, to 1. */
  clarity: z._default(between(0, 1), 0),
  /** From still to a gale, with whitecaps. It is only drawn. */
  chop: z._default(between(0, 1), 0),
  /** It rises or drains to the height of the last of these whose flag is set. */
  tides: z._default(z.array(z.strictObject({ when: flagName, height: coordinate })), []),
});

const weather = z.strictObject({
  /** `sight` is the distance at which little can be made out. */
  fog: z.optional(z.strictObject({ colour, sight: z._default(positive, 14) })),
  mist: z._default(between(0, 1), 0),
  rain: z._default(between(0, 1), 0),
});

/** Where the level lies on the paper map. Without one, it has a sheet to itself. */
const chart = z.strictObject({
  /** The sheet's title. Levels with the same one are drawn together. */
  sheet: text,
  /** Where on the sheet the level's origin is, and how far the level is turned about it. */
  position: z._default(point, [0, 0, 0]),
  facing: z._default(degrees, 0),
});

export const levelPlan = z.strictObject({
  $schema: schemaAddress,
  version: formatVersion(LEVEL_VERSION),
  title: z.optional(text),
  /** A .glb or .obj file, in place of a grid. */
  mesh: z.optional(relativePath),
  /** Metres for each of the mesh's units. */
  scale: z._default(positive, 1),
  ...sceneryFields,
  /** The highest step that a body climbs. */
  step: z._default(between(0.05, 0.6), DEFAULT_STEP),
  lighting: z.optional(lighting),
  weather: z.prefault(weather, {}),
  water: z.optional(water),
  sound: z.prefault(levelSound, {}),
  chart: z.optional(chart),
  darkZones: z._default(z.array(zone), []),
  /** With none, the player starts on the largest floor. */
  spawns: z._default(z.record(name, spawn), {}),
  /** For a game that begins in this level, in place of the game's own. */
  start: z.optional(z.strictObject({ items: z.optional(z.array(stack)), flags: z.optional(z.array(flagName)) })),
  enemies: z._default(z.array(enemyPlan), []),
  /** A hidden enemy that comes in after the player, if the last level's pursuer was hunting them. */
  pursuer: z.optional(localId),
  objects: z._default(z.array(objectPlan), []),
  triggers: z._default(z.array(trigger), []),
  cameras: z._default(z.array(camera), []),
});

export type LevelPlan = z.output<typeof levelPlan>;
export type Spawn = z.output<typeof spawn>;
export type CameraPlan = z.output<typeof camera>;
export type WaterPlan = z.output<typeof water>;
