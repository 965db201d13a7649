// A look inside a binary glTF file that costs no more than its JSON.
import type { GLTF } from '@gltf-transform/core';

/** The JSON follows the header, whose last word but one is that JSON's length. */
export const GLB_HEADER = { bytes: 20, jsonLength: 12 };
const CHUNK_HEADER_BYTES = 8;

/** What a built file says made it. */
export const BUILD_GENERATOR = 'lowwater build';

export const DRACO = 'KHR_draco_mesh_compression';
/** The successor to EXT_meshopt_compression, which has the same keys and decoder. */
export const NEWER_MESHOPT = 'KHR_meshopt_compression';

/** Whether a .glb can be read as it is, with no need of `packGltf`. */
export const isPlain = ({ extensionsUsed = [], buffers = [], images = [] }: Partial<GLTF.IGLTF>): boolean =>
  !extensionsUsed.some((name) => name === DRACO || name === NEWER_MESHOPT) &&
  [...buffers, ...images].every(({ uri }) => uri === undefined);

const endOfJson = (bytes: Uint8Array): number =>
  GLB_HEADER.bytes + new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(GLB_HEADER.jsonLength, true);

/** Nothing, if it is damaged: whoever reads the whole file says how. */
export function jsonOfGlb(bytes: Uint8Array): Partial<GLTF.IGLTF> {
  try {
    const text = new TextDecoder().decode(bytes.subarray(GLB_HEADER.bytes, endOfJson(bytes)));
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

export function sceneExtrasOf(bytes: Uint8Array): Record<string, unknown> {
  const { scenes, scene = 0 } = jsonOfGlb(bytes);
  return { ...scenes?.[scene]?.extras };
}

/** The chunk after the JSON, which holds the geometry and the images. */
export function binaryOfGlb(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(endOfJson(bytes) + CHUNK_HEADER_BYTES);
}
