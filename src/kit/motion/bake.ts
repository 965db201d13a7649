// Cuts a motion into frames.
import { compose } from '../../formats/pose';
import { NO_PARENT, packPoses, type RiggedClip, type BonePose } from '../../formats/rigged';
import { multiply, UNTURNED } from '../../math/quaternion';
import { range } from '../curves';
import { expressed, type Expression } from './face';
import { swing } from './followThrough';
import type { PostureMotion } from './posture';
import { between, relativeTo } from './rotation';
import type { BoneName, RestSkeleton } from './skeleton';
import { solve, type Bones } from './solve';

const FPS = 30;
/** Loose bones are swung in steps about this short, and for this long before the clip starts, so that they have settled. */
const [SWING_STEP, SETTLING_SECONDS] = [1 / 60, 1.5];

export function bake(skeleton: RestSkeleton, name: string, motion: PostureMotion): RiggedClip {
  const { seconds, loop, events = [] } = motion;
  const last = Math.round(seconds * (motion.fps ?? FPS));
  // Frames fit the motion exactly, so a loop closes and a gait keeps its speed.
  const fps = last > 0 ? last / seconds : FPS;
  const stepsPerFrame = Math.ceil(1 / fps / SWING_STEP - 1e-6);
  const interval = 1 / fps / stepsPerFrame;
  const lead = Math.round(SETTLING_SECONDS / interval);

  const start = solve(skeleton, motion.postureAt(0));
  const steps = range(lead + last * stepsPerFrame + 1).map((step) =>
    step < lead && !(loop && last > 0) ? { ...start } : solve(skeleton, motion.postureAt((step - lead) * interval)),
  );
  const frames = range(last + 1).map((frame) => steps[lead + frame * stepsPerFrame]);
  for (const bone of skeleton.loose) {
    const mounts = steps.map((bones) => inModel(skeleton, bones, bone.name));
    swing(bone, mounts, interval).forEach((turn, step) => {
      const { translation, rotation } = steps[step][bone.name];
      steps[step][bone.name] = { translation, rotation: multiply(rotation, turn) };
    });
    if (loop && last > 0) closeLoop(frames, bone.name);
  }

  return {
    name,
    fps,
    loop,
    events: events.toSorted((a, b) => a.time - b.time),
    poses: packPoses(frames.map((bones) => skeleton.bones.map((bone) => bones[bone.name]))),
  };
}

/** One frame, in which all but the face is at rest, so that it can be laid over any clip. */
export function bakeExpression({ bones, rest }: RestSkeleton, name: string, expression: Expression): RiggedClip {
  const posed = { ...rest, ...expressed(rest, expression) };
  return { name, fps: FPS, loop: true, events: [], poses: packPoses([bones.map((bone) => posed[bone.name])]) };
}

function inModel(skeleton: RestSkeleton, bones: Bones, name: BoneName): BonePose {
  let pose = bones[name];
  let index = skeleton.bones.findIndex((bone) => bone.name === name);
  while ((index = skeleton.bones[index].parent) !== NO_PARENT) pose = compose(bones[skeleton.bones[index].name], pose);
  return pose;
}

/** A swing does not quite repeat, so what is left over is spread across the loop. */
function closeLoop(frames: Bones[], name: BoneName): void {
  const last = frames.length - 1;
  const gap = relativeTo(frames[last][name].rotation, frames[0][name].rotation);
  frames.forEach((bones, frame) => {
    bones[name] = { ...bones[name], rotation: multiply(bones[name].rotation, between(UNTURNED, gap, frame / last)) };
  });
}
