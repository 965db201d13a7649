// Which files are meshes. The readers themselves are fetched only when one is opened.
import type { MeshPart } from '../depth/MeshPart';
import { checkByteCount } from './fileSizes';
import { InputError } from './InputError';

export const isGlb = (file: string): boolean => /\.glb$/i.test(file);
export const isMeshFile = (file: string): boolean => /\.(glb|gltf|obj|bsp)$/i.test(file);

/** What a mesh may keep beside it: geometry, materials, textures, a palette and coloured light. */
export const isSideFile = (file: string): boolean => /\.(bin|mtl|png|jpe?g|webp|bmp|tga|wad|lmp|lit)$/i.test(file);

/** Refuses by name and size alone, so that a wrong file need not be read. */
export function checkMeshFile(file: string, size: number): void {
  if (/\.blend$/i.test(file)) throw new InputError(file, 'export it from Blender with File > Export > glTF 2.0');
  if (!isMeshFile(file)) throw new InputError(file, 'a mesh must be a .glb, .gltf, .obj or .bsp file');
  if (size === 0) throw new InputError(file, 'it is empty');
  checkByteCount(file, size);
}

export const scaled = (parts: MeshPart[], scale: number): MeshPart[] =>
  scale === 1 ? parts : parts.map((part) => ({ ...part, positions: part.positions.map((value) => value * scale) }));
