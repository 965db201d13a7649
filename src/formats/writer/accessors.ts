import type { Accessor, Document, GLTF, TypedArray } from '@gltf-transform/core';

/** Metres. A power of two, so that a rounded float's low bits are zero, and compress to nothing. */
const COMPACT_GRAIN = 1 / 4096;

export const addAccessor = (document: Document, type: GLTF.AccessorType, array: TypedArray): Accessor =>
  document.createAccessor().setType(type).setArray(array).setBuffer(document.getRoot().listBuffers()[0]);

export const packLengths = (metres: ArrayLike<number>, isCompact: boolean): Float32Array<ArrayBuffer> =>
  isCompact
    ? Float32Array.from(metres, (value) => Math.round(value / COMPACT_GRAIN) * COMPACT_GRAIN)
    : Float32Array.from(metres);
