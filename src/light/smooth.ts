// Filters that follow the links between texels, so that light never crosses a wall, a crease or a chart's edge.
import { fillCell, type Atlas } from './atlas';

/** The texel is on a surface, and not buried. */
export const OPEN = 1;
/** It sees its neighbour and faces the same way. */
export const JOINED_RIGHT = 2;
export const JOINED_DOWN = 4;
/** Something thinner than a texel stands between it and its neighbour. */
export const WALL_RIGHT = 8;
export const WALL_DOWN = 16;

/** Damps the fitted slope, in texels squared: at a chart's edge, a little bias is better than a lot of noise. */
const SLOPE_DAMPING = 0.5;
/** Light that differs by this factor across a thin wall belongs to two rooms. */
const LEAK_RATIO = 3;
/** In texels. */
const LONGEST_WAY_ROUND = 7;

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

/** Pairs of open texels with a thin wall between them. A chair's leg is no wall: there is a short way round it. */
export function wallsIn(links: Uint8Array, width: number): [number, number][] {
  const pairs: [number, number][] = [];
  for (let texel = 0; texel < links.length; texel++) {
    if (links[texel] & WALL_RIGHT) pairs.push([texel, texel + 1]);
    if (links[texel] & WALL_DOWN) pairs.push([texel, texel + width]);
  }
  return pairs.filter(([a, b]) => links[b] & OPEN && !hasWayRound(links, width, a, b));
}

/** The open texels that one is joined to. */
function joinedTo(links: Uint8Array, width: number, texel: number): number[] {
  const joined: number[] = [];
  if (links[texel] & JOINED_RIGHT) joined.push(texel + 1);
  if (links[texel] & JOINED_DOWN) joined.push(texel + width);
  if (links[texel - 1] & JOINED_RIGHT) joined.push(texel - 1);
  if (links[texel - width] & JOINED_DOWN) joined.push(texel - width);
  return joined.filter((other) => links[other] & OPEN);
}

function hasWayRound(links: Uint8Array, width: number, from: number, to: number): boolean {
  const steps = new Map([[from, 0]]);
  for (const [texel, taken] of steps) {
    if (texel === to) return true;
    if (taken === LONGEST_WAY_ROUND) continue;
    for (const next of joinedTo(links, width, texel)) if (!steps.has(next)) steps.set(next, taken + 1);
  }
  return false;
}

/** The renderer blends neighbouring texels, wall or no wall. Across a thin one, the bright side yields to the dark. */
export function stopLeaks(light: Float32Array, width: number, walls: readonly [number, number][]): void {
  const before = light.slice();
  const brightness = (texel: number): number => before[texel * 3] + before[texel * 3 + 1] + before[texel * 3 + 2];
  for (const [a, b] of walls) {
    const [dark, bright] = brightness(a) < brightness(b) ? [a, b] : [b, a];
    const isLeak = (texel: number): boolean => brightness(texel) > brightness(dark) * LEAK_RATIO;
    if (!isLeak(bright)) continue;
    // Beside a slanting wall, the texels that touch the dark one only by a corner are blended with it too.
    const sideways = b - a === 1 ? width : 1;
    for (const texel of [bright - sideways, bright, bright + sideways].filter(isLeak)) {
      light.set(before.subarray(dark * 3, dark * 3 + 3), texel * 3);
    }
  }
}

/** Buried texels and gutters take the value of the nearest open texel of their chart. */
export function fillGaps(image: Float32Array, channels: number, atlas: Atlas, links: Uint8Array): void {
  const known = links.map((link) => link & OPEN);
  for (const cell of atlas.cells) fillCell(image, channels, atlas.width, cell, known);
}
