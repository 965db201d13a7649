import { zipSync, type Zippable } from 'fflate';

const ALREADY_PACKED = /\.(png|jpe?g|webp|woff2|ogg|mp3)$/i;

export function zipOf(files: Iterable<[string, Uint8Array]>): Uint8Array {
  const entries = [...files].map(([path, bytes]) => [path, [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 4 }]]);
  return zipSync(Object.fromEntries(entries) as Zippable);
}
