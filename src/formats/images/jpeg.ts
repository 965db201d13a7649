import type { BinaryFile } from '../importing/BinaryFile';
import type { ImportBudget } from '../importing/limits';
import { checkSize } from './picture';

const MARK = 0xff;
const MARKER = { lowest: 0xc0, firstRestart: 0xd0, start: 0xd8, end: 0xd9, scan: 0xda };
/** Baseline, extended and progressive: the frames that browsers decode. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const FRAME_AT = { length: 2, depth: 4, height: 5, width: 7, channels: 9 };
/** Grey, colour, and printers' inks. */
const CHANNEL_COUNTS = [1, 3, 4];
const FRAME_BYTES = { fixed: 8, perChannel: 3 };
const NOT_SHOWN = 'it is a kind of JPEG that browsers do not show';

export const isJpeg = (bytes: Uint8Array): boolean => bytes[0] === MARK && bytes[1] === MARKER.start;

const mayPrecedeScan = (marker: number): boolean =>
  marker >= MARKER.lowest && (marker < MARKER.firstRestart || marker > MARKER.end);

/** Without decoding it, since a model's JPEG goes into glTF as it is. */
export function checkJpeg(file: BinaryFile, budget: ImportBudget): void {
  let [at, hasFrame] = [2, false];
  while (file.u8(at + 1) !== MARKER.scan) {
    const marker = file.u8(at + 1);
    if (file.u8(at) !== MARK || !mayPrecedeScan(marker))
      file.refuseAt(at)('it is damaged: a JPEG marker should be here');
    if (FRAMES.includes(marker)) {
      checkFrame(file, at, budget);
      hasFrame = true;
    }
    at += marker === MARK ? 1 : 2 + file.bigEndian(at + 2, 2);
  }
  if (!hasFrame) file.refuseAt(at)(NOT_SHOWN);
  const isEnded = file.bytes.subarray(at).some((byte, index, scan) => byte === MARK && scan[index + 1] === MARKER.end);
  if (!isEnded) file.refuseAt(file.bytes.length)('it is cut short: the image has no end');
}

function checkFrame(file: BinaryFile, at: number, budget: ImportBudget): void {
  const refuse = file.refuseAt(at);
  const channels = file.u8(at + FRAME_AT.channels);
  if (file.bigEndian(at + FRAME_AT.length, 2) !== FRAME_BYTES.fixed + FRAME_BYTES.perChannel * channels)
    refuse(`it is damaged: its header is the wrong length for ${channels} channels`);
  if (file.u8(at + FRAME_AT.depth) !== 8 || !CHANNEL_COUNTS.includes(channels)) refuse(NOT_SHOWN);
  checkSize(file.bigEndian(at + FRAME_AT.width, 2), file.bigEndian(at + FRAME_AT.height, 2), budget, refuse);
}
