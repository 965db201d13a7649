// Custom properties, held to the level file's own schema.
import * as z from 'zod/mini';
import { readFlag } from '../../../formats/glb';
import { InputError } from '../../../formats/InputError';
import { parseJson } from '../../../formats/json';
import { LEVEL_VERSION, levelPlan, type LevelPlan } from '../../../schema/level';

export type CustomProperties = Record<string, unknown>;

/** Whose properties they are, for messages. */
export interface Owner {
  file: string;
  /** Such as `the object "Door.001"`. */
  what: string;
}

/** Where in a level file some keys would be written: a level that holds only them, and how deep they lie in it. */
export interface PropertySlot {
  level(keys: CustomProperties): CustomProperties;
  depth: number;
}

export const refusal = ({ file, what }: Owner, cause: string): InputError => new InputError(file, `${what}: ${cause}`);

/** Returns the slot's level, with its defaults filled in. */
export function readProperties(owner: Owner, slot: PropertySlot, given: CustomProperties): LevelPlan {
  const parse = (keys: CustomProperties): z.util.SafeParseResult<LevelPlan> =>
    z.safeParse(levelPlan, { version: LEVEL_VERSION, ...slot.level(keys) });
  const keys = { ...given };
  for (const issue of parse(keys).error?.issues ?? []) {
    const key = String(issue.path[slot.depth]);
    if (issue.code !== 'invalid_type' || issue.path.length !== slot.depth + 1 || keys[key] === undefined) continue;
    keys[key] = retyped(owner, key, keys[key], issue.expected);
  }
  const result = parse(keys);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw refusal(owner, path.length > slot.depth ? `${z.core.toDotPath(path.slice(slot.depth))}: ${message}` : message);
}

/** Blender's panel has numbers, text and arrays. So true may come as 1, a code as a number, and a list as JSON in text. */
function retyped(owner: Owner, key: string, value: unknown, expected: string): unknown {
  if (expected === 'boolean' && /^"?([01]|true|false)"?$/i.test(JSON.stringify(value))) return readFlag(value);
  if (expected === 'string') return typeof value === 'number' ? String(value) : value;
  if (typeof value !== 'string') return value;
  try {
    return parseJson(key, new TextEncoder().encode(value));
  } catch (error) {
    if (/^\s*[[{]/.test(value)) throw refusal(owner, (error as InputError).message);
    return value;
  }
}
