// The tune that Ines's mother sang, in D minor and three time. Every piece is made from it.

/** It falls to the keynote, reaches up a sixth, and is left hanging on the second. */
export const MOTIF = 'A4:2 F4 | E4:1.5 F4:.5 D4 | Bb4:2 A4 | E4:3';

export const LULLABY = `
  ${MOTIF}                                       | A4:2 F4 | E4:1.5 F4:.5 D4  | G4 F4 D4  | E4:3 |
  D5:2 C5 | Bb4:1.5 C5:.5 A4 | G4:2 Bb4 | A4:3 | A4:2 F4 | Eb4:1.5 F4:.5 G4 | F4 E4 C#4 | D4:3`;

/** In D major, where the reach is a semitone longer and the end is home. */
export const LULLABY_IN_MAJOR = `
  A4:2 F#4 | E4:1.5 F#4:.5 D4 | B4:2 A4 | E4:3 | A4:2 F#4 | E4:1.5 F#4:.5 D4 | G4 F#4 D4  | E4:3 |
  D5:2 C#5 | B4:1.5 C#5:.5 A4 | G4:2 B4 | A4:3 | A4:2 F#4 | E4:1.5 F#4:.5 G4 | F#4:2 E4 | D4:6`;
