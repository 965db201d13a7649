import { highPass } from '../../src/audio/dsp/filters';
import { loudnessOf } from '../../src/audio/dsp/measure';
import { diceOf, faded, gainOf, padded, peakOf, samplesIn, shaped, type Signal } from '../../src/audio/dsp/signal';
import { softClip } from '../../src/audio/dsp/softClip';
import { hashText } from '../../src/math/hash';
import { MUSIC } from '../music/pieces';
import { CREATURE_SOUNDS } from './creatures';
import { PLAYER_SOUNDS } from './ines';
import { LOOPS } from './loops';
import { MENUS } from './menus';
import { LOOPING, type SoundName } from './names';
import type { SoundRecipe } from './recipe';
import { SCARES } from './scares';
import { STEPS } from './steps';
import { THINGS } from './things';
import { WEAPONS } from './weapons';

export const RECIPES: Record<SoundName, SoundRecipe> = {
  ...STEPS,
  ...WEAPONS,
  ...CREATURE_SOUNDS,
  ...PLAYER_SOUNDS,
  ...THINGS,
  ...MENUS,
  ...SCARES,
  ...LOOPS,
  ...MUSIC,
};

/** Hertz. What is lower only uses up a speaker's travel. */
const LOWEST = 28;
const PEAKS = { knee: 0.6, ceiling: 0.95 };
/** A tail is cut where it has fallen this far below the peak. */
const INAUDIBLE = gainOf(-66);
const SETTLING_SECONDS = 0.1;

function tidied(raw: Signal): Signal {
  const signal = highPass(padded(raw, SETTLING_SECONDS), LOWEST);
  const floor = peakOf(signal) * INAUDIBLE;
  const end = signal.findLastIndex((sample) => Math.abs(sample) > floor);
  return faded(signal.slice(0, end + 1), 0.0003, 0.02);
}

/** The filter is given a run-up through the loop's own end, so that the seam stays whole. */
function tidiedLoop(raw: Signal): Signal {
  const runUp = Math.min(raw.length, samplesIn(5 * SETTLING_SECONDS));
  const extended = new Float32Array(runUp + raw.length);
  extended.set(raw.subarray(-runUp));
  extended.set(raw, runUp);
  return highPass(extended, LOWEST).slice(runUp);
}

/** One take of a sound, as one channel or two. It is the same every time. */
export function synthesise(name: SoundName, take = 0): Signal[] {
  const { level, make } = RECIPES[name];
  const made = make(diceOf(parseInt(hashText(`${name} ${take}`).slice(0, 8), 16)));
  const channels = (Array.isArray(made) ? made : [made]).map(LOOPING.includes(name) ? tidiedLoop : tidied);
  const gain = gainOf(level) / (Math.max(...channels.map(loudnessOf)) || 1);
  return channels.map((channel) => shaped(channel, gain).map((sample) => softClip(sample, PEAKS)));
}
