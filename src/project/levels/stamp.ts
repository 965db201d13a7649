// How a built file says what it was built from. Our own code is no part of it: a new version spoils nobody's game.
import { contentHash, fileHash } from '../../formats/contentHash';
import { sceneExtrasOf } from '../../formats/gltf/container';
import type { SourceContents } from '../../formats/openMesh';
import { appearanceText } from './appearance';
import { firstVersionStampOf } from './firstVersionStamp';

const STAMP_VERSION = 2;

/** In a built file's scene extras, as `builtFrom`. */
export interface Stamp {
  /** The first version has none. */
  version?: number;
  /** Of the level file's scenery and lights. */
  picture: string;
  /** Of what shows in the files that those name, if there are any. */
  sources?: string;
}

/** It is taken from the files' bytes, so no change to our readers changes it. */
export const sourcesHash = ({ gltf, files }: SourceContents): string =>
  contentHash([gltf?.looks ?? '', gltf?.binary ?? '', ...files.map(fileHash)]);

/** `written` is the level file's JSON. */
export const stampOf = (written: object, sources?: SourceContents): Stamp => ({
  version: STAMP_VERSION,
  picture: contentHash([appearanceText(written)]),
  sources: sources && sourcesHash(sources),
});

/** A file with no stamp cannot be judged, and nor can sources that were left behind when the game was published. */
export function isStale(built: Uint8Array, written: object, sources?: SourceContents): boolean {
  const then = sceneExtrasOf(built).builtFrom as Partial<Stamp> | undefined;
  if (!then) return false;
  const now = (then.version === undefined ? firstVersionStampOf : stampOf)(written, sources);
  return then.picture !== now.picture || (now.sources !== undefined && then.sources !== now.sources);
}

/** Of a level that is made of a mesh. An export stamps it with no sources, and moves the mesh's empties to the level file. */
export function isPublished(built: Uint8Array): boolean {
  const stamp = sceneExtrasOf(built).builtFrom as Partial<Stamp> | undefined;
  return stamp !== undefined && stamp.sources === undefined;
}
