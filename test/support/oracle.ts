// The exact triangles, measured by a library that shares nothing with the depth map.
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';

const BODY_HEIGHTS = [0.65, 0.9, 1.15, 1.4];

export class Oracle {
  #tree;

  constructor(parts) {
    const corners = parts
      .filter(({ solid }) => solid)
      .flatMap(({ positions, indices }) =>
        [...indices].flatMap((index) => [...positions.subarray(index * 3, index * 3 + 3)]),
      );
    this.#tree = new MeshBVH(
      new BufferGeometry().setAttribute('position', new BufferAttribute(Float32Array.from(corners), 3)),
    );
  }

  distance(point) {
    return this.#tree.closestPointToPoint(new Vector3(...point)).distance;
  }

  /** Metres to the first triangle on the way, or Infinity. */
  cast(from, to) {
    const direction = new Vector3(...to).sub(new Vector3(...from));
    const length = direction.length();
    const hit =
      length > 0 &&
      this.#tree.raycastFirst(new Ray(new Vector3(...from), direction.normalize()), DoubleSide, 0, length);
    return hit ? hit.distance : Infinity;
  }

  /** What is wrong with one tick's move, if anything. */
  fault(from, to, clearance = 0.22, isCarried = false) {
    const at = ([x, y, z], height) => [x, y + height, z];
    if (!isCarried && this.distance(to) > 0.15) return `off the floor at ${to}`;
    if (BODY_HEIGHTS.some((height) => this.cast(at(from, height), at(to, height)) < Infinity))
      return `through a wall at ${to}`;
    if (BODY_HEIGHTS.some((height) => this.distance(at(to, height)) < clearance)) return `inside a wall at ${to}`;
    return undefined;
  }
}
