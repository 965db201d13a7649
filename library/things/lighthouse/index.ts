import type { ItemRecipe } from '../../../src/kit/thing';
import { breaker, lensBeams } from './glare';
import { brokenWeight, clockWeight } from './weights';

export const LIGHTHOUSE_THINGS: Readonly<Record<string, ItemRecipe>> = {
  breaker,
  'broken-weight': brokenWeight,
  'clock-weight': clockWeight,
  'lens-beams': lensBeams,
};
