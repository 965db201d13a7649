// Meshes share materials; what differs between them is kept here and bound as each is drawn.
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';

export const SKIN_ATTRIBUTES = ['matricesIndices', 'matricesWeights'];

/** The ambient cube that lights a mesh with no lightmap. */
export const cubes = new WeakMap<AbstractMesh, Float32Array>();

/** A skinned mesh's bone matrices. */
export const poses = new WeakMap<AbstractMesh, BaseTexture>();

/** For whatever has no baked light: bright from above, and different on each side so that corners show. */
export const PLAIN_DAYLIGHT = Float32Array.from(
  [
    [0.44, 0.43, 0.4],
    [0.27, 0.29, 0.32],
    [0.53, 0.53, 0.51],
    [0.2, 0.2, 0.21],
    [0.38, 0.38, 0.37],
    [0.31, 0.32, 0.34],
  ].flat(),
);

export function bindBones(effect: Effect, mesh: AbstractMesh): void {
  const pose = poses.get(mesh);
  if (pose) effect.setTexture('bones', pose);
}
