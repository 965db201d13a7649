import { CAST } from '../../library/cast';
import { compose, place } from '../../src/formats/pose';
import { POSE_LENGTH } from '../../src/formats/rigged';
import { clipsOf } from '../../src/kit/figures/rig';
import { skeletonOf } from '../../src/kit/motion/skeleton';
import { flatDistance } from '../../src/math/vector';

const baked = new Map();

/** A character's skeleton, and its clips by name. Each clip's `frames` give every bone relative to its parent. */
export function performer(name) {
  if (!baked.has(name)) {
    const skeleton = skeletonOf(CAST[name].physique);
    const clips = clipsOf(CAST[name], skeleton).map((clip) => [
      clip.name,
      { ...clip, frames: framesOf(skeleton, clip) },
    ]);
    baked.set(name, { skeleton, clips: Object.fromEntries(clips) });
  }
  return baked.get(name);
}

function framesOf({ bones }, { poses }) {
  const poseAt = (at) => ({
    translation: [...poses.subarray(at, at + 3)],
    rotation: [...poses.subarray(at + 3, at + 7)],
  });
  return Array.from({ length: poses.length / POSE_LENGTH / bones.length }, (_, frame) =>
    Object.fromEntries(bones.map(({ name }, bone) => [name, poseAt((frame * bones.length + bone) * POSE_LENGTH)])),
  );
}

const cosineBetween = (a, b) => a.reduce((sum, part, index) => sum + part * b[index], 0);

export const degreesBetween = (a, b) => (Math.acos(Math.min(1, Math.abs(cosineBetween(a, b)))) * 360) / Math.PI;

/** Part of the way from one frame to another, as a player shows it. */
export function blended(from, to, share) {
  const mixed = (a, b, sign = 1) => a.map((part, index) => part * (1 - share) + sign * b[index] * share);
  const bones = Object.keys(from).map((name) => {
    const rotation = mixed(
      from[name].rotation,
      to[name].rotation,
      Math.sign(cosineBetween(from[name].rotation, to[name].rotation)),
    );
    const size = Math.hypot(...rotation);
    return [
      name,
      {
        translation: mixed(from[name].translation, to[name].translation),
        rotation: rotation.map((part) => part / size),
      },
    ];
  });
  return Object.fromEntries(bones);
}

export function frameAt({ frames }, phase) {
  const place = phase * (frames.length - 1);
  return blended(frames[Math.floor(place)], frames[Math.ceil(place)], place % 1);
}

/** Every bone in the world, with the root's travel. */
export function inWorld({ bones }, frame) {
  const world = {};
  for (const { name, parent } of bones)
    world[name] = parent < 0 ? frame[name] : compose(world[bones[parent].name], frame[name]);
  return world;
}

/** A heel or the ball of a foot is planted while it is lower than this. */
export const PLANTED_HEIGHT = 0.01;

/** The heel and the ball of one foot. */
export function soleOf({ heights, lengths }, world, side) {
  return [-lengths.heel, lengths.ball].map((ahead) => place(world[`foot${side}`], [0, -heights.ankle, ahead]));
}

/** The furthest that any heel or ball gets from where it was planted, before it is lifted again. */
export function worstSlide(skeleton, frames) {
  const plantedAt = [];
  let worst = 0;
  for (const frame of frames) {
    const world = inWorld(skeleton, frame);
    ['L', 'R']
      .flatMap((side) => soleOf(skeleton, world, side))
      .forEach((point, index) => {
        plantedAt[index] = point[1] < PLANTED_HEIGHT ? (plantedAt[index] ?? point) : undefined;
        if (plantedAt[index]) worst = Math.max(worst, flatDistance(point, plantedAt[index]));
      });
  }
  return worst;
}

/** A clip's frames, and two more between each pair. */
export function played(clip) {
  const count = 3 * (clip.frames.length - 1);
  return Array.from({ length: count + 1 }, (_, index) => frameAt(clip, index / (count || 1)));
}

/**
 * The sharpest change of pace in any bone, in degrees a sixtieth of a second. A limb may be fast, but one that
 * pops goes from still to fast and back within two frames.
 */
export function worstJolt({ frames, fps }, bones) {
  let worst = { degrees: 0 };
  for (const bone of bones) {
    const speeds = frames
      .slice(1)
      .map((frame, index) => (degreesBetween(frame[bone].rotation, frames[index][bone].rotation) * fps) / 60);
    speeds.forEach((speed, index) => {
      const degrees = speed - Math.max(speeds[index - 1] ?? 0, speeds[index + 1] ?? 0);
      if (degrees > worst.degrees) worst = { degrees, bone, frame: index };
    });
  }
  return worst;
}
