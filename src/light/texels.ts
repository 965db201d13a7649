// Reads and fills an atlas's image.
import type { AtlasRectangle } from '../formats/atlas';

/** Adds the image's value at a point between texel centres, times `weight`, to `sum`. */
export function addBilinear(
  image: Float32Array,
  width: number,
  [x, y]: readonly [number, number],
  weight: number,
  sum: number[],
): void {
  const channels = sum.length;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x) + (corner & 1);
    const row = Math.floor(y) + (corner >> 1);
    const share = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * weight;
    if (share === 0) continue;
    for (let i = 0; i < channels; i++) sum[i] += image[(row * width + column) * channels + i] * share;
  }
}

/** Gives each texel of a cell that is not `known` the value of the nearest that is, and marks it known. */
export function fillCell(
  image: Float32Array | Uint8Array,
  channels: number,
  atlasWidth: number,
  cell: AtlasRectangle,
  known: Uint8Array,
): void {
  const queue: number[] = [];
  for (let y = cell.y; y < cell.y + cell.height; y++) {
    for (let x = cell.x; x < cell.x + cell.width; x++) if (known[y * atlasWidth + x]) queue.push(y * atlasWidth + x);
  }
  const spread = (from: number, to: number): void => {
    if (known[to]) return;
    known[to] = 1;
    for (let i = 0; i < channels; i++) image[to * channels + i] = image[from * channels + i];
    queue.push(to);
  };
  for (const texel of queue) {
    const x = texel % atlasWidth;
    const y = (texel - x) / atlasWidth;
    if (x > cell.x) spread(texel, texel - 1);
    if (x < cell.x + cell.width - 1) spread(texel, texel + 1);
    if (y > cell.y) spread(texel, texel - atlasWidth);
    if (y < cell.y + cell.height - 1) spread(texel, texel + atlasWidth);
  }
}
