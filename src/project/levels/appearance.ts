// The part of a level that shows in its built file.
import { only, withKeysSorted, without } from '../../math/records';
import { LEVEL_VERSION, levelPlan, type LevelPlan } from '../../schema/level';
import { sceneryFields } from '../../schema/scenery';

const APPEARANCE_KEYS = [...Object.keys(sceneryFields), 'mesh', 'scale', 'lighting'];
/** The game draws these over the baked light. */
const UNBAKED_LAMP_KEYS = ['flicker', 'glow'];

/** A level with only what shows in its built file. The build is given this alone, so it can depend on nothing else. */
export function appearanceOf(plan: LevelPlan): LevelPlan {
  const { lighting } = plan;
  const lamps = lighting?.lamps.map((lamp) => ({ ...lamp, flicker: 0, glow: false })) ?? [];
  return {
    ...levelPlan.parse({ version: LEVEL_VERSION }),
    ...only(plan, APPEARANCE_KEYS),
    lighting: lighting && { ...lighting, lamps },
  };
}

/**
 * The scenery and lights in a level file's JSON. They are taken before defaults are filled in, so a newer Low Water
 * gives the same text; and in order of key, so that tidying a file changes nothing.
 */
export function appearanceText(written: object): string {
  const tidy = (key: string, value: unknown): unknown =>
    key === 'lamps' && Array.isArray(value)
      ? value.map((lamp: object) => without(lamp, UNBAKED_LAMP_KEYS))
      : withKeysSorted(key, value);
  return JSON.stringify(only(written, APPEARANCE_KEYS), tidy);
}
