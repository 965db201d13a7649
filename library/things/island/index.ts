import type { ItemRecipe } from '../../../src/kit/thing';
import { winchHandle } from '../cranks';
import { barrierDown, barrierUp } from './barrier';
import { coveredBody } from './coveredBody';

export const ISLAND_THINGS: Readonly<Record<string, ItemRecipe>> = {
  'barrier-down': barrierDown,
  'barrier-up': barrierUp,
  'covered-body': coveredBody,
  'winch-handle': winchHandle,
};
