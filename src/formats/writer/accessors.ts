import type { Accessor, Document, GLTF, TypedArray } from '@gltf-transform/core';

/** Metres. A power of two, so that a rounded float's low bits are zero, and compress to nothing. */
const COMPACT_GRAIN = 1 / 4096;

export const addAccessor = (document: Document, type: GLTF.AccessorType, array: TypedArray): Accessor =>
  document.createAccessor().setType(type).setArray(array).setBuffer(document.getRoot().listBuffers()[0]);

export const packLengths = (metres: ArrayLike<number>, isCompact: boolean): Float32Array<ArrayBuffer> =>
  isCompact
    ? Float32Array.from(metres, (value) => Math.round(value / COMPACT_GRAIN) * COMPACT_GRAIN)
    : Float32Array.from(metres);

export const MOST_IN_SHORT = 0xffff;

/** Sixteen bits each if all are from 0 to 1, else floats. */
export function addShares(document: Document, type: GLTF.AccessorType, values: ArrayLike<number>): Accessor {
  const floats = Float32Array.from(values);
  if (floats.some((value) => value < 0 || value > 1)) return addAccessor(document, type, floats);
  const shorts = Uint16Array.from(floats, (value) => Math.round(value * MOST_IN_SHORT));
  return addAccessor(document, type, shorts).setNormalized(true);
}

export const addIndices = (document: Document, indices: ArrayLike<number>, vertices: number): Accessor =>
  addAccessor(document, 'SCALAR', (vertices <= MOST_IN_SHORT ? Uint16Array : Uint32Array).from(indices));
