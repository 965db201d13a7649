// A model's moving parts, as plain data. Every copy of the model shares one.
import type { Vec3 } from '../math/vector';

/** Bones are in depth-first order, so a bone and all that hangs from it run from its own index up to `end`. */
export interface Bone {
  name: string;
  /** NO_PARENT for a top bone. */
  parent: number;
  end: number;
}

/** A frame fixed to a bone: what vertices are weighted to, and what an object is attached at. */
export interface Joint {
  bone: number;
  offset: Float32Array;
}

/** The run of the rig's joints that moves one mesh. A mesh with no weights has a single joint. */
export interface Skin {
  first: number;
  count: number;
  isWeighted: boolean;
}

export interface Clip {
  name: string;
  fps: number;
  loops: boolean;
  /** In seconds from the start. */
  events: { time: number; name: string }[];
  /** Poses, evenly spaced in time. A looped clip's last repeats its first, apart from its travel. */
  frames: Float32Array[];
  travel: Travel;
}

/** Root motion: how far a clip goes from its first frame to its last, in metres and radians. */
export interface Travel {
  x: number;
  z: number;
  turn?: { angle: number; bone: number; /** Up, in the axes of that bone's parent. */ axis: Vec3 };
}

export interface Rig {
  bones: Bone[];
  rest: Float32Array;
  joints: Joint[];
  /** By the index of the mesh's node in its glTF file. */
  skins: Map<number, Skin>;
  /** The outermost vertices on each bone, in that bone's space: enough to measure any pose by. */
  hull: { bone: number; point: Vec3 }[];
  clips: Clip[];
}

export const secondsOf = ({ frames, fps }: Clip): number => Math.max(1, frames.length - 1) / fps;

export const isUnder = (bones: Bone[], bone: number, ancestor: number): boolean =>
  bone >= ancestor && bone < bones[ancestor].end;

const BLOWS = ['strike', 'bite', 'spit'];

/** The share of a clip at which its blow lands, if that is marked. */
export function blowIn(clip: Clip | undefined): number | undefined {
  const time = clip?.events.find(({ name }) => BLOWS.includes(name))?.time;
  return clip && time ? time / secondsOf(clip) : undefined;
}
