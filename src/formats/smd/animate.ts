import { mixPoses, writePose } from '../importing/clips';
import { placeBone, type ImportPlacement } from '../importing/placement';
import { compose } from '../pose';
import { NO_PARENT, POSE_LENGTH, type BonePose } from '../rigged';
import type { Smd } from './parseSmd';
import { posedBy, UNMOVED, type SmdSkeleton } from './SmdSkeleton';

export const frameCount = ({ frames }: Smd): number => frames[frames.length - 1].time + 1;

/** The skeleton's poses in `count` frames of a clip, from `first`. Past the clip's end, its last frame is held. */
export function animate(
  smd: Smd,
  skeleton: SmdSkeleton,
  placement: ImportPlacement,
  first: number,
  count: number,
): Float32Array {
  const { bones } = skeleton;
  const places = skeleton.match(smd);
  const chains = chainsOf(smd, skeleton, places);
  const poses = new Float32Array(count * bones.length * POSE_LENGTH);
  const stateAt = player(
    smd,
    places.map((place) => (place === undefined ? UNMOVED : bones[place].rest)),
  );
  for (let frame = 0; frame < count; frame++) {
    const poseOf = stateAt(first + frame);
    bones.forEach(({ parent, rest }, bone) => {
      const pose = chains.get(bone)?.map(poseOf).reduce(compose) ?? rest;
      writePose(poses, frame * bones.length + bone, placeBone(placement, pose, parent === NO_PARENT));
    });
  }
  return poses;
}

/** Steps through a clip, forwards only, and fills the gaps between its frames. */
function player({ frames }: Smd, start: BonePose[]): (time: number) => (bone: number) => BonePose {
  let index = 0;
  let before = posedBy(frames[0], start);
  const following = (): BonePose[] => (index + 1 < frames.length ? posedBy(frames[index + 1], before) : before);
  let after = following();
  return (time) => {
    while (index + 1 < frames.length && frames[index + 1].time <= time) {
      [index, before] = [index + 1, after];
      after = following();
    }
    const [from, to] = [frames[index].time, frames.at(index + 1)?.time ?? Infinity];
    const share = (time - from) / (to - from);
    return (bone) => (share === 0 ? before[bone] : mixPoses(before[bone], after[bone], share));
  };
}

const LONGEST_CHAIN = 8;

/**
 * For each of the skeleton's bones, the clip's bones that move it, outermost first. That is its namesake, and any
 * helpers that the clip has between the bone and its parent: exporters add them, and they may carry the motion.
 */
function chainsOf(smd: Smd, { bones }: SmdSkeleton, places: (number | undefined)[]): Map<number, number[]> {
  const chains = new Map<number, number[]>();
  places.forEach((place, bone) => {
    if (place === undefined) return;
    const chain = [bone];
    let above = smd.bones[bone].parent;
    while (above !== NO_PARENT && places[above] === undefined && chain.length < LONGEST_CHAIN) {
      chain.unshift(above);
      above = smd.bones[above].parent;
    }
    const reachesParent = (above === NO_PARENT ? NO_PARENT : places[above]) === bones[place].parent;
    chains.set(place, reachesParent ? chain : [bone]);
  });
  return chains;
}
