import { addScaled, type Vec3 } from '../../math/vector';
import type { BinaryFile } from '../importing/BinaryFile';
import { meanPoses, neutralBlends, timedEvents, writePose, type FrameEvent } from '../importing/clips';
import { quoted } from '../importing/faults';
import type { ImportJob } from '../importing/ImportJob';
import { checkFps } from '../importing/limits';
import { baseOf, extensionOf, folderOf, stemOf } from '../importing/paths';
import { MDL_PLACEMENT, placeBone, poseOfChannels } from '../importing/placement';
import { NO_PARENT, POSE_LENGTH, type RiggedClip } from '../rigged';
import { ANIMATIONS_MAGIC, openMdl } from './header';
import { EVENT, GROUP, HEADER, listAt, LOOPS, SEQUENCE } from './layout';

/** A bone has six channels, each worth its default plus a 16-bit sample times its scale. */
export interface MdlBone {
  name: string;
  parent: number;
  defaults: number[];
  scales: number[];
}

export const CHANNELS = 6;
/** For each blend, for each bone: where each channel's samples start, counted from here. */
const OFFSETS_BYTES = CHANNELS * 2;

export async function readSequences(job: ImportJob, file: BinaryFile, bones: MdlBone[]): Promise<RiggedClip[]> {
  const clips: RiggedClip[] = [];
  for (const record of listAt(file, HEADER.sequences, SEQUENCE, 'sequences')) {
    const samples = await findGroup(job, file, record + SEQUENCE.group);
    if (samples) clips.push(readSequence(job, file, record, samples, bones));
  }
  return clips;
}

/** The file that holds a sequence's samples. Its stored name is the second guess, since models get renamed. */
async function findGroup(job: ImportJob, file: BinaryFile, groupAt: number): Promise<BinaryFile | undefined> {
  const group = file.i32(groupAt);
  if (group === 0) return file;
  const record =
    listAt(file, HEADER.groups, GROUP, 'groups')[group] ??
    file.refuseAt(groupAt)(`there is no sequence group ${group}`);
  const name = `${stemOf(file.name)}${String(group).padStart(2, '0')}.mdl`;
  const names = [name, baseOf(file.text(record + GROUP.file, GROUP.fileLength))];
  const found = await job.find(
    names.filter((each) => extensionOf(each) === '.mdl'),
    [folderOf(file.name)],
  );
  if (!found) job.warn(file.name, `the clips in ${quoted(name)} were left out, since it was not found`);
  return found && openMdl(found, ANIMATIONS_MAGIC);
}

function readSequence(
  job: ImportJob,
  file: BinaryFile,
  record: number,
  samples: BinaryFile,
  bones: MdlBone[],
): RiggedClip {
  const [frames, blends] = [SEQUENCE.frames, SEQUENCE.blends].map((field) => file.i32(record + field));
  if (frames < 1) file.refuseAt(record + SEQUENCE.frames)(`a sequence has ${frames} frames`);
  if (blends < 1) file.refuseAt(record + SEQUENCE.blends)(`a sequence has ${blends} blends`);
  job.budget.spendOnClip(bones.length, frames, file.refuseAt(record + SEQUENCE.frames));
  const fps = checkFps(file.f32(record + SEQUENCE.fps), file.refuseAt(record + SEQUENCE.fps));
  const events = listAt(file, record + SEQUENCE.events, EVENT, 'events').map((event) => readEvent(file, event));
  job.budget.spend('events', events.length, file.refuseAt(record + SEQUENCE.events));

  const blendBytes = bones.length * OFFSETS_BYTES;
  const start = samples.need(file.i32(record + SEQUENCE.animation), blends * blendBytes, 'an animation');
  const travel = file.floats(record + SEQUENCE.travel, 3) as Vec3;
  return {
    name: file.text(record, SEQUENCE.nameLength),
    fps,
    loop: (file.i32(record + SEQUENCE.flags) & LOOPS) !== 0,
    events: timedEvents(events, frames, fps),
    poses: meanPoses(
      neutralBlends(blends).map((blend) => readPoses(samples, start + blend * blendBytes, bones, frames, travel)),
    ),
  };
}

const readEvent = (file: BinaryFile, at: number): FrameEvent => ({
  frame: file.i32(at + EVENT.frame),
  id: String(file.i32(at + EVENT.id)),
  option: file.text(at + EVENT.option, EVENT.optionLength),
});

/** The compiler takes a walk's steady `travel` out of its roots. It is put back. */
function readPoses(file: BinaryFile, start: number, bones: MdlBone[], frames: number, travel: Vec3): Float32Array {
  const poses = new Float32Array(frames * bones.length * POSE_LENGTH);
  bones.forEach(({ parent, defaults, scales }, bone) => {
    const offsets = start + bone * OFFSETS_BYTES;
    const channels = defaults.map((_, channel) => {
      const offset = file.u16(offsets + channel * 2);
      return offset === 0 ? undefined : readSamples(file, offsets + offset, frames);
    });
    for (let frame = 0; frame < frames; frame++) {
      const pose = poseOfChannels(defaults.map((value, at) => value + (channels[at]?.[frame] ?? 0) * scales[at]));
      const isRoot = parent === NO_PARENT;
      if (isRoot && frame > 0) pose.translation = addScaled(pose.translation, travel, frame / (frames - 1));
      writePose(poses, frame * bones.length + bone, placeBone(MDL_PLACEMENT, pose, isRoot));
    }
  });
  return poses;
}

/** Runs of: how many samples are stored, how many frames they cover, and the samples. The last one fills the run. */
function readSamples(file: BinaryFile, start: number, frames: number): Int16Array {
  const samples = new Int16Array(frames);
  for (let at = start, frame = 0; frame < frames;) {
    const [stored, covered] = [file.u8(at), file.u8(at + 1)];
    if (stored === 0 || covered === 0) file.refuseAt(at)('an animation has an empty run of frames');
    for (let step = 0; step < covered && frame < frames; step++) {
      samples[frame++] = file.i16(at + 2 + 2 * Math.min(step, stored - 1));
    }
    at += 2 + 2 * stored;
  }
  return samples;
}
