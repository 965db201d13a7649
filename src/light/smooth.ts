// Filters that follow the links between texels, so that light never crosses a wall, a crease or a chart's edge.
import type { Atlas } from '../formats/atlas';
import { JOINED_DOWN, JOINED_RIGHT, OPEN } from './links';
import { fillCell } from './texels';

/** Damps the fitted slope, in texels squared: at a chart's edge, a little bias is better than a lot of noise. */
const SLOPE_DAMPING = 0.5;

/** A Gaussian filter along runs of joined texels. Near a run's end it fits a line, so gradients keep their course. */
export function smooth(
  image: Float32Array,
  channels: number,
  atlas: Atlas,
  links: Uint8Array,
  deviation: number,
): void {
  if (deviation === 0) return;
  const radius = Math.ceil(deviation * 2.2);
  const kernels = Array.from({ length: radius + 1 }, (_, before) =>
    Array.from({ length: radius + 1 }, (_, after) => kernel(before, after, deviation)),
  );
  const run = new Float32Array(Math.max(atlas.width, atlas.height));

  const along = (stride: number, joined: number): void => {
    const continues = (texel: number): boolean => (links[texel] & joined) !== 0 && (links[texel + stride] & OPEN) !== 0;
    for (let start = 0; start < links.length; start++) {
      if (!continues(start) || (start >= stride && continues(start - stride))) continue;
      let length = 2;
      while (continues(start + (length - 1) * stride)) length++;
      for (let channel = 0; channel < channels; channel++) {
        for (let i = 0; i < length; i++) run[i] = image[(start + i * stride) * channels + channel];
        for (let i = 0; i < length; i++) {
          const before = Math.min(i, radius);
          const weights = kernels[before][Math.min(length - 1 - i, radius)];
          let sum = 0;
          for (let tap = 0; tap < weights.length; tap++) sum += weights[tap] * run[i - before + tap];
          image[(start + i * stride) * channels + channel] = Math.max(0, sum);
        }
      }
    }
  };
  along(1, JOINED_RIGHT);
  along(atlas.width, JOINED_DOWN);
}

function kernel(before: number, after: number, deviation: number): Float32Array {
  const offsets = Array.from({ length: before + after + 1 }, (_, tap) => tap - before);
  const bell = offsets.map((offset) => Math.exp((-offset * offset) / (2 * deviation * deviation)));
  const total = bell.reduce((sum, weight) => sum + weight);
  const mean = offsets.reduce((sum, offset, tap) => sum + offset * bell[tap], 0) / total;
  const variance = offsets.reduce((sum, offset, tap) => sum + (offset - mean) ** 2 * bell[tap], 0) / total;
  return Float32Array.from(
    offsets,
    (offset, tap) => (bell[tap] / total) * (1 - (mean * (offset - mean)) / (variance + SLOPE_DAMPING)),
  );
}

/** Buried texels and gutters take the value of the nearest open texel of their chart. */
export function fillGaps(image: Float32Array, channels: number, atlas: Atlas, links: Uint8Array): void {
  const known = links.map((link) => link & OPEN);
  for (const cell of atlas.cells) fillCell(image, channels, atlas.width, cell, known);
}
