// How long a sound file plays, from its headers alone, so that Node and every browser give the same answer.
import { InputError } from './InputError';
import { bareSound } from './metadata/bareSound';
import { isMp4 } from './metadata/boxes';
import { codeAt, isRiff, viewOf, walking } from './metadata/bytes';
import { isOgg } from './metadata/ogg';

const WAV = { firstChunkAt: 12, headerBytes: 8, bytesASecondAt: 8 };
const FLAC = { rateAt: 18, samplesAt: 22 };
const OGG = { positionAt: 6, segmentCountAt: 26, headerBytes: 27, vorbisRateAt: 12, opusSkipAt: 10, opusRate: 48_000 };
/** Kilobits a second, by a frame's code for them: for MPEG 1, and for the two later versions. */
const MP3_KILOBITS = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];
const MP3_RATES = [44_100, 48_000, 32_000];

export function secondsOfSound(file: string, bytes: Uint8Array): number {
  const sound = bareSound(file, bytes);
  const seconds = walking(file, () => {
    if (isRiff(sound, 'WAVE')) return secondsOfWav(sound);
    if (codeAt(sound, 0) === 'fLaC')
      return viewOf(sound).getUint32(FLAC.samplesAt) / (viewOf(sound).getUint32(FLAC.rateAt) >>> 12);
    if (isOgg(sound)) return secondsOfOgg(sound);
    if (isMp4(sound)) return secondsOfMp4(sound);
    return secondsOfMp3(sound);
  });
  if (seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InputError(file, 'it does not say how long it is. Save it as .wav, .mp3 or .ogg');
}

function secondsOfWav(wav: Uint8Array): number {
  const view = viewOf(wav);
  let [at, bytesASecond] = [WAV.firstChunkAt, 0];
  for (;;) {
    const [name, size, body] = [codeAt(wav, at), view.getUint32(at + 4, true), at + WAV.headerBytes];
    // A recorder that could not go back to write the size leaves it at nothing, or at the most that it can be.
    if (name === 'data') return Math.min(size || Infinity, wav.length - body) / bytesASecond;
    if (name === 'fmt ') bytesASecond = view.getUint32(body + WAV.bytesASecondAt, true);
    at = body + size + (size % 2);
  }
}

/** Each page says how many samples there are up to its end. */
function secondsOfOgg(ogg: Uint8Array): number {
  const view = viewOf(ogg);
  const bodyOf = (page: number): number => page + OGG.headerBytes + view.getUint8(page + OGG.segmentCountAt);
  let samples = 0;
  for (let at = 0; at < ogg.length;) {
    samples = Math.max(samples, Number(view.getBigInt64(at + OGG.positionAt, true)));
    at = ogg.subarray(at + OGG.headerBytes, bodyOf(at)).reduce((end, size) => end + size, bodyOf(at));
  }
  const head = bodyOf(0);
  return codeAt(ogg, head) === 'Opus'
    ? (samples - view.getUint16(head + OGG.opusSkipAt, true)) / OGG.opusRate
    : samples / view.getUint32(head + OGG.vorbisRateAt, true);
}

/** The movie's header has a count of ticks, and ticks a second. In its second version, times are twice as wide. */
function secondsOfMp4(mp4: Uint8Array): number {
  const view = viewOf(mp4);
  let at = 0;
  while (codeAt(mp4, at + 4) !== 'mvhd') {
    const size = view.getUint32(at) === 1 ? Number(view.getBigUint64(at + 8)) : view.getUint32(at);
    at += codeAt(mp4, at + 4) === 'moov' ? 8 : Math.max(8, size);
  }
  return mp4[at + 8] === 1
    ? Number(view.getBigUint64(at + 32)) / view.getUint32(at + 28)
    : view.getUint32(at + 24) / view.getUint32(at + 20);
}

/** There is no header for the whole, and each frame may have a rate of its own, so all are counted. */
function secondsOfMp3(mp3: Uint8Array): number {
  let seconds = 0;
  for (let at = mp3.findIndex((byte) => byte !== 0); mp3[at] === 0xff && (mp3[at + 1] & 0xe6) === 0xe2;) {
    // MPEG 1, 2 and 2.5 each halve the rate.
    const halvings = [2, 2, 1, 0][(mp3[at + 1] >> 3) & 3];
    const rate = MP3_RATES[(mp3[at + 2] >> 2) & 3] >> halvings;
    const kilobits = MP3_KILOBITS[Math.sign(halvings)][mp3[at + 2] >> 4];
    if (!rate || !kilobits) break;
    const samples = halvings === 0 ? 1152 : 576;
    seconds += samples / rate;
    at += Math.floor((samples * kilobits * 125) / rate) + ((mp3[at + 2] >> 1) & 1);
  }
  return seconds;
}
