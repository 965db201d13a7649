// Where each field of a version 10 MDL lies in its record. A list is a count, and then the offset of its first record.
import type { BinaryFile } from '../importing/BinaryFile';

export const HEADER = {
  bytes: 244,
  version: 4,
  length: 72,
  bones: 140,
  sequences: 164,
  groups: 172,
  textures: 180,
  skinCount: 192,
  skinTable: 200,
  bodyParts: 204,
};
/** A file of animations has only the start of a header. */
export const SIDE_HEADER_BYTES = 76;

export const BONE = { bytes: 112, nameLength: 32, parent: 32, defaults: 64, scales: 88 };
export const SEQUENCE = {
  bytes: 176,
  nameLength: 32,
  fps: 32,
  flags: 36,
  events: 48,
  frames: 56,
  travel: 76,
  blends: 120,
  animation: 124,
  group: 156,
};
export const EVENT = { bytes: 76, frame: 0, id: 4, option: 12, optionLength: 64 };
export const GROUP = { bytes: 104, file: 32, fileLength: 64 };
export const TEXTURE = { bytes: 80, nameLength: 64, flags: 64, width: 68, height: 72, pixels: 76 };
export const BODY_PART = { bytes: 76, modelCount: 64, models: 72 };
export const MODEL = {
  bytes: 112,
  meshes: 72,
  vertexCount: 80,
  vertexBones: 84,
  vertices: 88,
  normalCount: 92,
  normalBones: 96,
  normals: 100,
};
export const MESH = { bytes: 20, commands: 4, skin: 8 };

export const LOOPS = 1;
export const TEXTURE_FLAG = { chrome: 2, fullbright: 4, additive: 0x20, masked: 0x40 };

const LONGEST_LIST = 4096;

/** The offset of each record of a list. */
export function listAt(
  file: BinaryFile,
  countAt: number,
  { bytes }: { bytes: number },
  what: string,
  offsetAt = countAt + 4,
): number[] {
  const count = file.i32(countAt);
  if (count < 0 || count > LONGEST_LIST)
    file.refuseAt(countAt)(`${count} ${what} is not between 0 and ${LONGEST_LIST}`);
  const first = count > 0 ? file.need(file.i32(offsetAt), count * bytes, `the ${what}`) : 0;
  return Array.from({ length: count }, (_, index) => first + index * bytes);
}
