// The parts of a mechanism, heard from close by.
import { mix } from '../../src/audio/dsp/signal';
import { burst, click, scrape, strike, thump } from '../../src/audio/dsp/solids';
import { musicBox } from '../music/instruments';
import { hertzOf } from '../music/notation';
import { recipe } from './recipe';

export const PARTS = {
  detent: recipe(-31, 3, (dice) =>
    mix([click(dice, 1400, 0.025), 0.6], [strike(dice, { of: 'iron', hertz: 520, rings: 0.05 }, 5000), 1, 0.03]),
  ),
  slide: recipe(-29, 3, (dice) =>
    mix(
      [scrape(dice, 0.14, { of: 'wood', hertz: 330, rings: 0.03 }), 0.5],
      [strike(dice, { of: 'wood', hertz: 260, rings: 0.08 }, 3000), 1, 0.12],
    ),
  ),
  throw: recipe(-25, 3, (dice) =>
    mix(
      [click(dice, 1100, 0.03), 0.4],
      [strike(dice, { of: 'iron', hertz: 290, rings: 0.14 }, 4500), 1, 0.05],
      [thump(dice, 110, 0.08), 0.4, 0.05],
    ),
  ),
  seat: recipe(-30, 3, (dice) =>
    mix([scrape(dice, 0.08, { of: 'steel', hertz: 900, rings: 0.03 }), 0.35], [click(dice, 1300, 0.09), 1, 0.09]),
  ),
  trip: recipe(-21, 2, (dice) =>
    mix(
      [burst(dice, 900, 5000, 0.16), 0.6],
      [strike(dice, { of: 'iron', hertz: 210, rings: 0.3 }, 4000), 1, 0.11],
      [thump(dice, 90, 0.15), 0.5, 0.11],
    ),
  ),
  tine: recipe(-24, 1, (dice) =>
    mix([musicBox(dice, hertzOf('A5'), 1), 1], [strike(dice, { of: 'wood', hertz: 420, rings: 0.12 }), 0.6]),
  ),
};
