// Weather, rooms and machines. Those that fill a level are made twice over, once for each ear.
import { held, product, through, wander, type Motion } from '../dsp/curves';
import { band, bandPass, lowPass, ring } from '../dsp/filters';
import { bubbles, drip, slosh } from '../dsp/liquids';
import { distant, reverberant } from '../dsp/reverb';
import {
  driven,
  mix,
  scatter,
  seamless,
  shaped,
  times,
  wrapped,
  type Dice,
  type Layer,
  type Signal,
} from '../dsp/signal';
import { burst, click, creak, modesOf, scrape, strike, thump } from '../dsp/solids';
import { crackle, pink, pulses, saw } from '../dsp/sources';
import { RADIO } from './radio';
import { recipe, type Recipes } from './recipe';

const bothEars = (seconds: number, make: (seconds: number) => Signal): Signal[] =>
  times(2, () => seamless(seconds, make));

/** Gusts are louder and higher together, and whistle at the top. */
function wind(dice: Dice, seconds: number, gusts: Motion, hertz: number, whistle: number): Signal {
  const strength = product(gusts, wander(dice, 2.5, 0.85, 1.1));
  const howl = (ratio: number): Signal =>
    shaped(
      bandPass(pink(dice, seconds), (now) => hertz * ratio * (0.6 + 0.7 * strength(now)), 28),
      (now) => strength(now) ** 3,
    );
  const rush = lowPass(band(pink(dice, seconds), 60, 5000), (now) => hertz * (0.4 + 2.2 * strength(now) ** 2));
  return mix([shaped(rush, strength), 1], [howl(1), whistle], [howl(1.52), whistle * 0.6]);
}

/** It gathers, breaks, and drains back through shingle. */
function wave(dice: Dice, seconds: number): Signal {
  const water = lowPass(band(pink(dice, seconds), 50, 6000), through(seconds, 180, 350, 2000, 1300, 800, 500, 300));
  const shingle = shaped(band(crackle(dice, seconds, 2500), 1500, 6000), through(seconds, 0, 0, 0.3, 1, 0.7, 0.25, 0));
  return mix(
    [shaped(water, product(through(seconds, 0, 0.4, 1, 0.6, 0.3, 0.12, 0), wander(dice, 7, 0.75, 1))), 1],
    [shingle, 0.2],
  );
}

function sea(dice: Dice): Signal[] {
  const seconds = 26;
  const breakers = [0, 6.1, 13.4, 19.2];
  return times(2, () => {
    const waves = breakers.map((at): Layer => [wave(dice, dice(9, 11)), dice(0.6, 1), at + dice(0, 0.7)]);
    return mix(
      [wrapped(mix(...waves), seconds), 1],
      [seamless(seconds, (all) => band(pink(dice, all), 45, 260)), 0.25],
    );
  });
}

/** The air of a shut room, ringing faintly at the room's own pitches. */
function stillAir(dice: Dice, seconds: number, hertz: number): Signal {
  const standing = [1, 1.47, 2.13, 3.2].map((ratio): Layer => [
    shaped(bandPass(pink(dice, seconds), hertz * ratio, 22), wander(dice, 0.3, 0.2, 1)),
    0.7 / Math.sqrt(ratio),
  ]);
  return mix([shaped(band(pink(dice, seconds), 40, hertz * 7), wander(dice, 0.4, 0.7, 1)), 1], ...standing);
}

const sparse = (dice: Dice, seconds: number, perSecond: number, make: () => Signal): Signal =>
  scatter(dice, seconds, perSecond, () => [make(), dice(0.45, 1) ** 2]);

const motor = (dice: Dice, seconds: number, hertz: number): Signal =>
  ring(
    saw(seconds, wander(dice, 3, hertz * 0.98, hertz * 1.02)),
    modesOf(dice, { of: 'iron', hertz: 110, rings: 0.06 }),
  );

function pump(dice: Dice): Signal {
  const [strokes, period] = [4, 1.3];
  const stroke = (): Signal =>
    mix(
      [thump(dice, 55, 0.45), 1],
      [strike(dice, { of: 'iron', hertz: 105, rings: 0.5 }, 1500), 0.7],
      [burst(dice, 1200, 4500, 0.6, 0.06), 0.2, 0.3],
      [slosh(dice, 0.6), 0.4, 0.55],
      [click(dice, 600, 0.12), 0.3, 0.95],
    );
  const strokesMade = mix(...times(strokes, (index): Layer => [stroke(), 1, 0.1 + index * period]));
  return mix(
    [wrapped(strokesMade, strokes * period), 1],
    [seamless(strokes * period, (all) => motor(dice, all, 37)), 0.15],
  );
}

