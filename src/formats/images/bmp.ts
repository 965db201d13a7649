import type { BinaryFile } from '../importing/BinaryFile';
import type { ImportBudget } from '../importing/limits';
import { checkSize, fieldOf, fromPalette, indexIn, OPAQUE, type Picture } from './picture';

const AT = { pixels: 10, infoSize: 14, width: 18, height: 22, depth: 28, coding: 30, coloursUsed: 46, masks: 54 };
/** OS/2's header, with 16-bit sizes and three bytes a colour. */
const OLD = { infoSize: 12, height: 20, depth: 24 };
const SMALLEST_INFO = 40;
const SMALLEST_INFO_WITH_ALPHA = 56;

const CODING = { plain: 0, runs8: 1, runs4: 2, masks: 3, masksWithAlpha: 6 };
const DEPTHS: Record<number, number[] | undefined> = {
  [CODING.plain]: [1, 2, 4, 8, 16, 24, 32],
  [CODING.runs8]: [8],
  [CODING.runs4]: [4],
  [CODING.masks]: [16, 32],
  [CODING.masksWithAlpha]: [16, 32],
};
/** Red, green, blue and alpha. */
const PLAIN_MASKS: Record<number, number[]> = {
  16: [0x7c00, 0x3e0, 0x1f, 0],
  24: [0xff0000, 0xff00, 0xff, 0],
  32: [0xff0000, 0xff00, 0xff, 0xff000000],
};
const ESCAPE = { endOfRow: 0, endOfImage: 1, jump: 2 };
/** Two bytes make a run of 255. Jumps can do more, but no encoder's image is much smaller than its runs would be. */
const MOST_PIXELS_A_BYTE = 1024;

interface Layout {
  width: number;
  height: number;
  isTopDown: boolean;
  depth: number;
  coding: number;
  infoSize: number;
  start: number;
}

export const isBmp = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 2)) === 'BM';

export function decodeBmp(file: BinaryFile, budget: ImportBudget): Picture {
  const layout = readLayout(file);
  const { width, height, depth, coding } = layout;
  checkSize(width, height, budget, file.refuseAt(AT.width));
  if (depth > 8) return readColours(file, layout);
  const isRuns = coding === CODING.runs8 || coding === CODING.runs4;
  const palette = readPalette(file, layout);
  return fromPalette(width, height, (isRuns ? readRuns : readIndices)(file, layout), palette);
}

function readLayout(file: BinaryFile): Layout {
  file.need(0, AT.infoSize + OLD.infoSize, 'the header');
  const infoSize = file.u32(AT.infoSize);
  const isOld = infoSize === OLD.infoSize;
  if (!isOld && infoSize < SMALLEST_INFO) file.refuseAt(AT.infoSize)(`no BMP has a header of ${infoSize} bytes`);
  file.need(AT.infoSize, infoSize, 'the header');
  const [width, height, depth, coding] = isOld
    ? [file.u16(AT.width), file.u16(OLD.height), file.u16(OLD.depth), CODING.plain]
    : [file.i32(AT.width), file.i32(AT.height), file.u16(AT.depth), file.u32(AT.coding)];
  if (!DEPTHS[coding]?.includes(depth)) {
    file.refuseAt(isOld ? OLD.depth : AT.depth)(`${depth} bits a pixel with compression ${coding} is not supported`);
  }
  return {
    width,
    height: Math.abs(height),
    isTopDown: height < 0,
    depth,
    coding,
    infoSize,
    start: file.u32(AT.pixels),
  };
}

function readPalette(file: BinaryFile, { depth, infoSize, start }: Layout): Uint8Array {
  const [size, used] = infoSize === OLD.infoSize ? [3, 0] : [4, file.u32(AT.coloursUsed)];
  const first = AT.infoSize + infoSize;
  const count = Math.min(used || Infinity, 1 << depth, Math.floor((start - first) / size));
  if (count < 1) file.refuseAt(AT.pixels)('its pixels leave no room for a palette');
  const stored = file.slice(first, count * size, 'the palette');
  const palette = new Uint8Array(count * 4);
  for (let colour = 0; colour < count; colour++) {
    const [blue, green, red] = stored.subarray(colour * size);
    palette.set([red, green, blue, OPAQUE], colour * 4);
  }
  return palette;
}

/** Top row first. Rows are padded to four bytes, though some writers leave the last one short. */
function rowsOf(file: BinaryFile, { width, height, isTopDown, depth, start }: Layout): Uint8Array[] {
  const length = Math.ceil((width * depth) / 8);
  const stride = Math.ceil(length / 4) * 4;
  const stored = file.slice(start, stride * (height - 1) + length, 'the pixels');
  return Array.from({ length: height }, (_, row) => stored.subarray((isTopDown ? row : height - 1 - row) * stride));
}

function readIndices(file: BinaryFile, layout: Layout): Uint8Array {
  const { width, height, depth } = layout;
  const rows = rowsOf(file, layout);
  const indices = new Uint8Array(width * height);
  rows.forEach((bytes, row) => {
    for (let column = 0; column < width; column++) indices[row * width + column] = indexIn(bytes, column, depth);
  });
  return indices;
}

function readRuns(file: BinaryFile, { width, height, isTopDown, depth, start }: Layout): Uint8Array {
  file.need(start, Math.floor((width * height) / MOST_PIXELS_A_BYTE), 'the pixels');
  const indices = new Uint8Array(width * height);
  let [at, column, row] = [start, 0, 0];
  const put = (count: number, bytes: Uint8Array, period: number): void => {
    const first = (isTopDown ? row : height - 1 - row) * width;
    for (let pixel = 0; pixel < count && column < width; pixel++) {
      indices[first + column++] = indexIn(bytes, pixel % period, depth);
    }
  };
  while (row < height) {
    const pair = file.slice(at, 2, 'a run of pixels');
    const [count, code] = pair;
    at += 2;
    if (count > 0) put(count, pair.subarray(1), 8 / depth);
    else if (code === ESCAPE.endOfImage) break;
    else if (code === ESCAPE.endOfRow) [column, row] = [0, row + 1];
    else if (code === ESCAPE.jump) [column, row, at] = [column + file.u8(at), row + file.u8(at + 1), at + 2];
    else {
      const paddedLength = Math.ceil((code * depth) / 16) * 2;
      put(code, file.slice(at, paddedLength, 'a run of pixels'), code);
      at += paddedLength;
    }
  }
  return indices;
}

function readColours(file: BinaryFile, layout: Layout): Picture {
  const { width, height, depth, coding, infoSize } = layout;
  const hasAlphaMask = coding === CODING.masksWithAlpha || infoSize >= SMALLEST_INFO_WITH_ALPHA;
  const masks =
    coding === CODING.plain
      ? PLAIN_MASKS[depth]
      : [0, 1, 2, 3].map((part) => (part < 3 || hasAlphaMask ? file.u32(AT.masks + part * 4) : 0));
  const rows = rowsOf(file, layout);
  const pixels = new Uint8Array(width * height * 4);
  const size = depth / 8;
  rows.forEach((bytes, row) => {
    for (let column = 0, to = row * width * 4; column < width; column++, to += 4) {
      let packed = 0;
      for (let byte = 0; byte < size; byte++) packed |= bytes[column * size + byte] << (byte * 8);
      for (let part = 0; part < 4; part++) pixels[to + part] = fieldOf(packed, masks[part]);
      if (masks[3] === 0) pixels[to + 3] = OPAQUE;
    }
  });
  return { width, height, pixels };
}
