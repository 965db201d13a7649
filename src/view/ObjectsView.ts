import { Quaternion } from '@babylonjs/core/Maths/math.vector';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { boxOf, type LevelObject } from '../actors/LevelObject';
import { modelOf, modelSizeOf } from '../actors/objectTypes';
import type { World } from '../actors/World';
import { GOLDEN_SHARE } from '../animation/casting';
import type { Handling } from '../animation/Direction';
import { ObjectAnimator } from '../animation/ObjectAnimator';
import { tiltOf } from '../animation/propPose';
import { facing, radians, turned } from '../math/angle';
import { about, multiply, UNTURNED } from '../math/quaternion';
import { TICK } from '../math/time';
import { add, addScaled, dot, raised, subtract, UP, type Vec3 } from '../math/vector';
import type { Game } from '../schema/game';
import type { Figure } from './Figure';
import type { ModelLibrary } from './ModelLibrary';
import type { Scenery } from './Scenery';

/** Metres. A door stands in a wall, so it takes the light from the side that is seen. */
const OUT_FROM_DOOR = 0.4;
/** Small things are drawn a little larger than life, or a 360-line picture loses them. */
const PICKUP_SCALE = 1.3;

/** Draws a level's doors, crates, lifts and pickups where the world says that they are. */
export class ObjectsView {
  private readonly things = new Map<LevelObject, Figure>();
  private readonly animators = new Map<LevelObject, ObjectAnimator>();

  constructor(
    private readonly models: ModelLibrary,
    private readonly scenery: Scenery,
    private readonly parent: TransformNode,
  ) {}

  draw(world: World, eye: Vec3, handlings: readonly Handling[]): void {
    const { here, game, flags, tick } = world;
    for (const object of here.objects) {
      const thing = this.things.get(object) ?? (object.active ? this.add(object, game) : undefined);
      if (!thing) continue;
      thing.node.setEnabled(object.active);
      if (!object.active) continue;
      const box = boxOf(object);
      const { base, heading } = box ?? { base: object.position, heading: radians(object.facing) };
      const animator = this.animators.get(object);
      // A lever whose model cannot show it thrown is turned about.
      const isThrown = object.behaviour === 'lever' && !animator && flags.includes(object.sets);
      const spun = object.behaviour === 'prop' ? radians(object.spin ?? 0) * tick * TICK : 0;
      const tilt = object.behaviour === 'prop' ? tiltOf(object) : undefined;
      const turn = multiply(about(UP, heading + spun + (isThrown ? Math.PI : 0)), tilt?.turn ?? UNTURNED);
      thing.node.position.fromArray(tilt ? add(base, turned(tilt.shift, heading)) : base);
      (thing.node.rotationQuaternion ??= new Quaternion()).set(...turn);
      const skeleton = animator?.pose(
        world,
        handlings.find(({ id }) => id === object.id),
      );
      if (skeleton) thing.cut(skeleton);
      const middle = raised(base, Math.max(0.3, (box?.size[1] ?? 0) / 2));
      const side = Math.sign(dot(subtract(eye, base), facing(heading)));
      const isDoor = object.behaviour === 'door' || object.behaviour === 'teleporter';
      this.scenery.lightAt(isDoor ? addScaled(middle, facing(heading), side * OUT_FROM_DOOR) : middle, thing.cube);
    }
  }

  private add(object: LevelObject, game: Game): Figure | undefined {
    const model = modelOf(object.plan, game);
    if (model === undefined || object.behaviour === 'person') return undefined;
    const thing = this.models.place(model, this.parent);
    const [made, wanted] = [modelSizeOf(object.plan), boxOf(object)?.size];
    if (made && wanted) thing.node.scaling.fromArray(wanted.map((metres, axis) => metres / made[axis]));
    if (object.behaviour === 'pickup') thing.node.scaling.setAll(PICKUP_SCALE);
    const { character } = this.models.get(model);
    // No two props are ever in step.
    const animator = ObjectAnimator.of(object, character, (this.animators.size * GOLDEN_SHARE) % 1);
    if (animator) this.animators.set(object, animator);
    this.things.set(object, thing);
    return thing;
  }
}
