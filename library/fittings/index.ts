import type { PropRegistry } from '../../src/kit/prop';
import { curtain, rug } from './drapery';
import { statue } from './statue';
import { balustrade, bracket, column, downpipe, pilaster, pipes } from './structure';
import { tideDial } from './tideDial';

/** The pieces that belong to a building, as props belong to whoever lived in it. */
export const FITTINGS: PropRegistry = {
  balustrade,
  bracket,
  column,
  curtain,
  downpipe,
  pilaster,
  pipes,
  rug,
  statue,
  'tide-dial': tideDial,
};
