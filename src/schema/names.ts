// Each kind of name is a schema of its own, so that the checker and the editor can tell what a field refers to.
import * as z from 'zod/mini';
import { name } from './fields';

const MAX_TEXT = 4000;

export const itemName = z.clone(name);
export const flagName = z.clone(name);
export const counterName = z.clone(name);
/** Rows of the game's `timers` and `objectives`. */
export const timerName = z.clone(name);
export const objectiveName = z.clone(name);
export const levelName = z.clone(name);
/** In the level that the same object or action names. */
export const spawnName = z.clone(name);
export const enemyKindName = z.clone(name);
export const endingName = z.clone(name);
/** A row of the game's `models`, or else a file in its models folder. The ending .glb may be left off. */
export const modelName = z.clone(name);
/** One of the library's, or a row of the game's `sounds`. */
export const soundName = z.clone(name);
export const tideName = z.clone(name);
/** One of the library's. */
export const backdropName = z.clone(name);
/** The id of an enemy or an object in the same level. */
export const localId = z.clone(name);
/** Words for the player: a key in the game's text tables, or else shown as it stands. */
export const text = z.string().check(z.maxLength(MAX_TEXT));

export const NAMES = {
  item: itemName,
  flag: flagName,
  counter: counterName,
  timer: timerName,
  objective: objectiveName,
  level: levelName,
  spawn: spawnName,
  enemyKind: enemyKindName,
  ending: endingName,
  tide: tideName,
  model: modelName,
  sound: soundName,
  backdrop: backdropName,
  id: localId,
  text,
};

export type NameKind = keyof typeof NAMES;
