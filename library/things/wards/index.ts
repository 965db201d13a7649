import type { ItemRecipe } from '../../../src/kit/thing';
import { crustedKey, spiritOfSalt } from './descaling';
import { sleeper } from './sleeper';

export const WARDS_THINGS: Readonly<Record<string, ItemRecipe>> = {
  'crusted-key': crustedKey,
  sleeper,
  'spirit-of-salt': spiritOfSalt,
};
