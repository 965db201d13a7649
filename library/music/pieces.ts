import { silence } from '../../src/audio/dsp/signal';
import { recipe, type SoundRecipe, type Recipes } from '../sounds/recipe';
import { anvil, bell, bowedMetal, brass, cello, drum, hacked, humming, musicBox, piano, strings } from './instruments';
import { LULLABY, LULLABY_IN_MAJOR, MOTIF } from './lullaby';
import { perform, type Score } from './perform';

const repeated = (count: number, bars: string): string => `${bars} | `.repeat(count);

/** The whole lullaby, over a bass that steps down like a tide going out. The flat second in bar 14 is the sea's. */
const TITLE: Score = {
  beatsPerMinute: 63,
  beats: 54,
  looseness: 0.03,
  hall: [3.6, 0.42],
  parts: [
    { instrument: piano, line: LULLABY, gain: 1, pan: 0.15, pedal: 0.7 },
    {
      instrument: piano,
      line: `D2 A2 F3 | C2 A2 F3 | Bb1 G2 D3 | A1 E2 C#3 | D2 A2 F3 | Bb1 F2 D3 | G1 D2 Bb2 | A1 E2 C#3 |
             Bb1 F2 D3 | A1 F2 C3 | G1 D2 Bb2 | F2 C3 A3 | D2 A2 F3 | G1 Eb2 Bb2 | A1 G2 E3 | D2+A2:3`,
      gain: 0.42,
      pan: -0.25,
      pedal: 1,
    },
    {
      instrument: strings,
      line: 'F3+A3:3 F3+Bb3:3 G3+Bb3:3 E3+A3:3 | F3+D4:3 F3+C4:3 G3+D4:3 A3+C4:3 | F3+A3:3 G3+Bb3:3 G3+A3:3 F3+A3:5',
      gain: 0.12,
      pan: 0.4,
      from: 12,
    },
    { instrument: cello, line: 'D3:3 C3:3 Bb2:3 A2:3 | D3:3 Eb3:3 C#3:3 D3:4', gain: 0.24, pan: -0.45, from: 24 },
    { instrument: musicBox, line: 'A5:2 F5 E5:3', gain: 0.35, pan: 0.6, from: 48 },
    { instrument: bell, line: 'D3:8', gain: 0.2, pan: -0.5, from: 45 },
  ],
};

/** The same notes in four time, which F major makes kind. One borrowed minor chord says that it will not last. */
const SAFE: Score = {
  beatsPerMinute: 58,
  beats: 48,
  looseness: 0.035,
  hall: [2.8, 0.38],
  parts: [
    {
      instrument: piano,
      line: `A4:3 F4 | E4:1.5 F4:.5 D4:2 | Bb4:3 A4 | E4:2 G4:2 | A4:3 C5 | E5:1.5 F5:.5 D5:2 |
             Bb4:2 A4 F4 | G4:4 | A4:3 F4 | E4:1.5 F4:.5 D4:2 | Db4:2 G4:2 | F4:4`,
      gain: 0.9,
      pan: 0.2,
      pedal: 1,
    },
    {
      instrument: piano,
      line: `F2 C3 A3 C3 | D2 A2 F3 A2 | G2 D3 Bb3 D3 | C2 G2 E3 G2 | F2 C3 A3 C3 | Bb1 F2 D3 A3 |
             G2 D3 Bb3 D3 | C2 G2 F3 E3 | A1 F2 C3 A3 | Bb1 F2 D3 F3 | Bb1 F2 Db3 F3 | F2 C3 A3:2`,
      gain: 0.42,
      pan: -0.25,
      pedal: 1.5,
    },
    {
      instrument: strings,
      line: 'A3+E4:4 A3+D4:4 Bb3+D4:4 G3+C4:4 | A3+C4:4 F3+Bb3:4 F3+Bb3:4 A3+C4:3',
      gain: 0.11,
      pan: 0.35,
      from: 16,
    },
  ],
};

/** No pulse: a drone that rubs against its own semitone, and the motif too slow to be a tune. */
const DREAD: Score = {
  beatsPerMinute: 60,
  beats: 52,
  looseness: 0.4,
  hall: [5, 0.6],
  parts: [
    { instrument: strings, line: 'D2:14 D2:13 D2:12 D2:13', gain: 0.3, pan: -0.2, pedal: 1 },
    { instrument: strings, line: '-:6 Eb2:9 -:7 G#2:8 -:6 Eb3+D3:11', gain: 0.24, pan: 0.35 },
    { instrument: bowedMetal, line: '-:3 A4:7 F4:5 E4:6 -:4 F4:3 D4:6 -:3 Bb4:6 A4:4 Eb4:5', gain: 0.5, pan: 0.5 },
    { instrument: bowedMetal, line: '-:17 G#5:6 -:19 A5+Bb5:7', gain: 0.13, pan: -0.7 },
    { instrument: piano, line: '-:11 D1+Eb2:6 -:16 G#1:6', gain: 0.55, pan: -0.4 },
    { instrument: drum, line: '-:24 A1:.4 A1:21 A1:.4 A1', gain: 0.4 },
  ],
};

