// From where Blender put something to the numbers that a level file would give. The rules read these, so they are exact.
import type { PlacedPrimitive } from '../../../formats/gltf/placed';
import { atan2, degrees } from '../../../math/angle';
import { clamp } from '../../../math/scalar';
import { add, dot, subtract, type Vec3 } from '../../../math/vector';
import { FOV, type Zone } from '../../../schema/fields';
import { screenAxes } from '../../../world/cameras';
import type { CustomProperties } from './properties';

/** An object's front is Blender's -Y, which is our +Z. */
export const facingOf = ({ axes: [, , front] }: PlacedPrimitive): number => degrees(atan2(front[0], front[2]));

/** The box round an empty that is shown as a cube of size 1. */
export function zoneOf({ position, axes }: PlacedPrimitive): Zone {
  const half = [0, 1, 2].map((axis) => axes.reduce((sum, each) => sum + Math.abs(each[axis]), 0)) as Vec3;
  return { from: subtract(position, half), to: add(position, half) };
}

export function viewOf({ position, forward, axes: [, ownUp], camera }: PlacedPrimitive): CustomProperties {
  const [right, up] = screenAxes(forward);
  return {
    position,
    target: add(position, forward),
    fov: clamp(degrees(camera?.getYFov() ?? 0), FOV.least, FOV.most),
    roll: degrees(atan2(dot(ownUp, right), dot(ownUp, up))),
  };
}
