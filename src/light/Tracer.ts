// Casts rays at a scene. Nearly all of a bake is spent here, so it is written in bare numbers and allocates nothing.
import { subtract, type Vec3 } from '../math/vector';
import { BOX_LENGTH, buildBvh, CHILDREN, LEAF_BITS, MAX_DEPTH, type Bvh } from './bvh';
import { cornersOf, CUT_OUT, liftOf, NO_SHADOW, triangleCount, TWO_SIDED, type LightScene } from './scene';

/** Triangles overlap by this share, so that no ray slips between two. */
const OVERLAP = 1e-6;
const LEAF_COUNT_MASK = (1 << LEAF_BITS) - 1;

export class Tracer {
  /** Set these, then call `nearest` or `isBlocked`. The direction is a unit vector. */
  readonly origin = new Float64Array(3);
  readonly direction = new Float64Array(3);

  /** What `nearest` last found. `u` and `v` are the weights of the triangle's second and third corners. */
  triangle = -1;
  distance = 0.5;
  u = 0.5;
  v = 0.5;
  /** The ray met a one-sided triangle from behind, so it came from inside something. */
  isBack = false;

  private readonly bvh: Bvh;
  /** For each triangle in the tree's order: a corner and the two edges from it. */
  private readonly edges: Float64Array;
  private readonly flags: Uint8Array;
  private readonly stack = new Int32Array(MAX_DEPTH + 1);
  /** Of two faces back to back, a ray must meet the one that faces it. */
  private readonly backHandicap: number;

  constructor(readonly scene: LightScene) {
    const { positions, flags } = scene.triangles;
    const all = Array.from({ length: triangleCount(scene.triangles) }, (_, triangle) => triangle);
    this.bvh = buildBvh(
      positions,
      all.filter((triangle) => (flags[triangle] & NO_SHADOW) === 0),
    );
    this.edges = new Float64Array(this.bvh.order.length * 9);
    this.flags = Uint8Array.from(this.bvh.order, (triangle) => flags[triangle]);
    this.bvh.order.forEach((triangle, slot) => {
      const [a, b, c] = cornersOf(positions, triangle);
      this.edges.set([...a, ...subtract(b, a), ...subtract(c, a)], slot * 9);
    });
    this.backHandicap = liftOf(scene) / 100;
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
    this.distance = reach;
    return this.walk(false);
  }

  isBlocked(reach: number): boolean {
    this.distance = reach;
    return this.walk(true);
  }

  isBlockedBetween(a: Vec3, b: Vec3): boolean {
    return this.isBlocked(this.from(a[0], a[1], a[2]).aim(b[0] - a[0], b[1] - a[1], b[2] - a[2]));
  }

  /** The lightmap texel nearest to the last hit. */
  texel(): number {
    return this.texelOf(this.triangle, this.u, this.v);
  }

  private texelOf(triangle: number, u: number, v: number): number {
    const { texels } = this.scene.triangles;
    const at = triangle * 6;
    const w = 1 - u - v;
    const x = (texels[at] * w + texels[at + 2] * u + texels[at + 4] * v + 0.5) | 0;
    const y = (texels[at + 1] * w + texels[at + 3] * u + texels[at + 5] * v + 0.5) | 0;
    return y * this.scene.atlas.width + x;
  }

