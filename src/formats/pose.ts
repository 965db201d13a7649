import { multiply, rotate, undone } from '../math/quaternion';
import { add, scale, type Vec3 } from '../math/vector';
import { NO_PARENT, type Bone, type Pose } from './rigged';

export const place = ({ translation, rotation }: Pose, point: Vec3): Vec3 => add(translation, rotate(rotation, point));

export const compose = (parent: Pose, child: Pose): Pose => ({
  translation: place(parent, child.translation),
  rotation: multiply(parent.rotation, child.rotation),
});

export function invert(pose: Pose): Pose {
  const rotation = undone(pose.rotation);
  return { translation: rotate(rotation, scale(pose.translation, -1)), rotation };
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
