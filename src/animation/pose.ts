// A pose is an array that holds each bone's translation, rotation and scale, relative to its parent.
import { about, multiply, type Quaternion } from '../math/quaternion';
import type { Bone, Clip } from './Rig';

export const TRANSLATION = 0;
export const ROTATION = 3;
export const SCALE = 7;
export const BONE = 10;

/** Rotations take the short way round. `out` may be either of the others. Only bones `first` up to `end` change. */
export function mixPoses(
  out: Float32Array,
  a: Float32Array,
  b: Float32Array,
  share: number,
  first = 0,
  end = out.length / BONE,
): void {
  const left = 1 - share;
  // Written out in full, since this loop is most of the cost of a crowd.
  for (let at = first * BONE; at < end * BONE; at += BONE) {
    out[at] = a[at] * left + b[at] * share;
    out[at + 1] = a[at + 1] * left + b[at + 1] * share;
    out[at + 2] = a[at + 2] * left + b[at + 2] * share;
    const agreement = a[at + 3] * b[at + 3] + a[at + 4] * b[at + 4] + a[at + 5] * b[at + 5] + a[at + 6] * b[at + 6];
    const toUnit = 1 / Math.sqrt(1 + 2 * left * share * (Math.abs(agreement) - 1));
    const ofA = left * toUnit;
    const ofB = (agreement < 0 ? -share : share) * toUnit;
    out[at + 3] = a[at + 3] * ofA + b[at + 3] * ofB;
    out[at + 4] = a[at + 4] * ofA + b[at + 4] * ofB;
    out[at + 5] = a[at + 5] * ofA + b[at + 5] * ofB;
    out[at + 6] = a[at + 6] * ofA + b[at + 6] * ofB;
    out[at + 7] = a[at + 7] * left + b[at + 7] * share;
    out[at + 8] = a[at + 8] * left + b[at + 8] * share;
    out[at + 9] = a[at + 9] * left + b[at + 9] * share;
  }
}

/** `phase` runs from 0 at the clip's first frame to 1 at its last. */
export function sampleClip(out: Float32Array, { frames }: Clip, phase: number): void {
  const frame = phase * (frames.length - 1);
  const before = Math.floor(frame);
  mixPoses(out, frames[before], frames[Math.min(before + 1, frames.length - 1)], frame - before);
}

/** Moves a pose on by some multiple of its clip's travel. Minus its phase pins it to the spot. */
export function addTravel(pose: Float32Array, bones: Bone[], { travel: { x, z, turn } }: Clip, times: number): void {
  for (let top = 0; top < bones.length; top = bones[top].end) {
    pose[top * BONE + TRANSLATION] += x * times;
    pose[top * BONE + TRANSLATION + 2] += z * times;
  }
  if (turn) turnInParent(pose, turn.bone, about(turn.axis, turn.angle * times));
}

export function turnInParent(pose: Float32Array, bone: number, turn: Quaternion): void {
  const at = bone * BONE + ROTATION;
  pose.set(multiply(turn, [pose[at], pose[at + 1], pose[at + 2], pose[at + 3]]), at);
}
