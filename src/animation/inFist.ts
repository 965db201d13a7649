import { boundsOf, centreOf } from '../math/bounds';
import { subtract, type Vec3 } from '../math/vector';
import { fromAxes, multiplyInto } from './affine';
import type { Character } from './Character';
import { FIST } from './Hands';
import type { Joint } from './Rig';
import { Skeleton } from './Skeleton';

/** Metres. A thing that is lower than this, and than a third of its length, lies flat. */
const FLAT = 0.06;
/** Metres from its edge at which a flat thing is pinched. */
const PINCH = 0.02;
/** Metres above its base. */
const HIGHEST_HOLD = 0.09;

/** How to hold what is no weapon. One that stands is held round its lower half, and one that lies flat by its edge. */
export function inFist(
  { bone, offset }: Joint,
  thing: { character: Character; grip: Vec3 },
): { joint: Joint; point: Vec3 } {
  const bounds = boundsOf(new Skeleton(thing.character.rig).hull());
  const [, height, depth] = subtract(bounds.high, bounds.low);
  const [x, , z] = centreOf(bounds);
  const isFlat = height < Math.min(FLAT, depth / 3);
  const frame = isFlat
    ? fromAxes([-1, 0, 0], [0, 0, -1], [0, -1, 0], FIST)
    : fromAxes([0, 0, -1], [0, 1, 0], [1, 0, 0], FIST);
  multiplyInto(frame, 0, offset, 0, frame, 0);
  const guess: Vec3 = isFlat ? [bounds.high[0] - PINCH, 0, z + depth / 8] : [x, Math.min(HIGHEST_HOLD, height / 2), z];
  return { joint: { bone, offset: frame }, point: thing.grip.some(Boolean) ? thing.grip : guess };
}
