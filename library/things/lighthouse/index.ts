import type { ListedThings } from '../../catalogue';
import { breaker, lensBeams } from './glare';
import { brokenWeight, clockWeight } from './weights';

export const LIGHTHOUSE_THINGS: ListedThings = {
  breaker: {
    ...breaker,
    about: "A wave's spray, leaning toward +Z. Raise it from under the water with a script's `move`",
  },
  'broken-weight': { ...brokenWeight, about: 'Shards, low enough to walk over' },
  'clock-weight': { ...clockWeight, about: 'The weight is 1.15 high, and the rest is chain' },
  'lens-beams': { ...lensBeams, about: 'Lights a `lens` from the same position. Turn it with `spin`' },
};
