import { radians } from '../../math/angle';
import { addScaled, normalise, type Vec3 } from '../../math/vector';
import { COMPOSED_ASPECT } from '../../world/cameras';
import type { Shot } from './Shot';

/** The picture's width and height over the face's. There is more height, for the line of help. */
const MARGIN = { across: 1.13, up: 1.3 };
/** As shares of the face's longer side and of its height. */
const [DISTANCE, LOWERED] = [1.45, 0.05];
/** Radians. Seen from dead ahead, a part would have no depth. */
const OFF_AXIS = { right: radians(5), up: radians(9) };

interface Face {
  origin: Vec3;
  /** Unit axes: right, up and out. */
  x: Vec3;
  y: Vec3;
  z: Vec3;
}

/** Fills a screen of any shape with a face. One that lies flat is seen from the near side, and any other from above. */
export function closeUpShot({ origin, x, y, z }: Face, width: number, height: number, aspect: number): Shot {
  const distance = DISTANCE * Math.max(width, height);
  const isFlat = z[1] > y[1];
  const out = normalise(
    addScaled(addScaled(z, y, isFlat ? -1.5 * OFF_AXIS.up : OFF_AXIS.up), x, isFlat ? 0 : OFF_AXIS.right),
  );
  const target = addScaled(origin, y, -LOWERED * height);
  const halfHeight = Math.max(MARGIN.up * height, (MARGIN.across * width) / aspect) / 2 / distance;
  // The stage widens a shot for a narrow screen, and this one has allowed for that already.
  const fov = 2 * Math.atan(halfHeight * Math.min(1, aspect / COMPOSED_ASPECT));
  return { eye: addScaled(target, out, distance), target, fov, roll: 0 };
}