/** Seven quavers to the bar, so that it limps as he does. The basses grind at the motif, and then the brass has it. */
const OSTINATO = 'D2 D2 A2 D2 F2 E2 F2 | D2 D2 Bb2 D2 A2 Eb2 Eb2';
const PURSUIT: Score = {
  beatsPerMinute: 252,
  beats: 140,
  looseness: 0.008,
  hall: [1.8, 0.25],
  parts: [
    { instrument: hacked, line: repeated(10, OSTINATO), gain: 0.6, pan: -0.2 },
    { instrument: hacked, line: repeated(4, OSTINATO), gain: 0.33, pan: 0.45, from: 84, octaves: 2 },
    { instrument: drum, line: repeated(10, 'A1:2 A1:2 D2:3 | A1:2 A1:2 D2 D2 D2'), gain: 0.6 },
    { instrument: anvil, line: repeated(10, '-:4 D4:3 | -:2 G#4:2 D4:3'), gain: 0.3, pan: 0.5 },
    {
      instrument: brass,
      line: `A2+A3:7 F2+F3:7 | E2+E3:4 F2+F3:3 D2+D3:7 | Bb2+Bb3:7 A2+A3:7 | Eb2+A2+Eb3:14 |
             A3+D4:7 F3+Bb3:7 | E3+A3:4 F3+Bb3:3 D3+G#3:7 | Bb3+Eb4:7 A3+D4:7 | Eb3+A3+D4:14`,
      gain: 0.42,
      pan: -0.1,
      from: 28,
    },
    { instrument: strings, line: 'D5+Eb5:24 -:4 G#5+A5:24', gain: 0.13, pan: -0.6, from: 84 },
    { instrument: bell, line: 'D3:28 D3:28 -:28 D3:28', gain: 0.35, pan: 0.2 },
  ],
};

/** The music box loses its place, a cello takes the tune down, and the last note never comes. */
const DESOLATE: Score = {
  beatsPerMinute: 52,
  beats: 48,
  looseness: 0.07,
  hall: [5, 0.52],
  parts: [
    {
      instrument: musicBox,
      line: `${MOTIF} | A4:2 F4 | E4:3 | -:21 | A4:2.5 F4:2 E4:3`,
      gain: 0.9,
      pan: 0.35,
      octaves: 1,
    },
    {
      instrument: cello,
      line: 'D4:2 C4 | Bb3:1.5 C4:.5 A3 | G3:2 Bb3 | A3:3 | A3:2 F3 | Eb3:1.5 F3:.5 G3 | F3 E3 C#3:3',
      gain: 0.45,
      pan: -0.25,
      from: 18,
    },
    {
      instrument: strings,
      line: 'D2+A2:6 G2+D3:3 A2+E3:3 D2+A2:6 | Bb1+F2:6 G2+D3:3 F2+C3:3 D2+A2:3 Eb2+Bb2:3 A1+E2:9',
      gain: 0.16,
      pan: 0.1,
    },
    { instrument: bell, line: 'D3:18 D3:18', gain: 0.22, pan: -0.6 },
  ],
};

/** Her mother hums it through to the end, in the major. */
const CONSOLING: Score = {
  beatsPerMinute: 66,
  beats: 57,
  looseness: 0.025,
  hall: [3.4, 0.42],
  parts: [
    { instrument: humming, line: LULLABY_IN_MAJOR, gain: 0.7, pan: 0.1, from: 3 },
    {
      instrument: piano,
      line: `D2 A2 F#3 | D2 A2 F#3 | B1 F#2 D3 | G2 D3 B3 | A1 E2 C#3 | F#2 D3 A3 | B1 F#2 D3 | E2 B2 G3 | A1 E2 C#3 |
             G2 D3 B3 | F#2 C#3 A3 | E2 B2 G3 | F#2 D3 A3 | B1 F#2 D3 | G2 D3 Bb3 | A2 D3 G3 | D2 A2 F#3 | A3 D4 F#4`,
      gain: 0.5,
      pan: -0.3,
      pedal: 1.2,
    },
    {
      instrument: strings,
      line: 'A3+D4:3 F#3+B3:3 G3+B3:3 A3+C#4:3 | B3+G4:3 A3+F#4:3 B3+E4:3 A3+F#4:3 | B3+D4:3 Bb3+D4:3 A3+D4:2 A3+C#4 D3+A3+F#4:7',
      gain: 0.15,
      pan: 0.45,
      from: 15,
    },
    { instrument: cello, line: 'B3:3 A3:3 G3:3 F#3:3 | D3:3 G3:3 A3:3 D3:6', gain: 0.26, pan: -0.5, from: 27 },
    { instrument: musicBox, line: 'A5:2 F#5 E5:1.5 F#5:.5 D5', gain: 0.25, pan: 0.55, from: 50 },
  ],
};

const piece = (level: number, score: Score): SoundRecipe => recipe(level, 1, (dice) => perform(dice, score));

export const MUSIC: Recipes<'music'> = {
  title: piece(-19, TITLE),
  safe: piece(-25, SAFE),
  dread: piece(-29, DREAD),
  pursuit: piece(-26, PURSUIT),
  'ending-desolate': piece(-20, DESOLATE),
  'ending-consoling': piece(-19, CONSOLING),
  silence: recipe(-Infinity, 1, () => silence(0.1)),
};
