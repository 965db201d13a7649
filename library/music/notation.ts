const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };
const CONCERT_A = 440;

export interface Note {
  hertz: number;
  /** When it starts and how long it lasts, in beats. */
  beat: number;
  beats: number;
}

/** Of a name such as "Bb4". */
export function hertzOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note.`);
  return CONCERT_A * 2 ** (Number(octave) - 4 + (SEMITONES[letter] + ACCIDENTALS[accidental]) / 12);
}

/** Reads "A4:2 F4 | D3+A3:3 -:3": beats follow a colon, `+` makes a chord and `-` a rest. Bar lines are for the eye. */
export function notesOf(line: string): Note[] {
  const notes: Note[] = [];
  let beat = 0;
  for (const word of line.split(/[\s|]+/).filter(Boolean)) {
    const [names, length = '1'] = word.split(':');
    const beats = Number(length);
    if (names !== '-') for (const name of names.split('+')) notes.push({ hertz: hertzOf(name), beat, beats });
    beat += beats;
  }
  return notes;
}
