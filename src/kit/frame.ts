import { cos, radians, sin, turned } from '../math/angle';
import { dot, scale, subtract, type Vec3 } from '../math/vector';

/** An origin and three axes of equal length, in world space. */
export interface Frame {
  origin: Vec3;
  x: Vec3;
  y: Vec3;
  z: Vec3;
}

/** Angles are in degrees, and apply in the order pitch, roll, facing. */
export interface Placement {
  position?: Vec3;
  /** About Y: 90 turns +Z to +X. */
  facing?: number;
  /** About X: 90 tips +Y to +Z. */
  pitch?: number;
  /** About Z: 90 tips +X to +Y. */
  roll?: number;
  scale?: number;
}

export const WORLD_FRAME: Frame = { origin: [0, 0, 0], x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

export const toWorld = ({ origin, x, y, z }: Frame, [a, b, c]: Vec3): Vec3 => [
  origin[0] + x[0] * a + y[0] * b + z[0] * c,
  origin[1] + x[1] * a + y[1] * b + z[1] * c,
  origin[2] + x[2] * a + y[2] * b + z[2] * c,
];

export function toLocal({ origin, x, y, z }: Frame, point: Vec3): Vec3 {
  const offset = subtract(point, origin);
  const square = dot(x, x);
  return [dot(offset, x) / square, dot(offset, y) / square, dot(offset, z) / square];
}

/** Exact at right angles, so that walls built in turned frames meet. */
const snapped = (axis: Vec3): Vec3 =>
  axis.map((part) => (Math.abs(part - Math.round(part)) < 1e-8 ? Math.round(part) + 0 : part)) as Vec3;

export function placed(parent: Frame, placement: Placement): Frame {
  const { position = [0, 0, 0], facing = 0, scale: size = 1 } = placement;
  const pitch = radians(placement.pitch ?? 0);
  const roll = radians(placement.roll ?? 0);
  const axis = ([x, y, z]: Vec3): Vec3 => {
    const pitchedY = y * cos(pitch) - z * sin(pitch);
    const pitchedZ = y * sin(pitch) + z * cos(pitch);
    const rolled: Vec3 = [x * cos(roll) - pitchedY * sin(roll), x * sin(roll) + pitchedY * cos(roll), pitchedZ];
    return toWorld({ ...parent, origin: [0, 0, 0] }, scale(snapped(turned(rolled, radians(facing))), size));
  };
  return { origin: toWorld(parent, position), x: axis([1, 0, 0]), y: axis([0, 1, 0]), z: axis([0, 0, 1]) };
}
