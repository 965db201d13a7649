// A camera stores a photograph as its sensor lay, and notes in its Exif data which way is up.
import type { RgbaImage } from '../rigged';

const EXIF = { searched: 4096, mark: 'Exif\0\0', orientationTag: 0x0112, entryBytes: 12, valueAt: 8 };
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
  const mark = String.fromCharCode(...jpeg.subarray(0, EXIF.searched)).indexOf(EXIF.mark);
  if (mark < 0) return 1;
  try {
    const start = mark + EXIF.mark.length;
    const tiff = new DataView(jpeg.buffer, jpeg.byteOffset + start, jpeg.length - start);
    const isLittleEndian = tiff.getUint8(0) === 'I'.charCodeAt(0);
    const directory = tiff.getUint32(4, isLittleEndian);
    for (let entry = 0; entry < tiff.getUint16(directory, isLittleEndian); entry++) {
      const at = directory + 2 + entry * EXIF.entryBytes;
      if (tiff.getUint16(at, isLittleEndian) === EXIF.orientationTag)
        return tiff.getUint16(at + EXIF.valueAt, isLittleEndian);
    }
  } catch {
    // Damaged notes do not spoil the picture.
  }
  return 1;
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
