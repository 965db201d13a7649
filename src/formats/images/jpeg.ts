import type { BinaryFile } from '../importing/BinaryFile';
import type { Budget } from '../importing/limits';
import { checkSize } from './picture';

const MARK = 0xff;
const MARKER = { start: 0xd8, end: 0xd9, scan: 0xda };
/** Baseline, extended and progressive: the frames that browsers decode. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const FRAME_AT = { height: 5, width: 7 };

export const isJpeg = (bytes: Uint8Array): boolean => bytes[0] === MARK && bytes[1] === MARKER.start;

/** A JPEG goes into glTF as it is, so it is checked and never decoded. */
export function checkJpeg(file: BinaryFile, budget: Budget): void {
  let [at, hasFrame] = [2, false];
  while (file.u8(at + 1) !== MARKER.scan) {
    if (file.u8(at) !== MARK) file.refuseAt(at)('it is damaged: a JPEG marker should be here');
    const marker = file.u8(at + 1);
    if (FRAMES.includes(marker)) {
      const [width, height] = [file.bigEndian(at + FRAME_AT.width, 2), file.bigEndian(at + FRAME_AT.height, 2)];
      checkSize(width, height, budget, file.refuseAt(at));
      hasFrame = true;
    }
    at += marker === MARK ? 1 : 2 + file.bigEndian(at + 2, 2);
  }
  if (!hasFrame) file.refuseAt(at)('it is a kind of JPEG that browsers do not show');
  const isEnded = file.bytes.subarray(at).some((byte, index, scan) => byte === MARK && scan[index + 1] === MARKER.end);
  if (!isEnded) file.refuseAt(file.bytes.length)('it is cut short: the image has no end');
}
