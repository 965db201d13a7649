import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { ITextureInfo } from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { transformUv, type UvTransform } from '../formats/gltf/uvTransform';

/** Our shader reads the first UVs as they stand. This makes them those that a texture asks for, tiled as it asks. */
export function placeTexture(mesh: Mesh, info: ITextureInfo | undefined): void {
  const transform = info?.extensions?.KHR_texture_transform as (UvTransform & { texCoord?: number }) | undefined;
  const set = transform?.texCoord ?? info?.texCoord ?? 0;
  const uvs = (transform ?? set > 0) && mesh.getVerticesData(set === 0 ? 'uv' : `uv${set + 1}`);
  if (!uvs) return;
  const placed = new Float32Array(uvs.length);
  for (let at = 0; at < uvs.length; at += 2) placed.set(transformUv(transform ?? {}, [uvs[at], uvs[at + 1]]), at);
  mesh.setVerticesData('uv', placed);
}
