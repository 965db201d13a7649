import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { PhysicsCharacterController } from '@babylonjs/core/Physics/v2/characterController.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import '@babylonjs/core/Physics/joinedPhysicsEngineComponent.js';
import HavokPhysics from '@babylonjs/havok';
import { BODY_HEIGHT, BODY_RADIUS, MAX_SLOPE } from '../../src/depth/measures';
import type { MeshPart } from '../../src/depth/MeshPart';
import { TICK } from '../../src/math/time';
import { babylonLevel, PRESS_DOWN } from './babylon';
import type { Walker } from './walks';

const WASM = '@babylonjs/havok/lib/esm/HavokPhysics.wasm';
/** Metres that the controller keeps between itself and the floor. */
const HOVER = 0.06;

/** Babylon's character controller: a support check and an integration each tick. The world is not stepped. */
export async function havokWalker(part: MeshPart): Promise<Walker> {
  const wasmBinary = new Uint8Array(await readFile(createRequire(import.meta.url).resolve(WASM))).buffer;
  const plugin = new HavokPlugin(false, await HavokPhysics({ wasmBinary }));
  const level = babylonLevel(part);
  const gravity = new Vector3(0, -9.8, 0);
  level.getScene().enablePhysics(gravity, plugin);
  plugin.executeStep(TICK, [new PhysicsAggregate(level, PhysicsShapeType.MESH, { mass: 0 }).body]);

  const shape = { capsuleHeight: BODY_HEIGHT, capsuleRadius: BODY_RADIUS };
  const controller = new PhysicsCharacterController(Vector3.Zero(), shape, level.getScene());
  controller.maxSlopeCosine = Math.cos(Math.atan(MAX_SLOPE));
  return {
    place: ([x, y, z]) => controller.setPosition(new Vector3(x, y + BODY_HEIGHT / 2 + HOVER, z)),
    walk(strideX, strideZ, ticks) {
      const velocity = new Vector3(strideX, -PRESS_DOWN, strideZ).scale(1 / TICK);
      for (let tick = 0; tick < ticks; tick++) {
        const support = controller.checkSupport(TICK, Vector3.DownReadOnly);
        controller.setVelocity(velocity);
        controller.integrate(TICK, support, gravity);
      }
    },
    feet: () =>
      controller
        .getPosition()
        .subtractFromFloats(0, BODY_HEIGHT / 2, 0)
        .asArray(),
  };
}
