// What the lungs, the folds and the mouth do through a line, as curves over time.
import type { Consonant, SpokenVowel } from '../../animation/spelling';
import type { Syllable } from '../../animation/syllables';
import { lerp } from '../../math/scalar';
import type { TimeCurve } from './curves';
import { about, type Dice } from './signal';
import { VOWELS } from './throat';

export interface Articulation {
  /** Semitones from the speaker's own pitch. */
  tone: TimeCurve;
  /** A man's first three, in hertz. */
  formants: TimeCurve[];
  /** How strongly the folds sound, the breath passes through the mouth, and it hisses at the teeth. */
  voicing: TimeCurve;
  breathing: TimeCurve;
  hissing: TimeCurve;
}

interface Gesture {
  /** Its share of a syllable. */
  share: number;
  formants: number[];
  voicing: number;
  breathing?: number;
  hissing?: number;
  /** The puff as the mouth opens after it. */
  release?: number;
}

const GESTURES: Record<Consonant, Gesture> = {
  lips: { share: 0.28, formants: [250, 950, 2200], voicing: 0.42 },
  hum: { share: 0.26, formants: [270, 1450, 2500], voicing: 0.48 },
  glide: { share: 0.26, formants: [340, 1000, 2150], voicing: 0.62 },
  thud: { share: 0.24, formants: [220, 1650, 2550], voicing: 0.16, release: 0.25 },
  click: { share: 0.28, formants: [330, 1750, 2600], voicing: 0, release: 0.9 },
  hiss: { share: 0.32, formants: [330, 1550, 2600], voicing: 0.03, hissing: 1 },
  puff: { share: 0.28, formants: [480, 1350, 2450], voicing: 0.08, breathing: 0.6 },
};
/** A mouth at rest. Each vowel goes only part of the way from it, which is what keeps a murmur from being words. */
const SLACK = [480, 1400, 2450];
const EFFORT = { stressed: { reach: 0.72, voicing: 1 }, weak: { reach: 0.45, voicing: 0.66 } };
/** A pause this long has a breath in it. */
const INHALE = { after: 0.34, seconds: 0.22, strength: 0.16 };
const RELEASE_SECONDS = 0.025;
/** Seconds that each part takes to move. */
const INERTIA = { tone: 0.03, mouth: 0.016, air: 0.008 };
const STEP = 0.002;

/** Targets that are held for a time each, and that a part of the body follows as fast as it can. */
class Track {
  private readonly values: Float32Array;

  constructor(seconds: number, rest: number) {
    this.values = new Float32Array(Math.ceil(seconds / STEP) + 2).fill(rest);
  }

  set(from: number, to: number, first: number, last = first): void {
    const [start, end] = [Math.round(from / STEP), Math.min(Math.round(to / STEP), this.values.length)];
    for (let at = Math.max(0, start); at < end; at++) this.values[at] = lerp(first, last, (at - start) / (end - start));
  }

  /** Forwards and then backwards, so that nothing comes late. */
  followed(inertia: number): TimeCurve {
    const { values } = this;
    const kept = Math.exp(-STEP / inertia);
    for (let at = 1; at < values.length; at++) values[at] = lerp(values[at], values[at - 1], kept);
    for (let at = values.length - 2; at >= 0; at--) values[at] = lerp(values[at], values[at + 1], kept);
    return (now) => {
      const at = Math.min(Math.floor(now / STEP), values.length - 2);
      return lerp(values[at], values[at + 1], Math.min(1, now / STEP - at));
    };
  }
}

const shapeOf = (vowel: SpokenVowel, reach: number): number[] =>
  SLACK.map((hertz, formant) => lerp(hertz, VOWELS[vowel][formant], reach));

export function articulate(dice: Dice, syllables: readonly Syllable[], seconds: number): Articulation {
  const [tone, voicing, breathing, hissing] = [0, 0, 0, 0].map((rest) => new Track(seconds, rest));
  const formants = SLACK.map((hertz) => new Track(seconds, hertz));
  const shape = (from: number, to: number, hertz: number[]): void =>
    formants.forEach((track, formant) => track.set(from, to, hertz[formant]));
  const make = (gesture: Gesture, from: number, to: number, force: number): void => {
    shape(from, to, gesture.formants);
    voicing.set(from, to, gesture.voicing * force);
    breathing.set(from, to, gesture.breathing ?? 0);
    hissing.set(from, to, (gesture.hissing ?? 0) * force);
    if (gesture.release) breathing.set(to - RELEASE_SECONDS, to, gesture.release * force);
  };

  syllables.forEach(({ start, seconds: length, onset, vowel, coda, isStressed, tune }, index) => {
    const end = start + length;
    const pause = (syllables.at(index + 1)?.start ?? Infinity) - end;
    const effort = isStressed ? EFFORT.stressed : EFFORT.weak;
    const force = effort.voicing * about(dice, 0.12);
    const opens = start + (onset ? GESTURES[onset].share * Math.min(length, 0.25) : 0);
    const shuts = end - (coda ? 0.7 * GESTURES[coda].share * Math.min(length, 0.25) : 0);
    const slip = dice(-0.4, 0.4);

    tone.set(start, opens, tune[0] + slip);
    tone.set(opens, shuts, tune[0] + slip, tune[1] + slip);
    tone.set(shuts, end + Math.min(pause, 0.1), tune[1] + slip);
    shape(opens, shuts + Math.min(pause, 0.1), shapeOf(vowel, effort.reach * about(dice, 0.15)));
    // A phrase dies away on its last vowel.
    voicing.set(opens + (onset ? 0 : 0.02), shuts, force, force * (pause > STEP ? 0.3 : 0.8));
    if (onset) make(GESTURES[onset], start, opens, force);
    if (coda) make(GESTURES[coda], shuts, end, force * (pause > STEP ? 0.4 : 0.7));
    if (pause > INHALE.after && pause < Infinity) {
      const next = end + pause - 0.06;
      breathing.set(next - INHALE.seconds, next, INHALE.strength / 3, INHALE.strength);
    }
  });
  return {
    tone: tone.followed(INERTIA.tone),
    formants: formants.map((track) => track.followed(INERTIA.mouth)),
    voicing: voicing.followed(INERTIA.air),
    breathing: breathing.followed(INERTIA.air),
    hissing: hissing.followed(INERTIA.air),
  };
}
