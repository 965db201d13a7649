import type { PropRegistry } from '../src/kit/prop';
import { FITTINGS } from './fittings';
import { PROPS } from './props';

/** Everything that a level's piece may name. */
export const PIECES: PropRegistry = { ...FITTINGS, ...PROPS };
