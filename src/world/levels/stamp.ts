// How a built file says what it was built from. Our own code is no part of it: a new version spoils nobody's game.
import { sceneExtrasOf } from '../../formats/gltf/container';
import { appearanceHash } from './appearance';

/** In a built file's scene extras, as `builtFrom`. */
export interface Stamp {
  /** Of the level file's scenery and lights. */
  picture: string;
  /** Of what shows in the files that those name, if there are any. */
  sources?: string;
}

/** `written` is the level file's JSON. */
export const stampOf = (written: object, sources?: string): Stamp => ({ picture: appearanceHash(written), sources });

/** A file with no stamp cannot be judged, and nor can sources that were left behind when the game was published. */
export function isStale(built: Uint8Array, now: Stamp): boolean {
  const then = sceneExtrasOf(built).builtFrom as Partial<Stamp> | undefined;
  if (!then) return false;
  return then.picture !== now.picture || (now.sources !== undefined && then.sources !== now.sources);
}
