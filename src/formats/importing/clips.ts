// What SMD and MDL clips have in common.
import type { Quaternion } from '../../math/quaternion';
import { clamp } from '../../math/scalar';
import { mix } from '../../math/vector';
import { POSE_LENGTH, type RiggedClip, type BonePose } from '../rigged';

export interface FrameEvent {
  frame: number;
  /** The game's number for what happens. */
  id: string;
  option: string;
}

export const timedEvents = (events: FrameEvent[], frames: number, fps: number): RiggedClip['events'] =>
  events
    .map(({ frame, id, option }) => ({ time: clamp(frame, 0, frames - 1) / fps, name: `${id} ${option}`.trim() }))
    .sort((a, b) => a.time - b.time);

export function writePose(poses: Float32Array, index: number, { translation, rotation }: BonePose): void {
  poses.set(translation, index * POSE_LENGTH);
  poses.set(rotation, index * POSE_LENGTH + translation.length);
}

export function readPose(poses: Float32Array, index: number): BonePose {
  const [x, y, z, ...rotation] = poses.subarray(index * POSE_LENGTH, (index + 1) * POSE_LENGTH);
  return { translation: [x, y, z], rotation: rotation as Quaternion };
}

/** At a steady rate, by the short arc. */
export function mixPoses(from: BonePose, to: BonePose, share: number): BonePose {
  const cosine = from.rotation.reduce((sum, part, at) => sum + part * to.rotation[at], 0);
  const arc = Math.acos(Math.min(1, Math.abs(cosine)));
  const weightOf = (portion: number): number => (arc > 1e-6 ? Math.sin(portion * arc) : portion);
  const [near, far] = [weightOf(1 - share), weightOf(share) * (cosine < 0 ? -1 : 1)];
  const sum = from.rotation.map((part, at) => part * near + to.rotation[at] * far);
  const size = Math.hypot(...sum);
  return {
    translation: mix(from.translation, to.translation, share),
    rotation: sum.map((part) => part / size) as Quaternion,
  };
}

/**
 * A sequence may hold several versions of its motion, for the game to blend by aim. A pair are the two extremes, with
 * straight ahead halfway between. Of more, it is the middle one; or with no middle, the first is taken.
 */
export const neutralBlends = (count: number): number[] =>
  count === 2 ? [0, 1] : [count % 2 === 1 ? (count - 1) / 2 : 0];

/** Of one clip, or of two that have the same length. */
export function meanPoses([first, second]: Float32Array[]): Float32Array {
  if (!second) return first;
  const mean = new Float32Array(first.length);
  for (let pose = 0; pose < mean.length / POSE_LENGTH; pose++) {
    writePose(mean, pose, mixPoses(readPose(first, pose), readPose(second, pose), 0.5));
  }
  return mean;
}
