// What the solver is given. It is plain data, so that it can be sent to workers.
//
// Light is in one linear unit throughout: a surface under light E gives off reflectance * E + emission.
import type { Atlas } from '../formats/atlas';
import type { Vec3 } from '../math/vector';

export type Rgb = Vec3;

/** Thin, like cloth: both sides show the same texels. */
export const TWO_SIDED = 1;
/** Lit, but no ray stops at it. */
export const NO_SHADOW = 2;
/** Rays pass through it as far as the scene's `opacity` lets them. */
export const CUT_OUT = 4;

/** Counter-clockwise triangles that share nothing. */
export interface Triangles {
  /** Nine numbers a triangle. */
  positions: Float32Array;
  normals: Float32Array;
  /** Six numbers a triangle: where its corners lie in the lightmap. Texel centres are at whole numbers. */
  texels: Float32Array;
  /** Which of the atlas's cells each lies in. */
  cells: Uint32Array;
  flags: Uint8Array;
  /** Three numbers a triangle. */
  emission: Float32Array;
}

/** A ball of light. A surface that faces it from distance d gets `light / (d^2 + core^2)`. */
export interface PointLight {
  position: Vec3;
  light: Rgb;
  radius: number;
  /** 0 is the physical law. More keeps a nearby wall from burning out. */
  core: number;
}

export interface DistantLight {
  /** A unit vector. */
  toward: Vec3;
  light: Rgb;
  /** Its radius in the sky, in radians. */
  spread: number;
}

export type Light = PointLight | DistantLight;

export interface LightScene {
  triangles: Triangles;
  atlas: Atlas;
  /** The usual width of a texel, in metres. Tolerances are shares of it. */
  texelSize: number;
  /** From 0 to 255 for each texel. Read only on `CUT_OUT` triangles. */
  opacity?: Uint8Array;
  lights: Light[];
  /** The light on a surface that nothing overlooks. */
  sky: Rgb;
}

/** Each count is a power of two. */
export interface Quality {
  /** Form-factor rays from each texel. */
  gatherRays: number;
  /** Rays to each light from a texel at a shadow's edge. */
  shadowRays: number;
  /** The standard deviation, in texels, of the filter on bounced light. */
  smoothing: number;
}

export const triangleCount = (triangles: Triangles): number => triangles.flags.length;

/** How far off its surface a ray starts. */
export const liftOf = (scene: LightScene): number => scene.texelSize / 25;

export const vectorAt = (values: ArrayLike<number>, index: number): Vec3 => [
  values[index * 3],
  values[index * 3 + 1],
  values[index * 3 + 2],
];

export const cornersOf = (values: Float32Array, triangle: number): [Vec3, Vec3, Vec3] => [
  vectorAt(values, triangle * 3),
  vectorAt(values, triangle * 3 + 1),
  vectorAt(values, triangle * 3 + 2),
];

/** An indexed mesh whose triangles are lit alike. */
export interface Surface {
  positions: ArrayLike<number>;
  normals: ArrayLike<number>;
  texels: ArrayLike<number>;
  indices: ArrayLike<number>;
  cell: number;
  flags: number;
  emission: Rgb;
}

export function trianglesOf(surfaces: readonly Surface[]): Triangles {
  const count = surfaces.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  const triangles: Triangles = {
    positions: new Float32Array(count * 9),
    normals: new Float32Array(count * 9),
    texels: new Float32Array(count * 6),
    cells: new Uint32Array(count),
    flags: new Uint8Array(count),
    emission: new Float32Array(count * 3),
  };
  let corner = 0;
  for (const { positions, normals, texels, indices, cell, flags, emission } of surfaces) {
    for (let i = 0; i < indices.length; i++, corner++) {
      const vertex = indices[i];
      const triangle = Math.floor(corner / 3);
      triangles.positions.set(vectorAt(positions, vertex), corner * 3);
      triangles.normals.set(vectorAt(normals, vertex), corner * 3);
      triangles.texels.set([texels[vertex * 2], texels[vertex * 2 + 1]], corner * 2);
      triangles.cells[triangle] = cell;
      triangles.flags[triangle] = flags;
      triangles.emission.set(emission, triangle * 3);
    }
  }
  return triangles;
}
