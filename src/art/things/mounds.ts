// The shape of a body under a sheet.
import { flatLength } from '../../math/vector';
import { bell } from '../noise';

export interface Mound {
  x: number;
  z: number;
  halfX: number;
  halfZ: number;
  height: number;
}

/** How high the mounds hold a sheet. One that is more `slack` falls away from them more slowly. */
export const liftAt = (mounds: Mound[], x: number, z: number, slack = 1): number =>
  Math.max(
    ...mounds.map(
      (mound) =>
        mound.height * bell(flatLength((x - mound.x) / mound.halfX, (z - mound.z) / mound.halfZ) ** 1.5, slack),
    ),
  );
