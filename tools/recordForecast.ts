// Usage: node --import tsx/esm tools/recordForecast.ts
// Writes the one recorded line of the arena's wing, with the game's own synthesiser.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { speak } from '../library/sounds/speech';
import { lowPass } from '../src/audio/dsp/filters';
import { timbreOf } from '../src/audio/hearing/timbres';
import { RATE } from '../src/audio/rate';

const OUTPUT = 'assets/sounds/forecast.wav';
/** A wireless has nothing above half of this. */
const FILE_RATE = 8000;

const timbre = timbreOf('announcer', { pitch: 124, throat: 1, melody: 1.3, breath: 0.2, rasp: 0.1, static: 0.45 });
const text = 'Lundy, Fastnet: rain later. Good.';
const heard = lowPass(speak({ text, seconds: 3, radio: true, timbre }), 0.42 * FILE_RATE);
const kept = heard.filter((_, at) => at % (RATE / FILE_RATE) === 0);
const samples = Uint8Array.from(kept, (sample) => Math.round(128 + 127 * sample));

const words = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
/** Plain samples in one channel, of one byte each. */
const format = words(16, 0x10001, FILE_RATE, FILE_RATE, 0x80001);
const parts = ['RIFF', words(36 + samples.length), 'WAVEfmt ', format, 'data', words(samples.length), samples];
await mkdir(dirname(OUTPUT), { recursive: true });
await writeFile(OUTPUT, Buffer.concat(parts.map((part) => Buffer.from(part))));
console.log(OUTPUT);
