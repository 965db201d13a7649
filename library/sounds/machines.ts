import { wander } from '../../src/audio/dsp/curves';
import { band, highPass, ring } from '../../src/audio/dsp/filters';
import { slosh } from '../../src/audio/dsp/liquids';
import {
  mix,
  samplesIn,
  seamless,
  shaped,
  times,
  wrapped,
  type Dice,
  type MixLayer,
  type Signal,
} from '../../src/audio/dsp/signal';
import { burst, click, modesOf, scrape, strike, thump } from '../../src/audio/dsp/solids';
import { pulses, saw } from '../../src/audio/dsp/sources';
import { recipe } from './recipe';

/** A steady tone would swell or cancel in a crossfade, so its loop is a whole number of cycles, cut once it has settled. */
const steady = (seconds: number, hertz: number, colour: (tone: Signal) => Signal): Signal =>
  colour(saw(seconds + 1, Math.round(hertz * seconds) / seconds)).slice(samplesIn(1), samplesIn(seconds + 1));

const motor = (dice: Dice, seconds: number, hertz: number): Signal =>
  steady(seconds, hertz, (tone) => ring(highPass(tone, 200), modesOf(dice, { of: 'iron', hertz: 190, rings: 0.06 })));

function pump(dice: Dice): Signal {
  const [strokes, period] = [4, 1.3];
  const stroke = (): Signal =>
    mix(
      [thump(dice, 55, 0.45), 0.6],
      [strike(dice, { of: 'iron', hertz: 160, rings: 0.5 }, 2200), 1],
      [burst(dice, 1200, 4500, 0.6, 0.06), 0.2, 0.3],
      [slosh(dice, 0.6), 0.4, 0.55],
      [click(dice, 600, 0.12), 0.3, 0.95],
    );
  const strokesMade = mix(...times(strokes, (index): MixLayer => [stroke(), 1, 0.1 + index * period]));
  return mix([wrapped(strokesMade, strokes * period), 1], [motor(dice, strokes * period, 37), 0.15]);
}

export const MACHINES = {
  // Mains at 50 Hz, in a failing lamp.
  hum: recipe(-37, 1, (dice) => {
    const [seconds, arcing] = [6, wander(dice, 9, 0, 1)];
    const buzz = (all: number): Signal =>
      shaped(band(pulses(dice, all, 100, 0.04), 1200, 5000), (now) => 0.15 + arcing(now) ** 4);
    return mix([steady(seconds, 100, (tone) => band(tone, 130, 520)), 0.5], [seamless(seconds, buzz), 1]);
  }),
  clock: recipe(-35, 1, (dice) => {
    const beat = (index: number): MixLayer[] => [
      [click(dice, index % 2 ? 1250 : 1600, 0.04), 0.7, 0.2 + index],
      [strike(dice, { of: 'wood', hertz: index % 2 ? 290 : 370, rings: 0.13 }, 2500), 1, 0.21 + index],
    ];
    return wrapped(mix(...times(6, beat).flat()), 6);
  }),
  pump: recipe(-23, 1, pump),
  lift: recipe(-26, 1, (dice) => {
    const seconds = 4;
    const chain = (all: number): Signal =>
      ring(pulses(dice, all, 7, 0.12), modesOf(dice, { of: 'steel', hertz: 520, rings: 0.1 }));
    const rails = (all: number): Signal =>
      scrape(dice, all, { of: 'iron', hertz: 300, rings: 0.15 }, wander(dice, 2, 0.2, 1));
    return mix([motor(dice, seconds, 49), 0.4], [seamless(seconds, chain), 1], [seamless(seconds, rails), 0.6]);
  }),
  push: recipe(-24, 1, (dice) =>
    seamless(3, (seconds) =>
      mix(
        [
          ring(
            pulses(dice, seconds, wander(dice, 5, 24, 60), 0.4),
            modesOf(dice, { of: 'wood', hertz: 160, rings: 0.07 }),
          ),
          1,
        ],
        [scrape(dice, seconds, { of: 'stone', hertz: 260, rings: 0.02 }, wander(dice, 4, 0.5, 1)), 0.7],
      ),
    ),
  ),
};
