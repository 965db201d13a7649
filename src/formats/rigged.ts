// A skinned model as plain data: what the importers and the cast make, and what `writeGlb` takes.
// Metres, Y up, facing +Z.
import type { Quaternion } from '../math/quaternion';
import type { Vec3 } from '../math/vector';

/** A rotation, then a translation. */
export interface BonePose {
  translation: Vec3;
  rotation: Quaternion;
}

export interface RiggedBone {
  name: string;
  /** An earlier bone's index, or NO_PARENT. There may be several roots. */
  parent: number;
  /** Relative to the parent. Meshes are modelled in this pose. */
  rest: BonePose;
}

export const NO_PARENT = -1;
export const BONES_PER_VERTEX = 4;

export interface RiggedMesh {
  /** Meshes may share one, and materials may share an image: each is written once. */
  material: RiggedMaterial;
  /** x, y, z for each vertex, in the model's space. */
  positions: ArrayLike<number>;
  /** Of any length. With none, the mesh is shaded flat. */
  normals?: ArrayLike<number>;
  /** u, v for each vertex; v = 0 is the top of the image. */
  uvs?: ArrayLike<number>;
  /** Linear red, green and blue for each vertex. */
  colours?: ArrayLike<number>;
  /** BONES_PER_VERTEX of each for each vertex. The weights need not sum to 1. Needed if the model has bones. */
  skin?: { bones: ArrayLike<number>; weights: ArrayLike<number> };
  /** Three vertices for each triangle, counter-clockwise from the front. */
  indices: ArrayLike<number>;
}

export interface RiggedMaterial {
  name: string;
  image?: RgbaImage | EncodedImage;
  /** Linear red, green, blue and alpha, multiplied by the image. White by default. */
  colour?: [number, number, number, number];
  /** Opaque by default. */
  blend?: 'opaque' | 'cutOut' | 'translucent' | 'additive';
  twoSided?: boolean;
  /** Shown at full brightness, whatever the light. */
  unlit?: boolean;
}

/** Four bytes a pixel, sRGB, top row first. */
export interface RgbaImage {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export interface EncodedImage {
  mimeType: 'image/png' | 'image/jpeg' | 'image/webp';
  bytes: Uint8Array;
}

export interface RiggedClip {
  name: string;
  fps: number;
  /** A looped clip's last frame repeats its first, apart from root motion. */
  loop: boolean;
  /** In seconds from the start. */
  events: { time: number; name: string }[];
  /** For each frame, for each bone, POSE_LENGTH numbers: its translation and rotation, relative to its parent. */
  poses: Float32Array;
}

export const POSE_LENGTH = 7;

/** A clip's `poses`, from a pose for every bone in every frame. */
export const packPoses = (frames: BonePose[][]): Float32Array =>
  Float32Array.from(frames.flat().flatMap(({ translation, rotation }) => [...translation, ...rotation]));

export interface RiggedModel {
  name: string;
  /** Empty for a model that does not move. */
  bones: RiggedBone[];
  meshes: RiggedMesh[];
  clips: RiggedClip[];
  /** Become the scene's extras. */
  extras?: Record<string, unknown>;
}
