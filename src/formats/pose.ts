import { multiply, rotate, undone } from '../math/quaternion';
import { add, scale, type Vec3 } from '../math/vector';
import { NO_PARENT, type RiggedBone, type BonePose } from './rigged';

export const place = ({ translation, rotation }: BonePose, point: Vec3): Vec3 =>
  add(translation, rotate(rotation, point));

export const compose = (parent: BonePose, child: BonePose): BonePose => ({
  translation: place(parent, child.translation),
  rotation: multiply(parent.rotation, child.rotation),
});

export function invert(pose: BonePose): BonePose {
  const rotation = undone(pose.rotation);
  return { translation: rotate(rotation, scale(pose.translation, -1)), rotation };
}

/** Each bone's rest pose in the model's space. */
export function restInModel(bones: RiggedBone[]): BonePose[] {
  const poses: BonePose[] = [];
  for (const { parent, rest } of bones) poses.push(parent === NO_PARENT ? rest : compose(poses[parent], rest));
  return poses;
}

/** Sixteen numbers, column by column. */
export const matrixOf = ({ translation, rotation }: BonePose): number[] => [
  ...[...rotate(rotation, [1, 0, 0]), 0],
  ...[...rotate(rotation, [0, 1, 0]), 0],
  ...[...rotate(rotation, [0, 0, 1]), 0],
  ...[...translation, 1],
];