  private walk(anyWillDo: boolean): boolean {
    const { stack, origin, direction } = this;
    const { boxes, children } = this.bvh;
    const x = origin[0];
    const y = origin[1];
    const z = origin[2];
    // A finite slope keeps 0 * Infinity out of the box test.
    const perX = 1 / (direction[0] || 1e-30);
    const perY = 1 / (direction[1] || 1e-30);
    const perZ = 1 / (direction[2] || 1e-30);
    const entryX = perX < 0 ? 3 : 0;
    const entryY = perY < 0 ? 4 : 1;
    const entryZ = perZ < 0 ? 5 : 2;
    const exitX = 3 - entryX;
    const exitY = 5 - entryY;
    const exitZ = 7 - entryZ;

    let found = false;
    let reach = this.distance;
    let depth = 0;
    let node = 0;
    for (;;) {
      if (node < 0) {
        if (this.meetLeaf(~node)) {
          if (anyWillDo) return true;
          found = true;
          reach = this.distance;
        }
      } else {
        let entryA = (boxes[node + entryX] - x) * perX;
        let exitA = (boxes[node + exitX] - x) * perX;
        let plane = (boxes[node + entryY] - y) * perY;
        if (plane > entryA) entryA = plane;
        plane = (boxes[node + exitY] - y) * perY;
        if (plane < exitA) exitA = plane;
        plane = (boxes[node + entryZ] - z) * perZ;
        if (plane > entryA) entryA = plane;
        plane = (boxes[node + exitZ] - z) * perZ;
        if (plane < exitA) exitA = plane;

        const other = node + BOX_LENGTH;
        let entryB = (boxes[other + entryX] - x) * perX;
        let exitB = (boxes[other + exitX] - x) * perX;
        plane = (boxes[other + entryY] - y) * perY;
        if (plane > entryB) entryB = plane;
        plane = (boxes[other + exitY] - y) * perY;
        if (plane < exitB) exitB = plane;
        plane = (boxes[other + entryZ] - z) * perZ;
        if (plane > entryB) entryB = plane;
        plane = (boxes[other + exitZ] - z) * perZ;
        if (plane < exitB) exitB = plane;

        const meetsA = entryA <= exitA + 1e-9 && exitA >= 0 && entryA <= reach;
        const meetsB = entryB <= exitB + 1e-9 && exitB >= 0 && entryB <= reach;
        if (meetsA || meetsB) {
          const first = meetsA && !(meetsB && entryB < entryA) ? 0 : 1;
          if (meetsA && meetsB) stack[depth++] = children[node + CHILDREN + 1 - first];
          node = children[node + CHILDREN + first];
          continue;
        }
      }
      if (depth === 0) return found;
      node = stack[--depth];
    }
  }

  /** Möller and Trumbore's test. */
  private meetLeaf(leaf: number): boolean {
    const { edges, origin, direction } = this;
    const dx = direction[0];
    const dy = direction[1];
    const dz = direction[2];
    const end = (leaf >> LEAF_BITS) + (leaf & LEAF_COUNT_MASK);
    let found = false;
    for (let slot = leaf >> LEAF_BITS; slot < end; slot++) {
      const at = slot * 9;
      const px = dy * edges[at + 8] - dz * edges[at + 7];
      const py = dz * edges[at + 6] - dx * edges[at + 8];
      const pz = dx * edges[at + 7] - dy * edges[at + 6];
      const inverse = 1 / (edges[at + 3] * px + edges[at + 4] * py + edges[at + 5] * pz);
      const ox = origin[0] - edges[at];
      const oy = origin[1] - edges[at + 1];
      const oz = origin[2] - edges[at + 2];
      const u = (ox * px + oy * py + oz * pz) * inverse;
      if (!(u >= -OVERLAP && u <= 1 + OVERLAP)) continue;
      const qx = oy * edges[at + 5] - oz * edges[at + 4];
      const qy = oz * edges[at + 3] - ox * edges[at + 5];
      const qz = ox * edges[at + 4] - oy * edges[at + 3];
      const v = (dx * qx + dy * qy + dz * qz) * inverse;
      if (!(v >= -OVERLAP && u + v <= 1 + OVERLAP)) continue;
      const ahead = (edges[at + 6] * qx + edges[at + 7] * qy + edges[at + 8] * qz) * inverse;
      const isBack = inverse < 0 && (this.flags[slot] & TWO_SIDED) === 0;
      const distance = isBack ? ahead + this.backHandicap : ahead;
      if (ahead <= 0 || distance >= this.distance) continue;
      const triangle = this.bvh.order[slot];
      if ((this.flags[slot] & CUT_OUT) !== 0 && this.passesThrough(triangle, u, v)) continue;
      this.triangle = triangle;
      this.distance = distance;
      this.u = u;
      this.v = v;
      this.isBack = isBack;
      found = true;
    }
    return found;
  }

  /** Mesh finer than a texel lets through its share of rays, chosen by the low bits of where each one lands. */
  private passesThrough(triangle: number, u: number, v: number): boolean {
    const opacity = this.scene.opacity?.[this.texelOf(triangle, u, v)] ?? 255;
    return ((u * 7368787 + v * 5800079) | 0) % 255 >= opacity;
  }
}
