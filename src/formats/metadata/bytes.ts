import { concatBytes } from '@noble/hashes/utils.js';
import { InputError } from '../InputError';

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** A signature, or the name of a chunk. */
export const codeAt = (bytes: Uint8Array, at: number, length = 4): string =>
  at < 0 ? '' : String.fromCharCode(...bytes.subarray(at, at + length));

/** A walk over a file's chunks needs no checks of its own: a DataView throws at the first step past the end. */
export function walking<Found>(file: string, walk: () => Found): Found {
  try {
    return walk();
  } catch (error) {
    throw error instanceof RangeError ? new InputError(file, 'it is damaged or cut short') : error;
  }
}

const RIFF = { headerBytes: 12, formAt: 8, chunkHeaderBytes: 8, sizeAt: 4 };

export const isRiff = (bytes: Uint8Array, form: string): boolean =>
  codeAt(bytes, 0) === 'RIFF' && codeAt(bytes, RIFF.formAt) === form;

/** A WAV or WebP file with only the chunks that are named. */
export function riffWithOnly(bytes: Uint8Array, kept: string[]): Uint8Array {
  const chunks = [bytes.subarray(0, RIFF.headerBytes)];
  for (let at = RIFF.headerBytes; at + RIFF.chunkHeaderBytes <= bytes.length;) {
    const [name, size] = [codeAt(bytes, at), viewOf(bytes).getUint32(at + RIFF.sizeAt, true)];
    // A recorder that could not go back to write the length leaves it at nothing.
    const end = name === 'data' && size === 0 ? bytes.length : at + RIFF.chunkHeaderBytes + size + (size % 2);
    if (kept.includes(name)) chunks.push(bytes.subarray(at, end));
    at = end;
  }
  const riff = concatBytes(...chunks);
  viewOf(riff).setUint32(RIFF.sizeAt, riff.length - RIFF.chunkHeaderBytes, true);
  return riff;
}
