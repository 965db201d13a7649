// An Ogg stream's second packet holds its tags. It is emptied where it lies, so that no page has to move.
import { InputError } from '../InputError';
import { codeAt, viewOf } from './bytes';

const PAGE = { serialAt: 14, checksumAt: 22, segmentCountAt: 26, headerBytes: 27, fullSegment: 255 };
const POLYNOMIAL = 0x04c11db7;
/** By how a stream starts: a packet with no vendor and no tags. Zeros may follow it. */
const NO_TAGS = new Map([
  ['\x01vorbis', '\x03vorbis\0\0\0\0\0\0\0\0\x01'],
  ['OpusHea', 'OpusTags'],
]);
const SIGNATURE_BYTES = 7;

interface Stream {
  packets: number;
  /** What is still to be written of the empty packet. */
  blank: Uint8Array;
}

export const isOgg = (bytes: Uint8Array): boolean => codeAt(bytes, 0) === 'OggS';

export function bareOgg(file: string, bytes: Uint8Array): Uint8Array {
  const ogg = new Uint8Array(bytes);
  const view = viewOf(ogg);
  const streams = new Map<number, Stream>();
  let at = 0;
  while (isOgg(ogg.subarray(at))) {
    const [start, serial] = [at, view.getUint32(at + PAGE.serialAt)];
    at += PAGE.headerBytes + view.getUint8(at + PAGE.segmentCountAt);
    const stream = streams.get(serial) ?? streamOf(file, codeAt(ogg, at, SIGNATURE_BYTES));
    streams.set(serial, stream);
    const mayHoldTags = stream.packets < 2;
    for (const size of ogg.subarray(start + PAGE.headerBytes, at)) {
      if (stream.packets === 1) {
        ogg.fill(0, at, at + size).set(stream.blank.subarray(0, size), at);
        stream.blank = stream.blank.subarray(size);
      }
      if (size < PAGE.fullSegment) stream.packets++;
      at += size;
    }
    if (mayHoldTags) sign(ogg.subarray(start, at));
  }
  return ogg.subarray(0, at);
}

function streamOf(file: string, signature: string): Stream {
  const blank = NO_TAGS.get(signature);
  if (!blank) throw new InputError(file, 'an Ogg file may hold only Vorbis or Opus sound');
  return { packets: 0, blank: new TextEncoder().encode(blank) };
}

/** Ogg's CRC runs from the high bit, unlike that of PNG and zip. */
function sign(page: Uint8Array): void {
  viewOf(page).setUint32(PAGE.checksumAt, 0);
  let crc = 0;
  for (const byte of page) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? POLYNOMIAL : 0);
  }
  viewOf(page).setInt32(PAGE.checksumAt, crc, true);
}
