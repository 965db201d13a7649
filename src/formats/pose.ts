import { cos, sin } from '../math/angle';
import { add, addScaled, cross, scale, type Vec3 } from '../math/vector';
import { NO_PARENT, type Bone, type Pose, type Quaternion } from './rigged';

/** The rotation `b`, then `a`. */
export const multiply = ([ax, ay, az, aw]: Quaternion, [bx, by, bz, bw]: Quaternion): Quaternion => [
  aw * bx + ax * bw + ay * bz - az * by,
  aw * by - ax * bz + ay * bw + az * bx,
  aw * bz + ax * by - ay * bx + az * bw,
  aw * bw - ax * bx - ay * by - az * bz,
];

export function rotate([x, y, z, w]: Quaternion, vector: Vec3): Vec3 {
  const twice = scale(cross([x, y, z], vector), 2);
  return add(addScaled(vector, twice, w), cross([x, y, z], twice));
}

/** About X, then Y, then Z: all three fixed axes. */
export function fromEuler(x: number, y: number, z: number): Quaternion {
  const aboutX: Quaternion = [sin(x / 2), 0, 0, cos(x / 2)];
  const aboutY: Quaternion = [0, sin(y / 2), 0, cos(y / 2)];
  const aboutZ: Quaternion = [0, 0, sin(z / 2), cos(z / 2)];
  return multiply(aboutZ, multiply(aboutY, aboutX));
}

export const place = ({ translation, rotation }: Pose, point: Vec3): Vec3 => add(translation, rotate(rotation, point));

export const compose = (parent: Pose, child: Pose): Pose => ({
  translation: place(parent, child.translation),
  rotation: multiply(parent.rotation, child.rotation),
});

export function invert({ translation, rotation: [x, y, z, w] }: Pose): Pose {
  const rotation: Quaternion = [-x, -y, -z, w];
  return { translation: rotate(rotation, scale(translation, -1)), rotation };
}

/** Each bone's rest pose in the model's space. */
export function restInModel(bones: Bone[]): Pose[] {
  const poses: Pose[] = [];
  for (const { parent, rest } of bones) poses.push(parent === NO_PARENT ? rest : compose(poses[parent], rest));
  return poses;
}

/** Sixteen numbers, column by column. */
export const matrixOf = ({ translation, rotation }: Pose): number[] => [
  ...[...rotate(rotation, [1, 0, 0]), 0],
  ...[...rotate(rotation, [0, 1, 0]), 0],
  ...[...rotate(rotation, [0, 0, 1]), 0],
  ...[...translation, 1],
];
