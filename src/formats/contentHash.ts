// Tells one content from another: an edited file from its former self, a state from the one that was recorded.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { SourceFile } from './importing/ImportJob';

const HASH_BYTES = 8;
const TEXT_FILE = /\.(json|gltf|obj|mtl|smd|qc|svg|txt)$/i;
const CARRIAGE_RETURN = 13;

const bytesOf = (part: string | ArrayBufferView): Uint8Array =>
  typeof part === 'string' ? utf8ToBytes(part) : new Uint8Array(part.buffer, part.byteOffset, part.byteLength);

/** Sixteen hex digits. Where one part ends and the next begins counts too. */
export function contentHash(parts: Iterable<string | ArrayBufferView>): string {
  const hash = sha256.create();
  for (const part of parts) {
    const bytes = bytesOf(part);
    hash.update(bytesOf(`${bytes.length}:`)).update(bytes);
  }
  return bytesToHex(hash.digest().subarray(0, HASH_BYTES));
}

/** Git changes a text file's line endings from one machine to the next, so they do not count. */
export const fileHash = ({ name, bytes }: SourceFile): string =>
  contentHash([TEXT_FILE.test(name) ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes]);
