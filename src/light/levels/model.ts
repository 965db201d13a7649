// What a build makes, before it is written as glTF.
import type { Size } from '../../formats/atlas';
import type { Quality } from '../scene';

export interface Image extends Size {
  /** Row by row from the top; red, green, blue and, with four channels, alpha. */
  bytes: Uint8Array;
  channels: 3 | 4;
}

/** An indexed mesh in world space. UVs follow glTF: 0 to 1 from the image's top left corner. */
export interface Geometry {
  positions: number[];
  normals: number[];
  colourUvs?: number[];
  lightUvs?: number[];
  /** Four a vertex. */
  colours?: number[];
  indices: number[];
}

export interface Grade extends Quality {
  name: 'draft' | 'final';
  /** Texels a metre, as shares of the full rates. */
  colourDetail: number;
  lightDetail: number;
}

export const FINAL: Grade = {
  name: 'final',
  colourDetail: 1,
  lightDetail: 1,
  gatherRays: 32,
  shadowRays: 64,
  smoothing: 1.8,
};

export const DRAFT: Grade = {
  name: 'draft',
  colourDetail: 0.6,
  lightDetail: 0.4,
  gatherRays: 8,
  shadowRays: 8,
  smoothing: 1.8,
};

export const uvsOf = (texels: readonly number[], { width, height }: Size): number[] =>
  texels.map((texel, index) => (texel + 0.5) / (index % 2 === 0 ? width : height));
