import { syllablesOf } from '../../src/animation/syllables';
import type { Speech } from '../../src/audio/cues';
import { held, wander } from '../../src/audio/dsp/curves';
import { highPass } from '../../src/audio/dsp/filters';
import { loudnessOf } from '../../src/audio/dsp/measure';
import { murmur } from '../../src/audio/dsp/murmur';
import { tinny } from '../../src/audio/dsp/reverb';
import { diceOf, driven, faded, gainOf, mix, shaped, type Dice, type Signal } from '../../src/audio/dsp/signal';
import { softClip } from '../../src/audio/dsp/softClip';
import { burst } from '../../src/audio/dsp/solids';
import { hashText } from '../../src/math/hash';
import { interference } from './radio';

/** Of its loudest moment, in decibels below full scale, as for every recipe. */
const LEVEL = { inPerson: -23, onTheAir: -21 };
const PEAKS = { knee: 0.6, ceiling: 0.95 };
const TAIL_SECONDS = 0.15;

/** The carrier opens, the voice fades in and out of the static, and the set squelches as the caller lets go. */
function onTheAir(dice: Dice, voice: Signal, seconds: number, weakness: number): Signal {
  const received = shaped(tinny(driven(highPass(voice, 250), 3)), wander(dice, 4, 1 - 0.8 * weakness, 1));
  return mix(
    [received, 1],
    [shaped(interference(dice, seconds), held(seconds, 0.03, 0.05)), 0.03 + 0.35 * weakness],
    [tinny(burst(dice, 900, 3000, 0.06)), 0.25],
    [tinny(burst(dice, 700, 3200, 0.2, 0.01)), 0.3, seconds - 0.08],
  );
}

/** A line in its speaker's voice. It is the same every time. */
export function speak({ text, seconds, pace, radio, timbre }: Speech): Signal {
  const dice = diceOf(parseInt(hashText(text).slice(0, 8), 16));
  const syllables = syllablesOf(text, seconds, pace);
  const last = syllables.at(-1);
  const length = (last ? last.start + last.seconds : 0) + TAIL_SECONDS;
  const voice = murmur(dice, timbre, syllables, length);
  const heard = radio ? onTheAir(dice, voice, length, timbre.static) : highPass(voice, 70);
  const gain = gainOf(radio ? LEVEL.onTheAir : LEVEL.inPerson) / (loudnessOf(heard) || 1);
  return faded(shaped(heard, gain), 0.003, 0.03).map((sample) => softClip(sample, PEAKS));
}
