// The scares that are played on the music's instruments.
import { held, product, struck, through, wander } from '../../src/audio/dsp/curves';
import { band } from '../../src/audio/dsp/filters';
import { distant, reverberant } from '../../src/audio/dsp/reverb';
import { mix, shaped, type Dice, type MixLayer, type Signal } from '../../src/audio/dsp/signal';
import { strike, thump } from '../../src/audio/dsp/solids';
import { pulses, saw } from '../../src/audio/dsp/sources';
import { bell, bowedMetal, musicBox, piano } from '../music/instruments';
import { MOTIF } from '../music/lullaby';
import { hertzOf, notesOf } from '../music/notation';
import { recipe } from './recipe';

const chord = (dice: Dice, notes: string[], seconds: number): Signal =>
  mix(...notes.map((note): MixLayer => [piano(dice, hertzOf(note), seconds, 1), dice(0.6, 1), dice(0, 0.025)]));

/** Violins a semitone apart, hit together and sliding up. */
function sting(dice: Dice): Signal {
  const seconds = 2.2;
  const violins = ['D5', 'Eb5', 'G#5', 'A5', 'D6', 'Eb6'].map((note): MixLayer => {
    const slide = through(seconds, hertzOf(note), hertzOf(note) * dice(1.02, 1.1));
    const bowed = saw(seconds, product(slide, wander(dice, 40, 0.988, 1.012)));
    return [
      shaped(bowed, product(struck(0.015, seconds * 1.3), wander(dice, 22, 0.4, 1), held(seconds, 0.01, 0.5))),
      1,
    ];
  });
  const hit = mix(
    [band(mix(...violins), 500, 4500), 1],
    [chord(dice, ['D1', 'Eb2', 'G#2'], 2), 0.45],
    [thump(dice, 45, 1), 0.4],
    [strike(dice, { of: 'iron', hertz: 190, rings: 1.6 }), 0.5],
  );
  return reverberant(hit, 2.2, 0.35);
}

/** It runs down before the tune is done. */
function runningDown(dice: Dice): Signal {
  const late = (beat: number): number => beat * 0.42 * (1 + (beat / 34) ** 2);
  const notes = notesOf(`${MOTIF} A4:2 F4 E4:1.5 F4:.5 D4 G4 F4 E4`);
  const seconds = late(22);
  return mix(
    ...notes.map(({ hertz, beat }): MixLayer => [
      musicBox(dice, hertz * 2 * (1 - beat * 0.0012), 1),
      dice(0.7, 1),
      late(beat),
    ]),
    [band(pulses(dice, seconds, through(seconds, 26, 22, 6), 0.2), 1500, 5000), 0.05],
  );
}

export const PITCHED = {
  sting: recipe(-13, 2, sting),
  bell: recipe(-18, 1, (dice) => reverberant(bell(dice, hertzOf('D4'), 8), 2.5, 0.25)),
  piano: recipe(-16, 2, (dice) =>
    mix([chord(dice, ['D1', 'A1', 'Eb2', 'G#2', 'D3', 'F3', 'E4'], 4), 1], [thump(dice, 70, 0.3), 0.3]),
  ),
  'music-box': recipe(-24, 1, runningDown),
  buoy: recipe(-27, 2, (dice) =>
    distant(mix([bell(dice, hertzOf('A4'), 4), 1], [bell(dice, hertzOf('A4'), 4), 0.5, dice(0.7, 1.3)]), 2.5, 2800),
  ),
  toll: recipe(-18, 1, (dice) =>
    reverberant(
      mix(
        [chord(dice, ['D1', 'D2', 'Eb3'], 5), 1],
        [bell(dice, hertzOf('D3'), 7), 0.7],
        [bowedMetal(dice, hertzOf('Eb4'), 5), 0.25, 0.5],
      ),
      3.5,
      0.45,
    ),
  ),
};
