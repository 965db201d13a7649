import { Box3, BufferAttribute, BufferGeometry, Line3, Vector3 } from 'three';
import { MeshBVH, SAH, type ExtendedTriangle } from 'three-mesh-bvh';
import { BODY_HEIGHT, BODY_RADIUS } from '../../src/depth/measures';
import type { MeshPart } from '../../src/depth/MeshPart';
import { PRESS_DOWN } from './babylon';
import type { Walker } from './walks';

/** A capsule pushed out of the triangles that a shapecast finds, once a tick. */
export function bvhWalker({ positions }: MeshPart): Walker {
  const tree = new MeshBVH(new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)), {
    strategy: SAH,
  });
  const [axis, bounds] = [new Line3(), new Box3()];
  const [stride, onTriangle, onAxis] = [new Vector3(), new Vector3(), new Vector3()];
  const callbacks = {
    intersectsBounds: (box: Box3): boolean => box.intersectsBox(bounds),
    intersectsTriangle(triangle: ExtendedTriangle): void {
      const distance = triangle.closestPointToSegment(axis, onTriangle, onAxis);
      if (distance >= BODY_RADIUS) return;
      const push = onAxis.sub(onTriangle).setLength(BODY_RADIUS - distance);
      axis.start.add(push);
      axis.end.add(push);
    },
  };
  return {
    place([x, y, z]) {
      axis.start.set(x, y + BODY_RADIUS, z);
      axis.end.set(x, y + BODY_HEIGHT - BODY_RADIUS, z);
    },
    walk(strideX, strideZ, ticks) {
      stride.set(strideX, -PRESS_DOWN, strideZ);
      for (let tick = 0; tick < ticks; tick++) {
        bounds
          .makeEmpty()
          .expandByPoint(axis.start.add(stride))
          .expandByPoint(axis.end.add(stride))
          .expandByScalar(BODY_RADIUS);
        tree.shapecast(callbacks);
      }
    },
    feet: () => [axis.start.x, axis.start.y - BODY_RADIUS, axis.start.z],
  };
}
