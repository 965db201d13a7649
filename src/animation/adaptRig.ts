// Steps from a rig as it was read to the rig that a game plays. Each leaves its input as it was.
import { NO_PARENT } from '../formats/rigged';
import { wrapAngle } from '../math/angle';
import { rotate, type Quaternion } from '../math/quaternion';
import { addScaled, flatDistance, normalise, subtract, UP, type Vec3 } from '../math/vector';
import { inverse, MATRIX, transform } from './affine';
import { BONE, ROTATION, SCALE, turnInParent } from './pose';
import type { Clip, Rig, Travel } from './Rig';
import { Skeleton } from './Skeleton';

/** Metres and radians. Less than this from first frame to last is rounding, not root motion. */
const LEAST = { travel: 0.005, turn: 0.02 };

/** Bones are matched by name. Translations move from the rig's own rest, so it keeps its proportions. */
export function withClipsOf(rig: Rig, donor: Rig): Rig {
  const sources = rig.bones.map(({ name }) => donor.bones.findIndex((bone) => bone.name === name));
  const borrow = (frame: Float32Array): Float32Array =>
    rig.rest.map((own, index) => {
      const [source, part] = [sources[Math.floor(index / BONE)], index % BONE];
      if (source < 0 || part >= SCALE) return own;
      const at = source * BONE + part;
      return part < ROTATION ? own + frame[at] - donor.rest[at] : frame[at];
    });
  const missing = donor.clips.filter(({ name }) => !rig.clips.some((own) => own.name === name));
  return { ...rig, clips: [...rig.clips, ...missing.map((clip) => ({ ...clip, frames: clip.frames.map(borrow) }))] };
}

/** Scales, then turns, then moves the whole model, in every pose. */
export function refitted(rig: Rig, size: number, rotation: Quaternion, shift: Vec3): Rig {
  const refit = (original: Float32Array): Float32Array => {
    const pose = original.slice();
    for (let top = 0; top < rig.bones.length; top = rig.bones[top].end) {
      const at = top * BONE;
      pose.set(addScaled(shift, rotate(rotation, [pose[at], pose[at + 1], pose[at + 2]]), size), at);
      turnInParent(pose, top, rotation);
      for (let axis = 0; axis < 3; axis++) pose[at + SCALE + axis] *= size;
    }
    return pose;
  };
  return {
    ...rig,
    rest: refit(rig.rest),
    clips: rig.clips.map((clip) => ({ ...clip, frames: clip.frames.map(refit) })),
  };
}

/** Finds each clip's root motion. Only a named `root` is trusted to carry a turn. */
export function withTravel(rig: Rig, root: number | undefined): Rig {
  const { bones } = rig;
  const skeleton = new Skeleton(rig);
  const sizeOf = (bone: number): number => bones[bone].end - bone;
  // The first bone may be a dummy, and a hand that ends elsewhere has not travelled: ask those that carry half the body.
  const largest = bones.reduce((most, _, bone) => Math.max(most, sizeOf(bone)), 0);
  const carriers = [...bones.keys()].filter((bone) => bone === root || 2 * sizeOf(bone) >= largest);
  const placesIn = (pose: Float32Array): Vec3[] => {
    skeleton.set(pose);
    return carriers.map((bone) => skeleton.positionOf(bone));
  };
  const travelOf = (clip: Clip): Travel => {
    const [from, to] = [placesIn(clip.frames[0]), placesIn(clip.frames[clip.frames.length - 1])];
    const turn = root === undefined ? undefined : turnOf(skeleton, clip, root);
    const isMover = (bone: number, at: number): boolean =>
      (!turn || bone === root) && flatDistance(from[at], to[at]) > LEAST.travel;
    const mover = carriers.findIndex(isMover);
    const [x, , z] = mover < 0 ? [0, 0, 0] : subtract(to[mover], from[mover]);
    return { x, z, turn };
  };
  return { ...rig, clips: rig.clips.map((clip) => ({ ...clip, travel: travelOf(clip) })) };
}

function turnOf(skeleton: Skeleton, { frames }: Clip, bone: number): Travel['turn'] {
  const { matrices, rig } = skeleton.set(frames[0]);
  const directionIn = (frame: number, direction: Vec3): Vec3 => {
    const into = inverse(matrices, frame * MATRIX);
    return normalise(subtract(transform(into, 0, direction), transform(into, 0, [0, 0, 0])));
  };
  const { parent } = rig.bones[bone];
  const axis = parent === NO_PARENT ? UP : directionIn(parent, UP);
  // Sideways, which a body that falls on its back or its face keeps.
  const side = directionIn(bone, [1, 0, 0]);
  let angle = 0;
  for (const pose of frames) {
    const [x, , z] = subtract(skeleton.set(pose).pointOn(bone, side), skeleton.positionOf(bone));
    angle += wrapAngle(Math.atan2(-z, x) - angle);
  }
  return Math.abs(angle) > LEAST.turn ? { angle, bone, axis } : undefined;
}
