import { struck } from './curves';
import { highPass, lowPass } from './filters';
import { addInto, padded, samplesIn, shaped, type Signal } from './signal';

/** Seconds, with no common measure. The second set is for the right ear. */
const ECHOES = [
  [0.0431, 0.0533, 0.0619, 0.0731, 0.0839, 0.0971],
  [0.0457, 0.0509, 0.0647, 0.0709, 0.0877, 0.0937],
];
const SMEARS = [0.0047, 0.0083, 0.0139, 0.0221];
const SMEAR_GAIN = 0.65;
/** The share of the treble that each echo keeps. */
const BRIGHTNESS = 0.55;

/** An all-pass, in place. */
function smear(signal: Signal, seconds: number): void {
  const line = new Float32Array(samplesIn(seconds));
  for (let at = 0, tap = 0; at < signal.length; at++, tap = tap + 1 === line.length ? 0 : tap + 1) {
    const fed = signal[at] + SMEAR_GAIN * line[tap];
    signal[at] = line[tap] - SMEAR_GAIN * fed;
    line[tap] = fed;
  }
}

function addEchoes(target: Signal, signal: Signal, seconds: number, rings: number): void {
  const line = new Float32Array(samplesIn(seconds));
  const feedback = struck(0, rings)(seconds);
  const gain = Math.sqrt((1 - feedback * feedback) / ECHOES[0].length);
  let dulled = 0;
  for (let at = 0, tap = 0; at < signal.length; at++, tap = tap + 1 === line.length ? 0 : tap + 1) {
    dulled += (line[tap] - dulled) * BRIGHTNESS;
    target[at] += dulled * gain;
    line[tap] = signal[at] + dulled * feedback;
  }
}

/** Reverberation that is part of a sound, such as music's. The room's own is added as it plays. */
export function reverberant(dry: Signal, rings: number, wet: number, ear = 0): Signal {
  const fed = highPass(padded(dry, rings), 90);
  for (const seconds of SMEARS) smear(fed, seconds * (1 + 0.13 * ear));
  const sum = shaped(padded(dry, rings), 1 - wet);
  shaped(fed, 1.5 * wet);
  for (const seconds of ECHOES[ear]) addEchoes(sum, fed, seconds, rings);
  return sum;
}

/** As if from the far end of a building, or across water. */
export const distant = (dry: Signal, rings: number, highest = 2200): Signal =>
  reverberant(lowPass(dry, highest), rings, 0.6);

/** A small loudspeaker. */
export function tinny(signal: Signal): Signal {
  const narrow = lowPass(lowPass(highPass(highPass(signal, 380), 380), 2700, 1.6), 3400);
  addInto(narrow, highPass(signal, 2000), 0.03);
  return narrow;
}
