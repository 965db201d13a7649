// glTF gives each channel keys of its own. They are resampled once, so that playing is a mix of two whole poses.
import type { Animation, AnimationSampler, Node } from '@gltf-transform/core';
import * as z from 'zod/mini';
import { InputError } from '../formats/InputError';
import { clamp } from '../math/scalar';
import { BONE, ROTATION, SCALE, TRANSLATION } from './pose';
import type { Clip } from './Rig';

/** Bones times frames, over all of a model's clips: 160 MB. */
const MOST_BONE_FRAMES = 4_000_000;
/** For a clip that does not say. Keys far apart still need frames between them, to follow a curve. */
const FPS = { least: 20, most: 60 };
/** Seconds. Key times are rounded to 32 bits. */
const ON_THE_KEY = 1e-5;

const SLOTS: Record<string, number | undefined> = { translation: TRANSLATION, rotation: ROTATION, scale: SCALE };

/** Other programs put their own things in extras, so whatever is not ours is ignored. */
const extras = z.object({
  fps: z.catch(z.optional(z.number().check(z.positive())), undefined),
  loop: z.catch(z.optional(z.boolean()), undefined),
  events: z.catch(z.array(z.object({ time: z.number(), name: z.string() })), []),
});

interface Track {
  at: number;
  times: number[];
  sampler: AnimationSampler;
}

export function readClips(file: string, animations: Animation[], bones: Map<Node, number>, rest: Float32Array): Clip[] {
  let boneFrames = 0;
  return animations.map((animation, index) => {
    const tracks = tracksOf(animation, bones);
    const start = tracks.reduce((least, { times }) => Math.min(least, times[0]), Infinity);
    const seconds = tracks.reduce((most, { times }) => Math.max(most, times[times.length - 1] - start), 0);
    const { fps = keyRate(tracks), loop, events } = extras.parse({ ...animation.getExtras() });
    const steps = seconds > 0 ? Math.max(1, Math.round(seconds * fps)) : 0;
    boneFrames += (steps + 1) * bones.size;
    if (!(boneFrames <= MOST_BONE_FRAMES)) {
      throw new InputError(file, `its clips are too long: the limit is ${MOST_BONE_FRAMES} frames times bones`);
    }
    const frames = Array.from({ length: steps + 1 }, () => rest.slice());
    for (const track of tracks) resample(track, frames, start, seconds / Math.max(1, steps));
    if (loop === undefined && stopsOneFrameShort(frames)) frames.push(frames[0]);
    const name = animation.getName() || `clip ${index + 1}`;
    return {
      name,
      fps: steps > 0 ? steps / seconds : fps,
      loops: loop ?? true,
      events,
      frames,
      travel: { x: 0, z: 0 },
    };
  });
}

function tracksOf(animation: Animation, bones: Map<Node, number>): Track[] {
  return animation.listChannels().flatMap((channel) => {
    const [node, sampler, slot] = [channel.getTargetNode(), channel.getSampler(), SLOTS[channel.getTargetPath() ?? '']];
    const bone = node ? bones.get(node) : undefined;
    const times = Array.from<number>(sampler?.getInput()?.getArray() ?? []);
    const isUsable = bone !== undefined && slot !== undefined && sampler && times.length > 0;
    return isUsable ? [{ at: bone * BONE + slot, times, sampler }] : [];
  });
}

function keyRate(tracks: Track[]): number {
  const rates = tracks.map(({ times }) => (times.length - 1) / (times[times.length - 1] - times[0]) || 0);
  const densest = rates.reduce((a, b) => Math.max(a, b), 0);
  if (densest >= FPS.most) return FPS.most;
  // A whole multiple keeps a frame on every key.
  return densest > 0 ? densest * Math.ceil(FPS.least / densest - ON_THE_KEY) : FPS.least;
}

/** Many exporters leave off a loop's last frame, which would repeat its first. Without it, each lap would jump. */
function stopsOneFrameShort(frames: Float32Array[]): boolean {
  if (frames.length < 4) return false;
  const last = frames.length - 1;
  const seam = difference(frames[last], frames[0]);
  const step = (difference(frames[0], frames[1]) + difference(frames[last - 1], frames[last])) / 2;
  return seam > step / 2 && seam < step * 2;
}

/** Signs are ignored, since a quaternion and its negative are one rotation. */
const difference = (a: Float32Array, b: Float32Array): number =>
  a.reduce((sum, value, at) => sum + Math.abs(Math.abs(value) - Math.abs(b[at])), 0);

function resample({ at, times, sampler }: Track, frames: Float32Array[], start: number, step: number): void {
  const isRotation = at % BONE === ROTATION;
  let key = 0;
  frames.forEach((pose, frame) => {
    const time = start + frame * step;
    while (key + 1 < times.length && times[key + 1] <= time + ON_THE_KEY) key++;
    const next = Math.min(key + 1, times.length - 1);
    const gap = times[next] - times[key];
    const value = between(sampler, key, next, gap > 0 ? clamp((time - times[key]) / gap, 0, 1) : 0, gap);
    const size = isRotation ? Math.hypot(...value) : 1;
    if (size === 0 || !value.every(Number.isFinite)) return;
    for (let part = 0; part < (isRotation ? 4 : 3); part++) pose[at + part] = value[part] / size;
  });
}

function between(sampler: AnimationSampler, key: number, next: number, share: number, gap: number): number[] {
  const valueAt = (index: number): number[] => sampler.getOutput()?.getElement(index, [] as number[]) ?? [NaN];
  const sum = (...terms: [weight: number, value: number[]][]): number[] =>
    terms[0][1].map((_, part) => terms.reduce((total, [weight, value]) => total + weight * value[part], 0));
  if (sampler.getInterpolation() === 'CUBICSPLINE') {
    const eased = share * share * (3 - 2 * share);
    return sum(
      [1 - eased, valueAt(3 * key + 1)],
      [gap * share * (1 - share) ** 2, valueAt(3 * key + 2)],
      [gap * share * share * (share - 1), valueAt(3 * next)],
      [eased, valueAt(3 * next + 1)],
    );
  }
  const from = valueAt(key);
  if (sampler.getInterpolation() === 'STEP' || share < ON_THE_KEY) return from;
  const to = valueAt(next);
  if (from.length < 4) return sum([1 - share, from], [share, to]);
  const agreement = from.reduce((total, value, part) => total + value * to[part], 0);
  const angle = Math.max(1e-4, Math.acos(Math.min(1, Math.abs(agreement))));
  return sum([Math.sin((1 - share) * angle), from], [(agreement < 0 ? -1 : 1) * Math.sin(share * angle), to]);
}
