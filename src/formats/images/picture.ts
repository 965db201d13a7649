import type { Refuse } from '../importing/faults';
import type { ImportBudget } from '../importing/limits';
import type { RgbaImage } from '../rigged';

export interface Picture extends RgbaImage {
  /** Each pixel's place in the palette, if the file had one. */
  indices?: Uint8Array;
}

export const OPAQUE = 0xff;
const PALETTE_COLOURS = 256;
/** As Quake and Half-Life store a palette: red, green and blue for each colour. */
export const PALETTE_BYTES = PALETTE_COLOURS * 3;
const LONGEST_SIDE = 16_384;
const CLEAR_INDEX = 255;
/** Alpha within this of 0 or 255 is as good as clear or opaque. */
const NEARLY = 16;
const MOST_SOFT_SHARE = 0.25;

export function checkSize(width: number, height: number, budget: ImportBudget, refuse: Refuse): void {
  if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
    refuse(`an image of ${width} by ${height} pixels is not between 1 and ${LONGEST_SIDE} each way`);
  }
  budget.spend('pixels', width * height, refuse);
}

/** From three bytes a colour to the four that `fromPalette` takes. */
export const withAlpha = (rgb: Uint8Array): Uint8Array =>
  Uint8Array.from({ length: PALETTE_COLOURS * 4 }, (_, at) => (at % 4 === 3 ? OPAQUE : rgb[(at >> 2) * 3 + (at % 4)]));

/** `palette` has four bytes a colour. An index past its end is black. */
export function fromPalette(width: number, height: number, indices: Uint8Array, palette: Uint8Array): Picture {
  const pixels = new Uint8Array(indices.length * 4);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const colour = indices[pixel] * 4;
    if (colour >= palette.length) pixels[pixel * 4 + 3] = OPAQUE;
    else for (let part = 0; part < 4; part++) pixels[pixel * 4 + part] = palette[colour + part];
  }
  return { width, height, pixels, indices };
}

/** Stretches a field of a packed pixel to a byte. */
export const fieldOf = (pixel: number, mask: number): number =>
  mask === 0 ? 0 : Math.round((((pixel & mask) >>> 0) / mask) * 0xff);

/** Makes the palette's last colour clear. That colour is usually bright blue, which filtering would show as a fringe. */
export function masked(picture: Picture): Picture {
  const { pixels, indices } = picture;
  if (!indices) return picture;
  const sum = [0, 0, 0];
  let count = 0;
  indices.forEach((index, pixel) => {
    if (index === CLEAR_INDEX) return;
    count++;
    for (let part = 0; part < 3; part++) sum[part] += pixels[pixel * 4 + part];
  });
  const clearMean = [...sum.map((total) => Math.round(total / (count || 1))), 0];
  indices.forEach((index, pixel) => index === CLEAR_INDEX && pixels.set(clearMean, pixel * 4));
  return picture;
}

/** Alpha is often unused, and all zero, or holds shininess. It is taken for a shape only if most of it is all or nothing. */
export function isCutOut({ pixels }: Picture): boolean {
  let [clear, solid] = [0, 0];
  for (let at = 3; at < pixels.length; at += 4) {
    if (pixels[at] < NEARLY) clear++;
    else if (pixels[at] > OPAQUE - NEARLY) solid++;
  }
  return clear > 0 && solid > 0 && clear + solid >= (1 - MOST_SOFT_SHARE) * (pixels.length / 4);
}

export function opaque(picture: Picture): Picture {
  for (let at = 3; at < picture.pixels.length; at += 4) picture.pixels[at] = OPAQUE;
  return picture;
}

/** The leftmost pixel is in a byte's highest bits. */
export const indexIn = (bytes: ArrayLike<number>, pixel: number, depth: number): number =>
  (bytes[(pixel * depth) >> 3] >> (8 - depth - ((pixel * depth) & 7))) & ((1 << depth) - 1);