export const LOOPS: Recipes<'loops'> = {
  ...RADIO,
  wind: recipe(-29, 1, (dice) => {
    const gusts = wander(dice, 0.35, 0.3, 1);
    return bothEars(21, (seconds) => wind(dice, seconds, gusts, 520, 0.4));
  }),
  draught: recipe(-36, 1, (dice) => {
    const gusts = wander(dice, 0.28, 0.25, 1);
    return bothEars(19, (seconds) => lowPass(wind(dice, seconds, gusts, 290, 1.5), 800));
  }),
  rain: recipe(-31, 1, (dice) =>
    bothEars(9, (seconds) =>
      mix(
        [shaped(band(pink(dice, seconds), 350, 4500), wander(dice, 0.6, 0.7, 1)), 0.45],
        [band(crackle(dice, seconds, 320), 900, 6000), 1],
        [bubbles(dice, seconds, 30, 1100, 4200), 0.35],
      ),
    ),
  ),
  'rain-on-roof': recipe(-37, 1, (dice) =>
    bothEars(9, (seconds) => {
      const drops = shaped(crackle(dice, seconds, 260), wander(dice, 0.7, 0.5, 1));
      return lowPass(ring(drops, modesOf(dice, { of: 'wood', hertz: 170, rings: 0.03 })), 1500);
    }),
  ),
  sea: recipe(-28, 1, sea),
  lapping: recipe(-33, 1, (dice) =>
    times(2, () =>
      wrapped(
        lowPass(
          sparse(dice, 13, 1.6, () => slosh(dice, dice(0.9, 1.7))),
          1900,
        ),
        13,
      ),
    ),
  ),
  drips: recipe(-37, 1, (dice) =>
    times(2, (ear) =>
      wrapped(
        reverberant(
          sparse(dice, 17, 0.6, () => drip(dice)),
          1.8,
          0.45,
          ear,
        ),
        17,
      ),
    ),
  ),
  'room-tone': recipe(-42, 1, (dice) => bothEars(11, (seconds) => stillAir(dice, seconds, 92))),
  depths: recipe(-33, 1, (dice) =>
    times(2, () => {
      const seconds = 23;
      const groan = (): Signal => creak(dice, dice(2, 4), { of: 'iron', hertz: 70, rings: 0.8 }, [22, 48, 61, 30]);
      const gulps = (): Signal => shaped(bubbles(dice, 1.2, 16, 90, 320), held(1.2, 0.3, 0.5));
      const events = mix(
        [groan(), 1, dice(1, 8)],
        [groan(), 0.7, dice(12, 19)],
        [sparse(dice, seconds, 0.2, gulps), 0.5],
      );
      return mix(
        [seamless(seconds, (all) => stillAir(dice, all, 55)), 0.8],
        [wrapped(distant(events, 3, 700), seconds), 1],
      );
    }),
  ),
  // Mains at 50 Hz, in a failing lamp.
  hum: recipe(-37, 1, (dice) =>
    seamless(6, (seconds) => {
      const arcing = wander(dice, 9, 0, 1);
      return mix(
        [lowPass(saw(seconds, 100), 420), 1],
        [shaped(band(pulses(dice, seconds, 100, 0.04), 1200, 5000), (now) => 0.15 + arcing(now) ** 4), 0.9],
      );
    }),
  ),
  clock: recipe(-35, 1, (dice) => {
    const beat = (index: number): Layer[] => [
      [click(dice, index % 2 ? 1250 : 1600, 0.04), 0.7, 0.2 + index],
      [strike(dice, { of: 'wood', hertz: index % 2 ? 290 : 370, rings: 0.13 }, 2500), 1, 0.21 + index],
    ];
    return wrapped(mix(...times(6, beat).flat()), 6);
  }),
  pump: recipe(-23, 1, pump),
  tide: recipe(-22, 1, (dice) =>
    bothEars(7, (seconds) =>
      mix(
        [shaped(band(pink(dice, seconds), 45, 420), wander(dice, 5, 0.5, 1)), 1],
        [shaped(bandPass(pink(dice, seconds), wander(dice, 9, 600, 1700), 1.2), wander(dice, 13, 0.4, 1)), 0.55],
        [bubbles(dice, seconds, 130, 130, 2400), 0.75],
      ),
    ),
  ),
  lift: recipe(-26, 1, (dice) =>
    seamless(4, (seconds) =>
      mix(
        [motor(dice, seconds, 49), 1],
        [ring(pulses(dice, seconds, 7, 0.12), modesOf(dice, { of: 'steel', hertz: 520, rings: 0.1 })), 0.6],
        [scrape(dice, seconds, { of: 'iron', hertz: 300, rings: 0.15 }, wander(dice, 2, 0.2, 1)), 0.4],
      ),
    ),
  ),
  push: recipe(-24, 1, (dice) =>
    seamless(3, (seconds) =>
      mix(
        [
          ring(
            pulses(dice, seconds, wander(dice, 5, 24, 60), 0.4),
            modesOf(dice, { of: 'wood', hertz: 90, rings: 0.1 }),
          ),
          1,
        ],
        [scrape(dice, seconds, { of: 'stone', hertz: 260, rings: 0.02 }, wander(dice, 4, 0.5, 1)), 0.7],
      ),
    ),
  ),
  fire: recipe(-28, 1, (dice) =>
    seamless(5, (seconds) =>
      mix(
        [shaped(band(pink(dice, seconds), 70, 700), wander(dice, 11, 0.3, 1)), 0.6],
        [shaped(band(pink(dice, seconds), 1500, 5000), wander(dice, 19, 0.1, 1)), 0.18],
        [band(driven(crackle(dice, seconds, 45), 1.5), 700, 6000), 1],
      ),
    ),
  ),
};
