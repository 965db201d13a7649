// Weather, water and rooms. Those that fill a level are made twice over, once for each ear.
import { held, product, through, wander, type TimeCurve } from '../../src/audio/dsp/curves';
import { band, bandPass, lowPass, ring } from '../../src/audio/dsp/filters';
import { bubbles, drip, slosh } from '../../src/audio/dsp/liquids';
import { distant, reverberant } from '../../src/audio/dsp/reverb';
import {
  driven,
  mix,
  scatter,
  seamless,
  shaped,
  times,
  wrapped,
  type Dice,
  type MixLayer,
  type Signal,
} from '../../src/audio/dsp/signal';
import { creak, modesOf } from '../../src/audio/dsp/solids';
import { crackle, pink } from '../../src/audio/dsp/sources';
import { MACHINES } from './machines';
import { RADIO } from './radio';
import { recipe, type Recipes } from './recipe';

const bothEars = (seconds: number, make: (seconds: number) => Signal): Signal[] =>
  times(2, () => seamless(seconds, make));

/** Gusts are louder and higher together, and whistle at the top. */
function wind(dice: Dice, seconds: number, gusts: TimeCurve, hertz: number, whistle: number): Signal {
  const strength = product(gusts, wander(dice, 2.5, 0.85, 1.1));
  const howl = (ratio: number): Signal =>
    shaped(
      bandPass(pink(dice, seconds), (now) => hertz * ratio * (0.6 + 0.7 * strength(now)), 28),
      (now) => strength(now) ** 3,
    );
  const rush = lowPass(band(pink(dice, seconds), hertz / 4, 5000), (now) => hertz * (0.4 + 2.2 * strength(now) ** 2));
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
    const waves = breakers.map((at): MixLayer => [wave(dice, dice(9, 11)), dice(0.6, 1), at + dice(0, 0.7)]);
    return mix(
      [wrapped(mix(...waves), seconds), 1],
      [seamless(seconds, (all) => band(pink(dice, all), 45, 260)), 0.25],
    );
  });
}

/** The air of a shut room, ringing faintly at the room's own pitches. */
function stillAir(dice: Dice, seconds: number, hertz: number): Signal {
  const standing = [1, 1.47, 2.13, 3.2].map((ratio): MixLayer => [
    shaped(bandPass(pink(dice, seconds), hertz * ratio, 22), wander(dice, 0.3, 0.2, 1)),
    0.7 / Math.sqrt(ratio),
  ]);
  return mix([shaped(band(pink(dice, seconds), 40, hertz * 7), wander(dice, 0.4, 0.7, 1)), 1], ...standing);
}

const sparse = (dice: Dice, seconds: number, perSecond: number, make: () => Signal): Signal =>
  scatter(dice, seconds, perSecond, () => [make(), dice(0.45, 1) ** 2]);

export const LOOPS: Recipes<'loops'> = {
  ...MACHINES,
  ...RADIO,
  wind: recipe(-37, 1, (dice) => {
    const gusts = wander(dice, 0.35, 0.3, 1);
    return bothEars(21, (seconds) => wind(dice, seconds, gusts, 520, 0.75));
  }),
  draught: recipe(-39, 1, (dice) => {
    const gusts = wander(dice, 0.28, 0.25, 1);
    return bothEars(19, (seconds) => lowPass(wind(dice, seconds, gusts, 290, 1.5), 800));
  }),
  rain: recipe(-42, 1, (dice) =>
    bothEars(9, (seconds) =>
      mix(
        [shaped(band(pink(dice, seconds), 300, 3000), wander(dice, 0.6, 0.6, 1)), 0.25],
        [band(crackle(dice, seconds, 140), 600, 4500), 1],
        [bubbles(dice, seconds, 24, 800, 3400), 0.5],
      ),
    ),
  ),
  'rain-on-roof': recipe(-44, 1, (dice) =>
    bothEars(9, (seconds) => {
      const drops = shaped(crackle(dice, seconds, 260), wander(dice, 0.7, 0.5, 1));
      return lowPass(ring(drops, modesOf(dice, { of: 'wood', hertz: 330, rings: 0.03 })), 1900);
    }),
  ),
  sea: recipe(-35, 1, sea),
  lapping: recipe(-36, 1, (dice) =>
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
  'room-tone': recipe(-44, 1, (dice) => bothEars(11, (seconds) => stillAir(dice, seconds, 92))),
  depths: recipe(-33, 1, (dice) =>
    times(2, () => {
      const seconds = 23;
      const groan = (): Signal => creak(dice, dice(2, 4), { of: 'iron', hertz: 115, rings: 0.8 }, [22, 48, 61, 30]);
      const gulps = (): Signal => shaped(bubbles(dice, 1.2, 16, 90, 320), held(1.2, 0.3, 0.5));
      const events = mix(
        [groan(), 1, dice(1, 8)],
        [groan(), 0.7, dice(12, 19)],
        [sparse(dice, seconds, 0.2, gulps), 0.5],
      );
      return mix(
        [seamless(seconds, (all) => stillAir(dice, all, 55)), 0.3],
        [wrapped(distant(events, 3, 1000), seconds), 1],
      );
    }),
  ),
  tide: recipe(-22, 1, (dice) =>
    bothEars(7, (seconds) =>
      mix(
        [shaped(band(pink(dice, seconds), 60, 420), wander(dice, 3, 0.3, 1)), 0.55],
        [shaped(bandPass(pink(dice, seconds), wander(dice, 9, 600, 1700), 1.2), wander(dice, 6, 0.2, 1)), 0.8],
        [bubbles(dice, seconds, 110, 160, 2400), 1],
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
