import RAPIER from '@dimforge/rapier3d-compat';
import { BODY_HEIGHT, BODY_RADIUS, DEFAULT_STEP, MAX_SLOPE } from '../../src/depth/measures';
import type { MeshPart } from '../../src/depth/MeshPart';
import { PRESS_DOWN } from './babylon';
import type { Walker } from './walks';

const SKIN = 0.01;

/** The kinematic character controller, with auto-step and snap to ground. The world is not stepped while it walks. */
export async function rapierWalker({ positions, indices }: MeshPart): Promise<Walker> {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  world.createCollider(RAPIER.ColliderDesc.trimesh(positions, indices));
  const body = world.createCollider(RAPIER.ColliderDesc.capsule(BODY_HEIGHT / 2 - BODY_RADIUS, BODY_RADIUS));
  const controller = world.createCharacterController(SKIN);
  controller.enableAutostep(DEFAULT_STEP, 0.1, false);
  controller.enableSnapToGround(DEFAULT_STEP);
  controller.setMaxSlopeClimbAngle(Math.atan(MAX_SLOPE));
  world.step();
  const centre = { x: 0, y: 0, z: 0 };
  return {
    place: ([x, y, z]) => body.setTranslation(Object.assign(centre, { x, y: y + BODY_HEIGHT / 2 + 2 * SKIN, z })),
    walk(strideX, strideZ, ticks) {
      const stride = { x: strideX, y: -PRESS_DOWN, z: strideZ };
      for (let tick = 0; tick < ticks; tick++) {
        controller.computeColliderMovement(body, stride);
        const moved = controller.computedMovement();
        centre.x += moved.x;
        centre.y += moved.y;
        centre.z += moved.z;
        body.setTranslation(centre);
      }
    },
    feet: () => [centre.x, centre.y - BODY_HEIGHT / 2, centre.z],
  };
}
