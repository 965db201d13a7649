// The stamp of version 1 of built files, by which those that makers already have are still found current.
import type { SourceContents } from '../../formats/openMesh';
import { hashText } from '../../math/hash';
import { appearanceText } from './appearance';

/** The length, and FNV-1a. */
function hashBytes(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return `${bytes.length}:${(hash >>> 0).toString(16)}`;
}

function sourcesHash({ gltf, files }: SourceContents): string {
  const own = gltf ? [gltf.looks, gltf.binary ? hashBytes(gltf.binary) : 'false'] : [];
  return hashText([...own, ...files.map(({ bytes }) => hashBytes(bytes))].join());
}

export const firstVersionStampOf = (
  written: object,
  sources?: SourceContents,
): { picture: string; sources?: string } => ({
  picture: hashText(appearanceText(written)),
  sources: sources && sourcesHash(sources),
});
