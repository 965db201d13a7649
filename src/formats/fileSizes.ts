// How large a file may be. Its name decides, so that whoever knows its size can refuse it unread.
import { InputError } from './InputError';

export const MOST_BYTES_OF = { json: 32_000_000, sound: 32_000_000, mesh: 256_000_000, other: 64_000_000 };

const KINDS: [name: RegExp, most: number][] = [
  [/\.json$/i, MOST_BYTES_OF.json],
  [/\.(wav|ogg|opus|mp3|m4a|flac)$/i, MOST_BYTES_OF.sound],
  [/\.(glb|gltf|obj)$/i, MOST_BYTES_OF.mesh],
];

export const mostBytesOf = (file: string): number =>
  KINDS.find(([name]) => name.test(file))?.[1] ?? MOST_BYTES_OF.other;

export const overLimit = (most: number): string => `it is over the limit of ${most / 1e6} MB`;

export function checkByteCount(file: string, size: number, most = mostBytesOf(file)): void {
  if (size > most) throw new InputError(file, overLimit(most));
}
