import { FITTINGS } from '../src/art/fittings';
import type { PropRegistry } from '../src/art/prop';
import { PROPS } from '../src/art/props';

/** Everything that a level's piece may name. */
export const PIECES: PropRegistry = { ...FITTINGS, ...PROPS };
