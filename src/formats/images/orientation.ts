// A camera stores a photograph as its sensor lay, and notes in its Exif data which way is up.
import { imageMeta } from 'image-meta';
import type { RgbaImage } from '../rigged';

/** By Exif's number: whether rows and columns change places, and then whether the stored x and y run backward. */
const TURNS: Record<number, [isSideways: boolean, flipsX: boolean, flipsY: boolean] | undefined> = {
  2: [false, true, false],
  3: [false, true, true],
  4: [false, false, true],
  5: [true, false, false],
  6: [true, false, true],
  7: [true, true, true],
  8: [true, true, false],
};

/** From 1, which is upright, to 8. */
export function orientationOf(jpeg: Uint8Array): number {
  try {
    return imageMeta(jpeg).orientation ?? 1;
  } catch {
    // Whoever decodes the picture says how it is damaged.
    return 1;
  }
}

export function upright(stored: RgbaImage, jpeg: Uint8Array): RgbaImage {
  const turn = TURNS[orientationOf(jpeg)];
  if (!turn) return stored;
  const [isSideways, flipsX, flipsY] = turn;
  const [width, height] = isSideways ? [stored.height, stored.width] : [stored.width, stored.height];
  const pixels = new Uint8Array(stored.pixels.length);
  for (let y = 0; y < stored.height; y++) {
    for (let x = 0; x < stored.width; x++) {
      const [across, down] = [flipsX ? stored.width - 1 - x : x, flipsY ? stored.height - 1 - y : y];
      const [from, to] = [y * stored.width + x, isSideways ? across * width + down : down * width + across];
      for (let part = 0; part < 4; part++) pixels[to * 4 + part] = stored.pixels[from * 4 + part];
    }
  }
  return { width, height, pixels };
}
