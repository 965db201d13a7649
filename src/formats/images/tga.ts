import type { BinaryFile } from '../importing/BinaryFile';
import type { ImportBudget } from '../importing/limits';
import { checkSize, fieldOf, OPAQUE, type Picture } from './picture';

const AT = { noteLength: 0, hasMap: 1, type: 2, mapFirst: 3, mapLength: 5, mapDepth: 7 };
const IMAGE_AT = { width: 12, height: 14, depth: 16, flags: 17 };
const HEADER_BYTES = 18;

const TYPE = { mapped: 1, colour: 2, grey: 3 };
/** Added to a type. */
const IN_RUNS = 8;
const COLOUR_DEPTHS = [15, 16, 24, 32];
const DEPTHS: Record<number, number[] | undefined> = {
  [TYPE.mapped]: [8, 16],
  [TYPE.colour]: COLOUR_DEPTHS,
  [TYPE.grey]: [8, 16],
};
const FLAG = { alphaBits: 0x0f, rightToLeft: 0x10, topDown: 0x20 };
/** In a packet's first byte. The rest is its length, less one. */
const REPEATED = 0x80;

/** Turns the stored pixel at `from` into four bytes at `to`. */
type Convert = (stored: Uint8Array, from: number, pixels: Uint8Array, to: number) => void;

export function decodeTga(file: BinaryFile, budget: ImportBudget): Picture {
  file.need(0, HEADER_BYTES, 'the header');
  const [storedType, depth, flags] = [AT.type, IMAGE_AT.depth, IMAGE_AT.flags].map((at) => file.u8(at));
  const type = storedType & ~IN_RUNS;
  if (!DEPTHS[type]?.includes(depth)) {
    file.refuseAt(AT.type)(`it is not a TGA image: there is no type ${storedType} of ${depth} bits a pixel`);
  }
  const [width, height] = [file.u16(IMAGE_AT.width), file.u16(IMAGE_AT.height)];
  checkSize(width, height, budget, file.refuseAt(IMAGE_AT.width));

  const mapLength = file.u8(AT.hasMap) ? file.u16(AT.mapLength) * bytesIn(file.u8(AT.mapDepth)) : 0;
  const mapStart = HEADER_BYTES + file.u8(AT.noteLength);
  const map = file.slice(mapStart, mapLength, 'the palette');
  const [start, size, count] = [mapStart + mapLength, bytesIn(depth), width * height];
  const stored =
    storedType & IN_RUNS ? readRuns(file, start, size, count) : file.slice(start, count * size, 'the pixels');

  const convert =
    type === TYPE.mapped ? mapped(file, map, size) : type === TYPE.grey ? grey(size) : colour(file, depth);
  const pixels = new Uint8Array(count * 4);
  const indices = type === TYPE.mapped && size === 1 ? new Uint8Array(count) : undefined;
  for (let row = 0, from = 0; row < height; row++) {
    const first = (flags & FLAG.topDown ? row : height - 1 - row) * width;
    for (let column = 0; column < width; column++, from += size) {
      const pixel = first + (flags & FLAG.rightToLeft ? width - 1 - column : column);
      convert(stored, from, pixels, pixel * 4);
      if (indices) indices[pixel] = stored[from];
    }
  }
  return { width, height, pixels, indices };
}

const bytesIn = (bits: number): number => Math.ceil(bits / 8);

/** Packets may run on from one row to the next. */
function readRuns(file: BinaryFile, start: number, size: number, count: number): Uint8Array {
  file.need(start, Math.ceil(count / REPEATED) * (1 + size), 'the pixels');
  const stored = new Uint8Array(count * size);
  for (let at = start, to = 0; to < stored.length;) {
    const head = file.u8(at);
    const length = Math.min(((head & ~REPEATED) + 1) * size, stored.length - to);
    const packet = file.slice(at + 1, head & REPEATED ? size : length, 'a run of pixels');
    for (let byte = 0; byte < length; byte++) stored[to++] = packet[byte % packet.length];
    at += 1 + packet.length;
  }
  return stored;
}

function colour(file: BinaryFile, depth: number): Convert {
  if (depth > 16) {
    return (stored, from, pixels, to) => {
      for (let part = 0; part < 3; part++) pixels[to + part] = stored[from + 2 - part];
      pixels[to + 3] = depth === 32 ? stored[from + 3] : OPAQUE;
    };
  }
  const hasAlpha = depth === 16 && (file.u8(IMAGE_AT.flags) & FLAG.alphaBits) > 0;
  return (stored, from, pixels, to) => {
    const packed = stored[from] | (stored[from + 1] << 8);
    for (let part = 0; part < 3; part++) pixels[to + part] = fieldOf(packed, 0x7c00 >> (5 * part));
    pixels[to + 3] = hasAlpha ? fieldOf(packed, 0x8000) : OPAQUE;
  };
}

const grey =
  (size: number): Convert =>
  (stored, from, pixels, to) => {
    pixels[to] = pixels[to + 1] = pixels[to + 2] = stored[from];
    pixels[to + 3] = size > 1 ? stored[from + 1] : OPAQUE;
  };

function mapped(file: BinaryFile, map: Uint8Array, size: number): Convert {
  const [first, depth] = [file.u16(AT.mapFirst), file.u8(AT.mapDepth)];
  if (!COLOUR_DEPTHS.includes(depth)) file.refuseAt(AT.mapDepth)(`no palette has ${depth} bits a colour`);
  const convert = colour(file, depth);
  return (stored, from, pixels, to) => {
    const index = size > 1 ? stored[from] | (stored[from + 1] << 8) : stored[from];
    const entry = (index - first) * bytesIn(depth);
    if (entry < 0 || entry >= map.length)
      file.refuseAt(AT.mapLength)(`a pixel's colour ${index} is not in the palette`);
    convert(map, entry, pixels, to);
  };
}
