// The echo of a handclap in each kind of place.
import type { Acoustic } from '../schema/soundNames';
import { struck } from './dsp/curves';
import { band } from './dsp/filters';
import { addInto, diceOf, faded, shaped, silence, times, type Dice, type Signal } from './dsp/signal';
import { noise } from './dsp/sources';
import { RATE } from './rate';

interface Room {
  /** Seconds for the middle of the range to fall by 60 dB, and the share of that for which the treble lasts. */
  rings: number;
  treble: number;
  /** Seconds to the first reflection, and how many are heard apart from the rest. */
  walls: number;
  slaps: number;
  /** Of the whole echo, beside the sound that made it. */
  gain: number;
}

const ROOMS: Record<Acoustic, Room> = {
  open: { rings: 0.9, treble: 0.3, walls: 0.06, slaps: 1, gain: 0.16 },
  street: { rings: 1.2, treble: 0.45, walls: 0.045, slaps: 5, gain: 0.33 },
  room: { rings: 0.6, treble: 0.55, walls: 0.008, slaps: 6, gain: 0.45 },
  corridor: { rings: 1.3, treble: 0.55, walls: 0.013, slaps: 12, gain: 0.55 },
  hall: { rings: 2.4, treble: 0.45, walls: 0.026, slaps: 6, gain: 0.65 },
  baths: { rings: 3, treble: 0.8, walls: 0.019, slaps: 9, gain: 0.75 },
  cistern: { rings: 4.5, treble: 0.3, walls: 0.038, slaps: 8, gain: 0.9 },
};

const SLAP_SECONDS = 0.003;

function echoOf(dice: Dice, { rings, treble, walls, slaps, gain }: Room): Signal {
  const echo = silence(rings + walls);
  const tail = (low: number, high: number, seconds: number): Signal =>
    shaped(band(noise(dice, rings), low, high), struck(walls, seconds));
  addInto(echo, tail(90, 900, rings), 1, walls);
  addInto(echo, tail(900, 3000, (rings * (1 + treble)) / 2), 0.8, walls);
  addInto(echo, tail(3000, 8000, rings * treble), 0.5, walls);
  for (let slap = 1; slap <= slaps; slap++) {
    const reflection = band(faded(noise(dice, SLAP_SECONDS), 0, SLAP_SECONDS), 200, 5000);
    addInto(echo, reflection, 5 * 0.8 ** slap, walls * (slap + dice(-0.15, 0.15)));
  }
  // Most of a sound's power lies in the middle of the range, so that is where the gain is set.
  const [low, high] = [200, 2000];
  const power = band(echo, low, high).reduce((sum, sample) => sum + sample * sample, 0) / ((high - low) / (RATE / 2));
  return faded(shaped(echo, gain / Math.sqrt(power)), 0, 0.05);
}

/** Left and right. */
export function impulseOf(acoustic: Acoustic): Signal[] {
  const dice = diceOf(1);
  return times(2, () => echoOf(dice, ROOMS[acoustic]));
}
