import { struck } from '../../src/audio/dsp/curves';
import { band } from '../../src/audio/dsp/filters';
import { slosh, splash, squelch } from '../../src/audio/dsp/liquids';
import { mix, shaped, type Dice, type Signal } from '../../src/audio/dsp/signal';
import { burst, creak, rattle, rustle, strike, thump } from '../../src/audio/dsp/solids';
import { crackle } from '../../src/audio/dsp/sources';
import { recipe, type Recipes } from './recipe';

const TAKES = 6;

/** The heel, the ball of the foot, and the swing of her oilskin. */
const footfall = (dice: Dice, contact: () => Signal): Signal =>
  mix([contact(), 1], [contact(), dice(0.3, 0.55), dice(0.055, 0.09)], [rustle(dice, 0.16, 1800), 0.04, 0.03]);

const grit = (dice: Dice, seconds: number, perSecond: number): Signal =>
  band(shaped(crackle(dice, seconds, perSecond), struck(0.012, seconds * 1.3)), 700, 5500);

function board(dice: Dice): Signal {
  const step = footfall(dice, () =>
    mix([strike(dice, { of: 'wood', hertz: 165, rings: 0.2 }, 2600), 1], [thump(dice, 90, 0.1), 0.22]),
  );
  const complaint = creak(dice, dice(0.2, 0.35), { of: 'wood', hertz: 380, rings: 0.04 }, [60, 150, 90]);
  return mix([step, 1], [complaint, dice(0, 1) < 0.35 ? 0.25 : 0.03, 0.09]);
}

export const STEPS: Recipes<'steps'> = {
  'step-wood': recipe(-29, TAKES, board),
  'step-stone': recipe(-31, TAKES, (dice) =>
    footfall(dice, () =>
      mix(
        [strike(dice, { of: 'stone', hertz: 330, rings: 0.075 }, 3500), 1],
        [thump(dice, 110, 0.08), 0.25],
        [grit(dice, 0.16, 1400), 0.45],
      ),
    ),
  ),
  'step-tile': recipe(-30, TAKES, (dice) =>
    footfall(dice, () =>
      mix(
        [strike(dice, { of: 'stone', hertz: 640, rings: 0.09 }, 5000), 1],
        [thump(dice, 130, 0.07), 0.25],
        [grit(dice, 0.08, 300), 0.15],
      ),
    ),
  ),
  'step-carpet': recipe(-36, TAKES, (dice) =>
    footfall(dice, () => mix([thump(dice, 100, 0.13), 0.8], [burst(dice, 250, 1300, 0.16, 0.015), 0.7])),
  ),
  'step-metal': recipe(-28, TAKES, (dice) =>
    mix(
      [footfall(dice, () => strike(dice, { of: 'iron', hertz: 210, rings: 0.6 }, 4500)), 1],
      [rattle(dice, 0.14, 30, { of: 'steel', hertz: 1100, rings: 0.05 }), 0.15, 0.03],
    ),
  ),
  'step-gravel': recipe(-31, TAKES, (dice) =>
    footfall(dice, () => mix([grit(dice, 0.26, 2200), 1], [thump(dice, 90, 0.1), 0.4])),
  ),
  'step-mud': recipe(-31, TAKES, (dice) =>
    mix([thump(dice, 80, 0.13), 0.7], [squelch(dice, 0.15), 0.8, 0.01], [squelch(dice, 0.22), 1, dice(0.14, 0.2)]),
  ),
  'step-water': recipe(-28, TAKES, (dice) => mix([splash(dice, dice(0.35, 0.45)), 1], [thump(dice, 90, 0.09), 0.3])),
  wade: recipe(-27, TAKES, (dice) => mix([slosh(dice, dice(0.7, 0.9)), 1], [splash(dice, 0.5), 0.25, 0.2])),
};
