// A pose is an array that holds each bone's translation, rotation and scale, relative to its parent.
import { multiply } from '../../formats/pose';
import type { Quaternion } from '../../formats/rigged';
import { about } from './affine';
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
  for (let bone = first * BONE; bone < end * BONE; bone += BONE) {
    for (let axis = 0; axis < 3; axis++) {
      out[bone + axis] = a[bone + axis] * left + b[bone + axis] * share;
      out[bone + SCALE + axis] = a[bone + SCALE + axis] * left + b[bone + SCALE + axis] * share;
    }
    const at = bone + ROTATION;
    const agreement = a[at] * b[at] + a[at + 1] * b[at + 1] + a[at + 2] * b[at + 2] + a[at + 3] * b[at + 3];
    const signed = agreement < 0 ? -share : share;
    const toUnit = 1 / Math.sqrt(left * left + share * share + 2 * left * signed * agreement);
    for (let part = at; part < at + 4; part++) out[part] = (a[part] * left + b[part] * signed) * toUnit;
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
