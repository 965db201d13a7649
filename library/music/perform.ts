import { loudnessOf } from '../../src/audio/dsp/measure';
import { reverberant } from '../../src/audio/dsp/reverb';
import { addInto, shaped, silence, times, wrapped, type Dice, type Signal } from '../../src/audio/dsp/signal';
import { TURN } from '../../src/math/angle';
import type { Instrument } from './instruments';
import { notesOf } from './notation';

export interface ScorePart {
  instrument: Instrument;
  line: string;
  gain: number;
  /** From -1, left, to 1, right. */
  pan?: number;
  /** The beat at which it comes in. */
  from?: number;
  octaves?: number;
  /** Beats for which each note is left to ring under the next. */
  pedal?: number;
}

export interface Score {
  beatsPerMinute: number;
  /** It starts again after so many. */
  beats: number;
  /** Seconds by which a note may come late. */
  looseness: number;
  /** The hall's seconds of reverberation, and its share of the sound. */
  hall: [rings: number, wet: number];
  parts: ScorePart[];
}

/** Seconds. No note rings for longer past the last bar. */
const LONGEST_RING = 9;

/** By loudness and not by peak, or a bowed note would drown a struck one. */
const evened = (note: Signal): Signal => shaped(note, 1 / loudnessOf(note));

/** A loop, left and right. */
export function perform(dice: Dice, { beatsPerMinute, beats, looseness, hall, parts }: Score): Signal[] {
  const beatSeconds = 60 / beatsPerMinute;
  const seconds = beats * beatSeconds;
  const ears = times(2, () => silence(seconds + LONGEST_RING));
  for (const { instrument, line, gain, pan = 0, from = 0, octaves = 0, pedal = 0 } of parts) {
    const played = new Map<string, Signal>();
    const angle = ((pan + 1) * TURN) / 8;
    for (const note of notesOf(line)) {
      const key = `${note.hertz} ${note.beats}`;
      const sound =
        played.get(key) ?? evened(instrument(dice, note.hertz * 2 ** octaves, (note.beats + pedal) * beatSeconds));
      played.set(key, sound);
      const at = (from + note.beat) * beatSeconds + dice(0, looseness);
      const touch = gain * dice(0.75, 1);
      addInto(ears[0], sound, touch * Math.cos(angle), at);
      addInto(ears[1], sound, touch * Math.sin(angle), at);
    }
  }
  return ears.map((dry, ear) => wrapped(reverberant(dry, ...hall, ear), seconds));
}
