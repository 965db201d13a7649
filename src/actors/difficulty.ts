import type { DIFFICULTY_NAMES } from '../schema/limits';

export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** Each multiplies the game's own figure. */
export const DIFFICULTIES: Record<Difficulty, { damageTaken: number; damageDealt: number; ammunitionFound: number }> = {
  easy: { damageTaken: 0.6, damageDealt: 1.25, ammunitionFound: 1.5 },
  normal: { damageTaken: 1, damageDealt: 1, ammunitionFound: 1 },
  hard: { damageTaken: 1.5, damageDealt: 0.85, ammunitionFound: 0.75 },
};
