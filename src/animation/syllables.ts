// The rhythm and the tune of a written line. The voice and the jaw both follow it, and so keep time with each other.
import { smoothstep } from '../math/scalar';
import { soundsOf, type Sounds, type SpokenVowel } from './spelling';

export interface Syllable extends Sounds {
  /** Seconds from the start of the line. */
  start: number;
  seconds: number;
  /** How far the jaw drops, from 0 to 1. */
  openness: number;
  /** Semitones from the speaker's own pitch, as it begins and as it ends. */
  tune: [number, number];
}

interface Ending {
  marks: RegExp;
  /** Seconds of silence after it. */
  pause: number;
  /** Semitones at which the phrase ends. */
  tone: number;
}

/** The first that matches counts. */
const ENDINGS: Ending[] = [
  { marks: /[?？؟]/, pause: 0.45, tone: 6 },
  { marks: /…|\.\./, pause: 0.5, tone: -1 },
  { marks: /[!！]/, pause: 0.36, tone: -2.5 },
  { marks: /[.。]|^$/, pause: 0.42, tone: -4 },
  { marks: /./, pause: 0.18, tone: 0.5 },
];
const MARKS = '.,;:!?…—–。、，！？؟\\n';
const PHRASE = new RegExp(`([^${MARKS}]+)([${MARKS}]*)`, 'g');
const WORD = /[\p{L}\p{M}\p{N}'’]+/gu;

const OPENNESS: Record<SpokenVowel, number> = { a: 1, o: 0.8, e: 0.7, u: 0.45, i: 0.4 };
const UNSTRESSED_OPENNESS = 0.65;
/** A phrase's last syllable is drawn out by `last`. `before` and `after` are the silence round the line. */
const SECONDS = { weak: 0.15, stressed: 0.22, consonant: 0.025, last: 0.1, before: 0.08, after: 0.15 };
/** Semitones: where a phrase begins, how far it sinks, and what a stress or an exclamation adds. */
const TUNE = { start: 1, sinks: 2.5, stress: 2.2, exclaimed: 2.5 };
/** Nobody talks faster than this, against the usual pace. What still does not fit is not said. */
const FASTEST = 2;

/** The line is said at `pace` times the usual speed, or faster if `seconds` is too short for that. At 0 it fills them. */
export function syllablesOf(text: string, seconds: number, pace = 1): Syllable[] {
  const said: Syllable[] = [];
  let [clock, end] = [0, 0];
  for (const [, words, marks] of text.matchAll(PHRASE)) {
    const sounds = (words.match(WORD) ?? []).flatMap(soundsOf);
    if (sounds.length === 0) continue;
    const { pause, tone } = ENDINGS.find((each) => each.marks.test(marks)) ?? ENDINGS[ENDINGS.length - 1];
    for (const syllable of phraseOf(sounds, tone, /[!！]/.test(marks))) {
      said.push({ ...syllable, start: clock });
      end = clock += syllable.seconds;
    }
    clock += pause;
  }
  const room = seconds - SECONDS.before - SECONDS.after;
  const stretch = Math.max(1 / FASTEST, Math.min(1 / pace, room / end));
  return said
    .map((each) => ({ ...each, start: SECONDS.before + each.start * stretch, seconds: each.seconds * stretch }))
    .filter((each) => each.start + each.seconds <= seconds);
}

function phraseOf(sounds: Sounds[], lastTone: number, isExclaimed: boolean): Omit<Syllable, 'start'>[] {
  // "No." and "Is it you?" have only little words, and still lean on one.
  const hasStress = sounds.some(({ isStressed }) => isStressed);
  return sounds.map((sound, index) => {
    const isLast = index === sounds.length - 1;
    const isStressed = sound.isStressed || (isLast && !hasStress);
    const level = TUNE.start - (TUNE.sinks * index) / sounds.length + (isExclaimed ? TUNE.exclaimed : 0);
    const tone = level + (isStressed && !(isLast && lastTone > 0) ? TUNE.stress : 0);
    const consonants = Number(sound.onset !== undefined) + Number(sound.coda !== undefined);
    return {
      ...sound,
      isStressed,
      seconds: SECONDS[isStressed ? 'stressed' : 'weak'] + consonants * SECONDS.consonant + (isLast ? SECONDS.last : 0),
      openness: OPENNESS[sound.vowel] * (isStressed ? 1 : UNSTRESSED_OPENNESS),
      tune: [isStressed ? tone - 0.6 : tone + 0.3, isLast ? lastTone : tone],
    };
  });
}

/** How far the jaw is open, `now` seconds into the line. Within a word only the lips' consonants quite shut it. */
export function opennessAt(syllables: readonly Syllable[], now: number): number {
  let openness = 0;
  for (const [index, { start, seconds, onset, coda, openness: widest }] of syllables.entries()) {
    const along = (now - start) / seconds;
    const opens = onset === 'lips' ? 0 : -0.25;
    const shuts = coda === 'lips' || syllables[index + 1]?.onset === 'lips' ? 1 : 1.3;
    openness = Math.max(openness, widest * smoothstep(opens, 0.4, along) * smoothstep(shuts, 0.55, along));
  }
  return openness;
}
