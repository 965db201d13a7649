// A sound file with no tags, cover or recorder's notes. Its stream is left as it is: put in a new container, it would lose
// the count of samples that its encoder padded it with, and a loop would click.
import { concatBytes } from '@noble/hashes/utils.js';
import { InputError } from '../InputError';
import { bareMp4, bareWebm, isMp4, isWebm } from './boxes';
import { codeAt, isRiff, riffWithOnly, viewOf, walking } from './bytes';
import { bareOgg, isOgg } from './ogg';

const ID3 = { headerBytes: 10, flagsAt: 5, sizeAt: 6, hasFooter: 0x10, firstVersionBytes: 128, extendedBytes: 227 };
const APE = { footerBytes: 32, sizeAt: 12, flagsAt: 20 };
const LYRICS = { mark: 'LYRICS200', digits: 6 };
/** The first block says how the stream is coded, and no other is needed. */
const FLAC = { firstBlockAt: 4, firstBlockEnd: 42, isLast: 0x80, blockHeaderBytes: 4, length: 0xffffff };

export const bareSound = (file: string, bytes: Uint8Array): Uint8Array =>
  walking(file, () => {
    const sound = withoutTagsRound(bytes);
    if (isRiff(sound, 'WAVE')) return riffWithOnly(sound, ['fmt ', 'fact', 'data']);
    if (codeAt(sound, 0) === 'fLaC') return bareFlac(sound);
    if (isOgg(sound)) return bareOgg(file, sound);
    if (isMp4(sound)) return bareMp4(sound);
    if (isWebm(sound)) return bareWebm(sound);
    if (isMpegFrames(sound)) return sound;
    throw new InputError(file, 'it is not a WAV, MP3, Ogg, FLAC, AAC or WebM sound. Save it as .wav or .mp3');
  });

/** MP3 and plain AAC. Some taggers leave zeros before the first frame. */
function isMpegFrames(bytes: Uint8Array): boolean {
  const at = bytes.findIndex((byte) => byte !== 0);
  return bytes[at] === 0xff && bytes[at + 1] >= 0xe0;
}

/** Taggers put these before and after a file of any format, and one on top of another. */
function withoutTagsRound(bytes: Uint8Array): Uint8Array {
  const before = codeAt(bytes, 0, 3) === 'ID3' ? id3BytesAt(bytes, 0) : 0;
  const after = lastTagBytes(bytes);
  return before + after === 0 ? bytes : withoutTagsRound(bytes.subarray(before, Math.max(0, bytes.length - after)));
}

function id3BytesAt(bytes: Uint8Array, at: number): number {
  const size = bytes.subarray(at + ID3.sizeAt, at + ID3.headerBytes).reduce((sum, byte) => sum * 128 + byte, 0);
  return size + ID3.headerBytes * (bytes[at + ID3.flagsAt] & ID3.hasFooter ? 2 : 1);
}

function lastTagBytes(bytes: Uint8Array): number {
  const { length } = bytes;
  const has = (mark: string, back: number): boolean => codeAt(bytes, length - back, mark.length) === mark;
  if (has('APETAGEX', APE.footerBytes)) {
    const footer = viewOf(bytes.subarray(-APE.footerBytes));
    const hasHeader = footer.getInt32(APE.flagsAt, true) < 0;
    return footer.getUint32(APE.sizeAt, true) + (hasHeader ? APE.footerBytes : 0);
  }
  if (has('3DI', ID3.headerBytes)) return id3BytesAt(bytes, length - ID3.headerBytes);
  if (has(LYRICS.mark, LYRICS.mark.length)) {
    const footerBytes = LYRICS.mark.length + LYRICS.digits;
    return footerBytes + (Math.abs(Number(codeAt(bytes, length - footerBytes, LYRICS.digits))) || 0);
  }
  if (!has('TAG', ID3.firstVersionBytes)) return 0;
  return ID3.firstVersionBytes + (has('TAG+', ID3.firstVersionBytes + ID3.extendedBytes) ? ID3.extendedBytes : 0);
}

function bareFlac(bytes: Uint8Array): Uint8Array {
  let at = FLAC.firstBlockAt;
  for (let isLast = false; !isLast;) {
    isLast = (bytes[at] & FLAC.isLast) > 0;
    at += FLAC.blockHeaderBytes + (viewOf(bytes).getUint32(at) & FLAC.length);
  }
  const flac = concatBytes(bytes.subarray(0, FLAC.firstBlockEnd), bytes.subarray(at));
  flac[FLAC.firstBlockAt] |= FLAC.isLast;
  return flac;
}
