// Usage: npm run spectrograms [-- GROUP_OR_SOUND...]
import sharp, { type OverlayOptions } from 'sharp';
import { SOUNDS } from '../library/sounds/names';
import { synthesise } from '../library/sounds/synthesise';
import { peakOf, secondsOf, type Signal } from '../src/audio/dsp/signal';
import { RATE } from '../src/audio/rate';
import { clamp } from '../src/math/scalar';
import { binOf, spectrumAt } from './spectrum';

const OUTPUT = 'spectrograms.png';
const SHEET_WIDTH = 1920;
const HEIGHT = 190;
const WAVE_HEIGHT = 30;
const LOWEST_HERTZ = 40;
const RANGE_DECIBELS = 60;

const hertzAt = (row: number): number => LOWEST_HERTZ * (RATE / 2 / LOWEST_HERTZ) ** (1 - row / (HEIGHT - WAVE_HEIGHT));
const heat = (share: number): number[] => [
  2.2 * share - 0.2,
  2 * share - 1,
  share < 0.5 ? Math.sin(share * 6) / 2 : 4 * share - 3,
];

/** Pitch runs up by octaves. Power is per octave too, so that pink noise is one even colour. */
function picture(signal: Signal, width: number): Buffer {
  const size = secondsOf(signal) > 20 ? 4096 : secondsOf(signal) > 1.2 ? 1024 : 512;
  const hop = signal.length / width;
  const columns = Array.from({ length: width }, (_, column) => {
    const spectrum = spectrumAt(signal, Math.round(column * hop), size);
    return Array.from({ length: HEIGHT - WAVE_HEIGHT }, (_, row) => {
      const low = binOf(hertzAt(row + 1), size);
      return Math.max(...spectrum.subarray(low, Math.max(low + 1, binOf(hertzAt(row), size)))) * hertzAt(row);
    });
  });
  const most = Math.max(...columns.map((column) => Math.max(...column)));
  const peak = peakOf(signal);
  const pixels = Buffer.alloc(width * HEIGHT * 3);
  columns.forEach((powers, column) => {
    const swing = (peakOf(signal.subarray(column * hop, (column + 1) * hop)) / peak) * WAVE_HEIGHT;
    for (let row = 0; row < HEIGHT; row++) {
      const grey = HEIGHT - row <= swing ? 0.6 : 0.12;
      const colour =
        row < powers.length
          ? heat(Math.max(0, 1 + (10 * Math.log10(powers[row] / most)) / RANGE_DECIBELS))
          : [grey, grey, grey];
      pixels.set(
        colour.map((part) => 255 * clamp(part, 0, 1)),
        (row * width + column) * 3,
      );
    }
  });
  return pixels;
}

function label(text: string, width: number): Buffer {
  const rowOf = (hertz: number): number =>
    (HEIGHT - WAVE_HEIGHT) * (1 - Math.log(hertz / LOWEST_HERTZ) / Math.log(RATE / 2 / LOWEST_HERTZ));
  const marks = [100, 1000, 10_000].map((hertz) => `<path d="M0 ${rowOf(hertz)}h6" stroke="#0ff"/>`);
  return Buffer.from(
    `<svg width="${width}" height="${HEIGHT}">${marks.join('')}<text x="8" y="12" font-family="sans-serif" font-size="12" fill="#fff">${text}</text></svg>`,
  );
}

const wanted = process.argv.slice(2);
const overlays: OverlayOptions[] = [];
let [left, top] = [0, 0];
for (const [group, names] of Object.entries(SOUNDS)) {
  for (const name of names) {
    if (name === 'silence' || (wanted.length > 0 && !wanted.includes(group) && !wanted.includes(name))) continue;
    const [signal] = synthesise(name);
    const width = (group === 'music' ? SHEET_WIDTH : group === 'loops' ? 480 : 274) - 2;
    if (left + width > SHEET_WIDTH) [left, top] = [0, top + HEIGHT + 2];
    const caption = `${name}, ${secondsOf(signal).toFixed(1)} s, peak ${(20 * Math.log10(peakOf(signal))).toFixed(0)} dB`;
    overlays.push(
      { input: picture(signal, width), raw: { width, height: HEIGHT, channels: 3 }, left, top },
      { input: label(caption, width), left, top },
    );
    left += width + 2;
  }
}
if (overlays.length === 0) throw new Error(`No sound or group is called ${wanted.join(' or ')}.`);
await sharp({ create: { width: SHEET_WIDTH, height: top + HEIGHT, channels: 3, background: '#444' } })
  .composite(overlays)
  .toFile(OUTPUT);
console.log(OUTPUT);
