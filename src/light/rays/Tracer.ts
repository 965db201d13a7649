// Casts rays at a scene, and allocates nothing while it does.
import type { Vec3 } from '../../math/vector';
import { CUT_OUT, liftOf, TWO_SIDED } from '../scene';
import type { TraceableScene } from './bvh';
import { loadKernel, type Trace } from './kernel';

export class Tracer {
  /** Set these, then call `nearest` or `isBlocked`. The direction is a unit vector. */
  readonly origin = new Float64Array(3);
  readonly direction = new Float64Array(3);

  /** What `nearest` last found. `u` and `v` are the weights of the triangle's second and third corners. */
  triangle = -1;
  distance = NaN;
  u = NaN;
  v = NaN;
  /** The ray met a one-sided triangle from behind, so it came from inside something. */
  isBack = false;

  private readonly trace: Trace;
  private readonly found: Float32Array;
  private readonly centre: Float64Array;
  private readonly flags: Uint8Array;

  constructor(readonly scene: TraceableScene) {
    const { trace, found } = loadKernel(scene.tree.bytes);
    this.trace = trace;
    this.found = found;
    this.centre = Float64Array.from(scene.tree.centre);
    this.flags = scene.triangles.flags;
  }

  from(x: number, y: number, z: number): this {
    this.origin[0] = x;
    this.origin[1] = y;
    this.origin[2] = z;
    return this;
  }

  /** Points the ray along a vector of any length, and returns that length. */
  aim(x: number, y: number, z: number): number {
    const length = Math.sqrt(x * x + y * y + z * z);
    const inverse = 1 / (length || 1);
    this.direction[0] = x * inverse;
    this.direction[1] = y * inverse;
    this.direction[2] = z * inverse;
    return length;
  }

  nearest(reach: number): boolean {
    for (let near = 0; ; near = this.distance * (1 + 1e-6) + liftOf(this.scene) / 100) {
      const triangle = this.cast(near, reach, 0);
      if (triangle < 0) return false;
      this.triangle = triangle;
      this.distance = this.found[0];
      this.u = this.found[1];
      this.v = this.found[2];
      this.isBack = this.found[3] < 0 && (this.flags[triangle] & TWO_SIDED) === 0;
      if ((this.flags[triangle] & CUT_OUT) === 0 || !this.passesThrough()) return true;
    }
  }

  isBlocked(reach: number): boolean {
    const triangle = this.cast(0, reach, 1);
    return triangle >= 0 && ((this.flags[triangle] & CUT_OUT) === 0 || this.nearest(reach));
  }

  isBlockedBetween(a: Vec3, b: Vec3): boolean {
    return this.isBlocked(this.from(a[0], a[1], a[2]).aim(b[0] - a[0], b[1] - a[1], b[2] - a[2]));
  }

  /** The lightmap texel nearest to the last hit. */
  texel(): number {
    const { u, v } = this;
    const { texels } = this.scene.triangles;
    const at = this.triangle * 6;
    const w = 1 - u - v;
    const x = (texels[at] * w + texels[at + 2] * u + texels[at + 4] * v + 0.5) | 0;
    const y = (texels[at + 1] * w + texels[at + 3] * u + texels[at + 5] * v + 0.5) | 0;
    return y * this.scene.atlas.width + x;
  }

  private cast(near: number, far: number, anyWillDo: number): number {
    const { origin, direction, centre } = this;
    const x = origin[0] - centre[0];
    const y = origin[1] - centre[1];
    const z = origin[2] - centre[2];
    return this.trace(x, y, z, direction[0], direction[1], direction[2], near, far, anyWillDo);
  }

  /** What is partly clear lets through its share of rays, chosen by the low digits of where each one lands. */
  private passesThrough(): boolean {
    const opacity = this.scene.opacity?.[this.texel()] ?? 255;
    return ((this.u * 7368787 + this.v * 5800079) | 0) % 255 >= opacity;
  }
}
