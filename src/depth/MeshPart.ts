/** A piece of a level as plain triangles, in world space. Front faces are counter-clockwise. */
export interface MeshPart {
  name: string;
  /** x, y, z for each vertex. */
  positions: Float32Array;
  /** Three vertices for each triangle. */
  indices: Uint32Array;
  /** False for what is drawn but stops nothing: mist, curtains, light shafts. */
  solid: boolean;
  /** True for what stops bodies but neither bullets nor sight: railings. */
  shootThrough: boolean;
  /** Red, green, blue and alpha for each vertex: sRGB, from 0 to 1. */
  colours?: Float32Array;
}
