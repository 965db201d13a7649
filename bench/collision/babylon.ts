import '@babylonjs/core/Collisions/collisionCoordinator.js';
import '@babylonjs/core/Culling/Octrees/octreeSceneComponent.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import '@babylonjs/core/Materials/standardMaterial.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BODY_HEIGHT, BODY_RADIUS } from '../../src/depth/measures';
import type { MeshPart } from '../../src/depth/MeshPart';
import type { Walker } from './walks';

/** Metres a tick, downward: what keeps a peer's character on the floor. */
export const PRESS_DOWN = 0.02;
/** With the octree below, the quickest of the settings that were tried. */
const TRIANGLES_IN_SUBMESH = 4;

export function babylonLevel({ positions, indices }: MeshPart): Mesh {
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  const level = new Mesh('level', scene);
  level.setVerticesData('position', positions);
  level.setIndices(indices);
  return level;
}

/** `moveWithCollisions`, on a mesh that is subdivided and has an octree. */
export function babylonWalker(part: MeshPart): Walker {
  const level = babylonLevel(part);
  level.checkCollisions = true;
  level.subdivide(Math.ceil(part.indices.length / 3 / TRIANGLES_IN_SUBMESH));
  level.createOrUpdateSubmeshesOctree(16, 5);
  level.useOctreeForCollisions = true;

  const body = new Mesh('body', level.getScene());
  body.ellipsoid.set(BODY_RADIUS, BODY_HEIGHT / 2, BODY_RADIUS);
  body.ellipsoidOffset.set(0, BODY_HEIGHT / 2, 0);
  const stride = new Vector3();
  return {
    place: ([x, y, z]) => void body.position.set(x, y + PRESS_DOWN, z),
    walk(strideX, strideZ, ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        body.computeWorldMatrix(true);
        body.moveWithCollisions(stride.set(strideX, -PRESS_DOWN, strideZ));
      }
    },
    feet: () => body.position.asArray(),
  };
}
