import { lerp } from '../../math/scalar';
import { mix, type Vec3 } from '../../math/vector';
import { COMPOSED_ASPECT } from '../../world/cameras';

/** Where the camera is. Angles are radians, and `fov` is vertical at 16:9. */
export interface Shot {
  eye: Vec3;
  target: Vec3;
  fov: number;
  roll: number;
  /** Metres from the lens within which curtains and the like fade away. A camera that roams passes through them. */
  clearing?: number;
}

export const NEAR_PLANE = 0.06;

export const mixShots = (a: Shot, b: Shot, share: number): Shot => ({
  eye: mix(a.eye, b.eye, share),
  target: mix(a.target, b.target, share),
  fov: lerp(a.fov, b.fov, share),
  roll: lerp(a.roll, b.roll, share),
  clearing: b.clearing,
});

/** A screen of another shape shows more than the shot was composed with, and never less. */
export const verticalFov = (fov: number, aspect: number): number =>
  aspect >= COMPOSED_ASPECT ? fov : 2 * Math.atan((Math.tan(fov / 2) * COMPOSED_ASPECT) / aspect);
