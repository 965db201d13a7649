// A voice: the pulses of the vocal folds and the breath between them, through the resonances of a mouth.
import { product, through, wander } from './curves';
import { bandPass, lowPass } from './filters';
import { bubbles } from './liquids';
import { about, addInto, driven, mix, shaped, silence, type Dice, type Signal } from './signal';
import { noise, saw, sine } from './sources';

/** The first three formants of a man's vowels. `m` is a closed mouth. */
export const VOWELS = {
  a: [760, 1150, 2500],
  e: [540, 1800, 2520],
  i: [300, 2200, 2950],
  o: [490, 820, 2450],
  u: [320, 760, 2300],
  m: [260, 1000, 2200],
};
const FORMANTS = [
  { gain: 1, q: 6 },
  { gain: -0.8, q: 9 },
  { gain: 0.45, q: 11 },
];
const RING_HERTZ = 3500;

export type Vowel = keyof typeof VOWELS;

/** Who speaks. All but `size` are from 0 to 1. */
export interface Throat {
  /** 1 is a man's, 0.85 a woman's, and 1.4 a bull's. */
  size: number;
  /** An unsteady pitch, and a growl an octave below it. */
  rasp: number;
  /** At 1 it only whispers. */
  breath: number;
  /** Water in the lungs. */
  gurgle?: number;
  /** How far it is forced. */
  strain?: number;
}

/** What it says. Each list is spread evenly over the time. */
export interface Utterance {
  seconds: number;
  hertz: number[];
  vowels: Vowel[];
  loudness?: number[];
}

const SWELL = [0, 0.8, 1, 0.9, 0.7, 0.4, 0];

function folds(dice: Dice, { rasp, breath }: Throat, seconds: number, hertz: number[]): Signal {
  const key = about(dice, 0.06);
  const pitch = product(
    through(seconds, ...hertz.map((each) => each * key * about(dice, 0.03))),
    wander(dice, 9, 0.985 - 0.04 * rasp, 1.015 + 0.04 * rasp),
    wander(dice, 110, 0.995 - 0.09 * rasp, 1.005 + 0.09 * rasp),
  );
  const buzz = saw(seconds, pitch);
  const growl = shaped(
    sine(seconds, (now) => pitch(now) / 2),
    wander(dice, 7, 0, 1.3 * rasp),
  );
  const air = lowPass(noise(dice, seconds), 4500);
  for (let at = 0; at < buzz.length; at++)
    buzz[at] = (1 - breath) * buzz[at] * (1 + growl[at]) + breath * air[at] * (1 + (1 - breath) * buzz[at]);
  return buzz;
}

export function mouth(source: Signal, seconds: number, vowels: Vowel[], size: number): Signal {
  const spoken = silence(seconds);
  const shapes = vowels.length > 1 ? vowels : [vowels[0], vowels[0]];
  FORMANTS.forEach(({ gain, q }, formant) => {
    const hertz = through(seconds, ...shapes.map((vowel) => VOWELS[vowel][formant] / size));
    addInto(spoken, bandPass(source, hertz, q), gain);
  });
  addInto(spoken, bandPass(source, RING_HERTZ / size, 8), -0.2);
  addInto(spoken, lowPass(source, 300 / size), 0.15);
  return spoken;
}

export function utter(dice: Dice, throat: Throat, utterance: Utterance): Signal {
  const { size, rasp, gurgle = 0, strain = 0 } = throat;
  const seconds = utterance.seconds * about(dice, 0.08);
  const effort = through(seconds, ...(utterance.loudness ?? SWELL));
  const source = shaped(folds(dice, throat, seconds, utterance.hertz), wander(dice, 45, 1 - 0.6 * rasp, 1));
  const flooded = shaped(source, wander(dice, 26, 1 - gurgle, 1));
  const spoken = mouth(flooded, seconds, utterance.vowels, size * about(dice, 0.04));
  const voice = shaped(lowPass(driven(spoken, 0.5 + 7 * strain), 6000), effort);
  return gurgle === 0 ? voice : mix([voice, 1], [shaped(bubbles(dice, seconds, 45, 190, 1100), effort), gurgle * 0.55]);
}
