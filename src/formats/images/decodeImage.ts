// A PNG, JPEG or BMP file as plain pixels. No host's codec is used, so every host gets the same ones.
import { decode as unpackPng, type DecodedPng } from 'fast-png';
import { decode as unpackJpeg } from 'jpeg-js';
import { BinaryFile } from '../importing/BinaryFile';
import { refuseAt } from '../importing/faults';
import type { SourceFile } from '../importing/ImportJob';
import { ImportBudget, checkFileSize } from '../importing/limits';
import { InputError, messageOf } from '../InputError';
import type { RgbaImage } from '../rigged';
import { decodeBmp, isBmp } from './bmp';
import { checkJpeg, isJpeg } from './jpeg';
import { upright } from './orientation';
import { fromPalette, indexIn, OPAQUE, opaque } from './picture';
import { checkPng, isPng } from './png';

/** The decoder's own guess is too little for a large photograph. */
const MOST_JPEG_MEGABYTES = 1500;

/** By content, since images are often renamed. */
export function decodeImage(source: SourceFile): RgbaImage {
  const { name, bytes } = source;
  const [file, budget] = [new BinaryFile(source), new ImportBudget()];
  checkFileSize(bytes.length, refuseAt(name));
  try {
    if (isPng(bytes)) {
      checkPng(file, budget);
      return pixelsOfPng(unpackPng(bytes));
    }
    if (isJpeg(bytes)) {
      checkJpeg(file, budget);
      const { width, height, data } = unpackJpeg(bytes, { useTArray: true, maxMemoryUsageInMB: MOST_JPEG_MEGABYTES });
      return upright({ width, height, pixels: data }, bytes);
    }
    if (isBmp(bytes)) return opaque(decodeBmp(file, budget));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(name, `it is damaged (${messageOf(error)})`);
  }
  throw new InputError(name, 'it does not start as a PNG, JPEG or BMP image does');
}

function pixelsOfPng({ width, height, data, depth, channels, palette }: DecodedPng): RgbaImage {
  const most = 2 ** depth - 1;
  // Samples of under a byte are packed, and each row starts on a whole one.
  const rowBytes = Math.ceil((width * depth) / 8);
  const sampleAt = (index: number): number =>
    depth >= 8
      ? data[index]
      : indexIn(data, (Math.floor(index / width) * rowBytes * 8) / depth + (index % width), depth);
  if (palette && channels === 1) {
    const colours = Uint8Array.from(palette.flatMap(([red, green, blue, alpha = OPAQUE]) => [red, green, blue, alpha]));
    return fromPalette(
      width,
      height,
      Uint8Array.from({ length: width * height }, (_, pixel) => sampleAt(pixel)),
      colours,
    );
  }
  const pixels = new Uint8Array(width * height * 4).fill(OPAQUE);
  const sources = channels < 3 ? [0, 0, 0, 1].slice(0, 2 + channels) : [0, 1, 2, 3].slice(0, channels);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let part = 0; part < sources.length; part++) {
      pixels[pixel * 4 + part] = Math.round((sampleAt(pixel * channels + sources[part]) / most) * OPAQUE);
    }
  }
  return { width, height, pixels };
}
