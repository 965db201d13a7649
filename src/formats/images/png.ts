import CRC32 from 'crc-32';
import { encode } from 'fast-png';
import type { BinaryFile } from '../importing/BinaryFile';
import { quoted } from '../importing/faults';
import type { ImportBudget } from '../importing/limits';
import type { EncodedImage, RgbaImage } from '../rigged';
import { checkSize, OPAQUE } from './picture';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const AT = { firstChunkType: 12, width: 16, height: 20, colourType: 25 };
const WITH_ALPHA = 4;
const MOST_COLOURS = 256;
const ZLIB = { zlib: { level: 6 } } as const;

export const isPng = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, at) => bytes[at] === byte);

/** Loses nothing, and uses the fewest channels that it can. */
export function encodePng(image: RgbaImage): EncodedImage {
  const { width, height } = image;
  return { mimeType: 'image/png', bytes: encode({ width, height, ...(withPalette(image) ?? inFull(image)) }, ZLIB) };
}

interface Samples {
  data: Uint8Array;
  channels: number;
  palette?: number[][];
}

function withPalette({ pixels }: RgbaImage): Samples | undefined {
  const aligned = pixels.byteOffset % 4 === 0 ? pixels : new Uint8Array(pixels);
  const words = new Uint32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
  const colours = new Set<number>();
  for (const word of words) if (colours.add(word).size > MOST_COLOURS) return undefined;
  // PNG gives alpha to the palette's first colours only.
  const entries = [...colours]
    .map((word) => ({ word, colour: [...new Uint8Array(Uint32Array.of(word).buffer)] }))
    .sort((a, b) => a.colour[3] - b.colour[3]);
  const indexOf = new Map(entries.map(({ word }, index) => [word, index]));
  const channels = entries[0].colour[3] < OPAQUE ? 4 : 3;
  return {
    data: new Uint8Array(words.length).map((_, pixel) => indexOf.get(words[pixel]) ?? 0),
    channels: 1,
    palette: entries.map(({ colour }) => colour.slice(0, channels)),
  };
}

function inFull({ pixels }: RgbaImage): Samples {
  const data = new Uint8Array((pixels.length / 4) * 3);
  for (let from = 0, to = 0; from < pixels.length; from += 4) {
    if (pixels[from + 3] < OPAQUE) return { data: pixels, channels: 4 };
    for (let part = 0; part < 3; part++) data[to++] = pixels[from + part];
  }
  return { data, channels: 3 };
}

/** Without inflating it, since a model's PNG goes into glTF as it is. */
export function checkPng(file: BinaryFile, budget: ImportBudget): { hasAlpha: boolean } {
  if (file.text(AT.firstChunkType, 4) !== 'IHDR') file.refuseAt(AT.firstChunkType)('its first chunk is not a header');
  checkSize(file.bigEndian(AT.width, 4), file.bigEndian(AT.height, 4), budget, file.refuseAt(AT.width));
  let hasAlpha = (file.u8(AT.colourType) & WITH_ALPHA) > 0;
  let hasPixels = false;
  for (let at = SIGNATURE.length, type = ''; type !== 'IEND';) {
    const typeAndData = file.slice(at + 4, 4 + file.bigEndian(at, 4), 'a chunk');
    type = file.text(at + 4, 4);
    hasPixels ||= type === 'IDAT';
    hasAlpha ||= type === 'tRNS';
    if (CRC32.buf(typeAndData) >>> 0 !== file.bigEndian(at + 4 + typeAndData.length, 4)) {
      file.refuseAt(at)(`the chunk ${quoted(type)} is damaged: its checksum is wrong`);
    }
    at += 4 + typeAndData.length + 4;
  }
  if (!hasPixels) file.refuseAt(SIGNATURE.length)('none of its chunks holds pixels');
  return { hasAlpha };
}
