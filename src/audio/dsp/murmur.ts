// Speech with no words. Pulses of air from the folds go through the mouth's resonances one after another, as in a real one.
import type { Syllable } from '../../animation/syllables';
import { TURN } from '../../math/angle';
import type { Timbre } from '../cues';
import { RATE } from '../rate';
import { articulate } from './articulation';
import { wander, type TimeCurve } from './curves';
import { band, highPass, lowPass } from './filters';
import { bubbles } from './liquids';
import { about, addInto, peakOf, shaped, silence, type Dice, type Signal } from './signal';
import { noise } from './sources';

/** How sharp each moving formant is; and the two above them, which stay where they are. */
const SHARPNESS = [5, 11, 14];
const UPPER = [3400, 4400];
const UPPER_SHARPNESS = 11;
/** The share of each period that the folds are open: more, for a soft and breathy voice. */
const OPEN = { least: 0.58, breathy: 0.3 };
/** No two periods of a living voice are alike, in length or in strength. The second of each pair is for full rasp. */
const JITTER = [0.008, 0.035];
const SHIMMER = [0.05, 0.3];
const TREMOR = { hertz: 5.6, semitones: 0.9, depth: 0.3 };
/** Against the folds' pulses. */
const AIR = { inVoice: 0.035, breathy: 0.3, alone: 0.28, hiss: 0.05 };
/** Hertz. It is heard as if through a scarf. */
const HIGHEST = 3600;

/** The flow's rate of change: a slow opening, and a snap shut, which is what sets the mouth ringing. */
const pulse = (phase: number): number => phase * (2 - 3 * phase);

function folds(dice: Dice, { rasp, breath }: Timbre, seconds: number, hertz: TimeCurve): Signal {
  const signal = silence(seconds);
  const [jitter, shimmer] = [JITTER, SHIMMER].map(([least, most]) => least + (most - least) * rasp);
  for (let start = 0, isOdd = false; start < signal.length; isOdd = !isOdd) {
    const period = (RATE / hertz(start / RATE)) * about(dice, jitter);
    const open = period * (OPEN.least + OPEN.breathy * breath);
    // A rough voice is weaker on every other pulse.
    const strength = about(dice, shimmer) * (isOdd ? 1 - 0.4 * rasp : 1);
    for (let at = Math.ceil(start); at < start + open + 1 && at < signal.length; at++) {
      // The last sample has only its share, or the snap would alias.
      const share = Math.min(1, start + open + 1 - at);
      signal[at] = strength * share * pulse(Math.min(1, (at - start) / open));
    }
    start += period;
  }
  return lowPass(signal, 5000 - 3200 * breath, 0.5);
}

export function murmur(dice: Dice, timbre: Timbre, syllables: readonly Syllable[], seconds: number): Signal {
  const { pitch, throat, melody, breath, tremor, gurgle } = timbre;
  const { tone, formants, voicing, breathing, hissing } = articulate(dice, syllables, seconds);
  const [drift, unsteady, flood] = [wander(dice, 7, -0.2, 0.2), wander(dice, 2, 0, 2), wander(dice, 24, 1 - gurgle, 1)];
  const shake: TimeCurve = (now) => tremor * Math.sin(TURN * TREMOR.hertz * now + unsteady(now));
  const hertz: TimeCurve = (now) =>
    pitch * 2 ** ((melody * tone(now) + drift(now) + TREMOR.semitones * shake(now)) / 12);
  const force: TimeCurve = (now) => voicing(now) * (1 + TREMOR.depth * shake(now)) * flood(now);

  let sound = shaped(folds(dice, timbre, seconds, hertz), (now) => force(now) * (1 - breath ** 2));
  const leak = AIR.inVoice + AIR.breathy * breath ** 2;
  const air = highPass(noise(dice, seconds), 500, 0.5);
  addInto(
    sound,
    shaped(air, (now) => leak * force(now) + AIR.alone * breathing(now)),
    1,
  );
  formants.forEach((formant, index) => (sound = lowPass(sound, (now) => formant(now) / throat, SHARPNESS[index])));
  for (const formant of UPPER) sound = lowPass(sound, formant / throat, UPPER_SHARPNESS);
  sound = lowPass(sound, HIGHEST);

  const peak = peakOf(sound);
  addInto(sound, shaped(band(noise(dice, seconds), 3000 / throat, 5500 / throat), hissing), AIR.hiss * peak);
  if (gurgle > 0) addInto(sound, shaped(bubbles(dice, seconds, 30, 190, 1100), voicing), 0.35 * gurgle * peak);
  return sound;
}
