// MP4 and WebM files are boxes within boxes, and point into themselves. So a box of notes is turned to padding, not removed.
import { codeAt, viewOf } from './bytes';

const MP4 = {
  headerBytes: 8,
  opened: ['moov', 'trak', 'mdia'],
  notes: ['udta', 'meta', 'uuid', 'free', 'skip'],
  /** These begin with a version, and then the times of making and of changing. */
  dated: ['mvhd', 'tkhd', 'mdhd'],
};
const PADDING = new TextEncoder().encode('free');

const WEBM = {
  signature: '\x1aE\xdf\xa3',
  /** Segment, Info, Tracks, TrackEntry, and Cluster, which a recorder leaves with no length. */
  opened: [0x18538067, 0x1549a966, 0x1654ae6b, 0xae, 0x1f43b675],
  /** Tags, Attachments, Chapters, Title, DateUTC, SegmentFilename, a track's Name, and Void. */
  notes: [0x1254c367, 0x1941a469, 0x1043a770, 0x7ba9, 0x4461, 0x7384, 0x536e, 0xec],
  padding: 0xec,
  mostNumberBytes: 8,
};

export const isMp4 = (bytes: Uint8Array): boolean => codeAt(bytes, 4) === 'ftyp';
export const isWebm = (bytes: Uint8Array): boolean => codeAt(bytes, 0) === WEBM.signature;

export function bareMp4(bytes: Uint8Array): Uint8Array {
  const mp4 = new Uint8Array(bytes);
  const view = viewOf(mp4);
  for (let at = 0; at < mp4.length;) {
    const [written, name] = [view.getUint32(at), codeAt(mp4, at + 4)];
    // A length of 1 means that a longer one follows, and 0 that the box runs to the end.
    const body = at + MP4.headerBytes * (written === 1 ? 2 : 1);
    const size = written === 1 ? Number(view.getBigUint64(at + MP4.headerBytes)) : written || mp4.length - at;
    if (MP4.notes.includes(name)) mp4.fill(0, body, at + size).set(PADDING, at + 4);
    if (MP4.dated.includes(name)) mp4.fill(0, body + 4, body + 4 + (mp4[body] === 1 ? 16 : 8));
    at = MP4.opened.includes(name) ? body : Math.max(body, at + size);
  }
  return mp4;
}

export function bareWebm(bytes: Uint8Array): Uint8Array {
  const webm = new Uint8Array(bytes);
  const view = viewOf(webm);
  // A number's first set bit says how many bytes it has.
  const numberAt = (at: number): Uint8Array => webm.subarray(at, at + Math.clz32(view.getUint8(at)) - 23);
  const valueOf = (digits: number[]): number => digits.reduce((sum, byte) => sum * 256 + byte, 0);
  for (let at = 0; at < webm.length;) {
    const idBytes = numberAt(at);
    const [first, ...rest] = numberAt(at + idBytes.length);
    const [id, body] = [valueOf([...idBytes]), at + idBytes.length + 1 + rest.length];
    const end = body + valueOf([first & (0x7f >> rest.length), ...rest]);
    if (WEBM.notes.includes(id)) pad(webm.subarray(at, end));
    at = WEBM.opened.includes(id) ? body : end;
  }
  return webm;
}

function pad(element: Uint8Array): void {
  const digits = Math.min(WEBM.mostNumberBytes, element.length - 1);
  element.fill(0)[0] = WEBM.padding;
  for (let at = digits, size = element.length - 1 - digits; size > 0; size >>= 8) element[at--] = size;
  element[1] |= 0x100 >> digits;
}
