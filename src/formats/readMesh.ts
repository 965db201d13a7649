import { readPlacedParts, type Decoders } from './glb';
import { InputError } from './InputError';
import type { MeshPart } from './mesh';
import { readObj } from './obj';

const MAX_BYTES = 256_000_000;

export const isGlb = (file: string): boolean => /\.glb$/i.test(file);
export const isMeshFile = (file: string): boolean => isGlb(file) || /\.obj$/i.test(file);

/** Refuses by name and size alone, so that a wrong file need not be read. */
export function checkMeshFile(file: string, size: number): void {
  if (!isMeshFile(file)) throw new InputError(file, 'a mesh must be a .glb or .obj file');
  if (size === 0) throw new InputError(file, 'it is empty');
  if (size > MAX_BYTES) throw new InputError(file, `it is over the limit of ${MAX_BYTES / 1e6} MB`);
}

export async function readMesh(file: string, bytes: Uint8Array, decoders: Decoders, scale = 1): Promise<MeshPart[]> {
  checkMeshFile(file, bytes.length);
  const parts = isGlb(file)
    ? (await readPlacedParts(file, bytes, decoders)).map(({ part }) => part)
    : readObj(file, bytes);
  return scale === 1
    ? parts
    : parts.map((part) => ({ ...part, positions: part.positions.map((value) => value * scale) }));
}
