import type { Accessor, Document, Node } from '@gltf-transform/core';
import { POSE_LENGTH, type RiggedClip, type RiggedModel } from '../rigged';
import { addAccessor, packLengths } from './accessors';

const MOST_IN_SIGNED_SHORT = 0x7fff;
/** In metres, or in a quaternion's parts. A channel that changes by less is constant. */
const STILL = 2e-6;

/** What can be animated, and where it lies in a pose. */
const PATHS = [
  { path: 'translation', start: 0, size: 3 },
  { path: 'rotation', start: 3, size: 4 },
] as const;

/** One bone's translation or rotation through one clip. */
interface Track {
  joint: Node;
  path: 'translation' | 'rotation';
  size: number;
  /** A value for every frame; or if they are all the same, for the first and the last. */
  values: Float32Array;
  isAtRest: boolean;
}

export function addAnimations(document: Document, model: RiggedModel, joints: Node[], isCompact: boolean): void {
  const tracksByClip = model.clips.map((clip) => tracksOf(clip, joints));
  // Some players leave a bone as the last clip left it, so a plain file keys whatever any clip moves.
  const isEverMoved = tracksByClip[0]?.map((_, at) => tracksByClip.some((tracks) => !tracks[at].isAtRest));
  const keys = new KeyStore(document, isCompact);

  model.clips.forEach(({ name, fps, loop, events, poses }, index) => {
    const animation = document.createAnimation(name).setExtras({ fps, loop, events });
    const duration = (poses.length / POSE_LENGTH / joints.length - 1) / fps;
    const needed = tracksByClip[index].filter((track, at) => (isCompact ? !track.isAtRest : isEverMoved[at]));
    // A clip in which nothing moves still needs a channel, to hold its length.
    for (const track of needed.length > 0 ? needed : [tracksByClip[index][0]]) {
      const sampler = document
        .createAnimationSampler()
        .setInput(keys.times(track.values.length / track.size, duration))
        .setOutput(keys.values(track));
      const channel = document.createAnimationChannel().setTargetNode(track.joint).setTargetPath(track.path);
      animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
    }
  });
}

function tracksOf({ poses }: RiggedClip, joints: Node[]): Track[] {
  const frames = poses.length / POSE_LENGTH / joints.length;
  return joints.flatMap((joint, bone) =>
    PATHS.map(({ path, start, size }): Track => {
      const rest = path === 'rotation' ? joint.getRotation() : joint.getTranslation();
      const values = new Float32Array(frames * size);
      for (let frame = 0; frame < frames; frame++) {
        const from = (frame * joints.length + bone) * POSE_LENGTH + start;
        for (let part = 0; part < size; part++) values[frame * size + part] = poses[from + part];
      }
      if (path === 'rotation') takeShortArcs(values, rest);
      const isAlways = (value: ArrayLike<number>): boolean =>
        values.every((part, at) => Math.abs(part - value[at % size]) < STILL);
      const kept = isAlways(values) ? values.slice(0, 2 * size) : values;
      return { joint, path, size, values: kept, isAtRest: isAlways(rest) };
    }),
  );
}

/** A quaternion and its negative are one rotation. Each takes the sign that is nearer the one before. */
function takeShortArcs(rotations: Float32Array, rest: number[]): void {
  for (let at = 0; at < rotations.length; at += 4) {
    let nearness = 0;
    for (let part = 0; part < 4; part++) {
      nearness += rotations[at + part] * (at > 0 ? rotations[at + part - 4] : rest[part]);
    }
    if (nearness < 0) for (let part = 0; part < 4; part++) rotations[at + part] *= -1;
  }
}

/** Writes each distinct list of times, and each distinct constant, once. In a compact file, each distinct track too. */
class KeyStore {
  private readonly written = new Map<string, Accessor>();

  constructor(
    private readonly document: Document,
    private readonly isCompact: boolean,
  ) {}

  times(count: number, duration: number): Accessor {
    return this.once(`${count} keys in ${duration}`, () => {
      const times = Float32Array.from({ length: count }, (_, key) => key && (duration * key) / (count - 1));
      return addAccessor(this.document, 'SCALAR', times);
    });
  }

  values({ path, size, values }: Track): Accessor {
    const isRotation = path === 'rotation';
    const packed = isRotation
      ? new Int16Array(values.map((part) => Math.round(part * MOST_IN_SIGNED_SHORT)))
      : packLengths(values, this.isCompact);
    const add = (): Accessor =>
      addAccessor(this.document, isRotation ? 'VEC4' : 'VEC3', packed).setNormalized(isRotation);
    return this.isCompact || values.length <= 2 * size ? this.once(packed.join(), add) : add();
  }

  private once(key: string, add: () => Accessor): Accessor {
    const accessor = this.written.get(key) ?? add();
    this.written.set(key, accessor);
    return accessor;
  }
}
