import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { radians } from '../math/angle';
import { lerp, smoothstep } from '../math/scalar';
import type { ModelLibrary } from './ModelLibrary';
import type { Stage } from './Stage';

/** When each part of the transition starts and ends, as shares of its length. */
const BEATS = { fadeIn: [0, 0.14], swing: [0.22, 0.8], walk: [0.35, 1], fadeOut: [0.78, 1] } as const;
const WALK = { from: 2.7, to: 0.5, eye: 1.3 };
const HALF_WIDTH = 0.5;
const OPEN = radians(95);
/** Lit from the front and a little from above, as by a lamp behind the player. */
const LIGHT = [0.16, 0.16, 0.15, 0.3, 0.27, 0.22, 0.4, 0.36, 0.3, 0.08, 0.08, 0.08, 0.5, 0.44, 0.35, 0.1, 0.1, 0.1];

/** A door that opens in the dark while the next level loads. With no model, as for a car, it is only the dark. */
export class DoorView {
  private readonly hinge: TransformNode;

  constructor(
    private readonly stage: Stage,
    models: ModelLibrary,
    model: string | undefined,
  ) {
    this.hinge = new TransformNode('hinge', stage.scene);
    this.hinge.position.x = -HALF_WIDTH;
    if (model === undefined) return;
    const { node, cube } = models.place(model, this.hinge, false);
    node.position.x = HALF_WIDTH;
    cube.set(LIGHT);
  }

  draw(progress: number): void {
    const { stage } = this;
    const during = ([start, end]: readonly [number, number]): number => smoothstep(start, end, progress);
    const away = lerp(WALK.from, WALK.to, during(BEATS.walk));
    this.hinge.rotation.y = OPEN * during(BEATS.swing);
    stage.aim({ eye: [0.05, WALK.eye, away], target: [0.05, WALK.eye - 0.25, away - 3], fov: radians(50), roll: 0 });
    stage.atmosphere.setFog([0, 0, 0], 6);
    stage.putOutLights();
    stage.atmosphere.setFlash([0.5, 1.7, 1], 1.1);
    Object.assign(stage.post.grade, { daylight: 0, pain: 0, fade: 1 - during(BEATS.fadeIn) + during(BEATS.fadeOut) });
  }

  dispose(): void {
    this.hinge.dispose();
  }
}
