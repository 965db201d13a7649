// A picture with its pixels and nothing else: no position, camera, author, thumbnail or edit history. Nothing is recoded.
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { isJpeg } from '../images/jpeg';
import { orientationOf } from '../images/orientation';
import { isPng } from '../images/png';
import { InputError } from '../InputError';
import { codeAt, isRiff, riffWithOnly, viewOf, walking } from './bytes';

const PNG = {
  signatureBytes: 8,
  chunkBytes: 12,
  kept: ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND'],
};
const WEBP = { kept: ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF'], firstChunkAt: 12, flagsAt: 20, noteFlags: 0x2c };

const MARK = 0xff;
const MARKER = { firstRestart: 0xd0, start: 0xd8, end: 0xd9, scan: 0xda, firstNote: 0xe0, adobe: 0xee };
/** An Exif segment that has one entry: the orientation, whose number is the byte between these. */
const EXIF = ['ffe100224578696600004d4d002a000000080001011200030000000100', '000000000000'].map(hexToBytes);

export function barePicture(file: string, bytes: Uint8Array): Uint8Array {
  if (isPng(bytes)) return walking(file, () => barePng(bytes));
  if (isJpeg(bytes)) return walking(file, () => bareJpeg(bytes));
  if (isRiff(bytes, 'WEBP')) return walking(file, () => bareWebp(bytes));
  throw new InputError(file, 'it holds a picture that is not a PNG, JPEG or WebP');
}

function barePng(bytes: Uint8Array): Uint8Array {
  const chunks = [bytes.subarray(0, PNG.signatureBytes)];
  for (let at = PNG.signatureBytes, name = ''; name !== 'IEND';) {
    const end = at + PNG.chunkBytes + viewOf(bytes).getUint32(at);
    name = codeAt(bytes, at + 4);
    if (PNG.kept.includes(name)) chunks.push(bytes.subarray(at, end));
    at = end;
  }
  return concatBytes(...chunks);
}

function bareWebp(bytes: Uint8Array): Uint8Array {
  const webp = riffWithOnly(bytes, WEBP.kept);
  if (codeAt(webp, WEBP.firstChunkAt) === 'VP8X') webp[WEBP.flagsAt] &= ~WEBP.noteFlags;
  return webp;
}

/** It stops at the picture's end: a phone puts more pictures, and even a film, after that. */
function bareJpeg(bytes: Uint8Array): Uint8Array {
  const view = viewOf(bytes);
  const orientation = orientationOf(bytes);
  const segments = [bytes.subarray(0, 2), ...(orientation > 1 ? [EXIF[0], Uint8Array.of(orientation), EXIF[1]] : [])];
  let at = 2;
  for (let marker; (marker = view.getUint8(at + 1)) !== MARKER.end;) {
    let end = marker === MARK ? at + 1 : at + 2 + view.getUint16(at + 2);
    if (marker === MARKER.scan) while (!endsScan(view, end)) end++;
    // Adobe's note says how the colours are coded.
    if (marker < MARKER.firstNote || marker === MARKER.adobe) segments.push(bytes.subarray(at, end));
    at = end;
  }
  return concatBytes(...segments, bytes.subarray(at, at + 2));
}

function endsScan(view: DataView, at: number): boolean {
  const marker = view.getUint8(at) === MARK ? view.getUint8(at + 1) : 0;
  return marker !== 0 && (marker < MARKER.firstRestart || marker >= MARKER.start);
}
