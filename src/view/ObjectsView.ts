import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { boxOf, type LevelObject } from '../actors/LevelObject';
import { modelOf, modelSizeOf } from '../actors/objectTypes';
import type { World } from '../actors/World';
import { Animator } from '../animation/Animator';
import { GOLDEN_SHARE } from '../animation/casting';
import { facing, radians } from '../math/angle';
import { TICK } from '../math/time';
import { addScaled, dot, raised, subtract, type Vec3 } from '../math/vector';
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
  private readonly idlers = new Map<Figure, { animator: Animator; tick: number }>();

  constructor(
    private readonly models: ModelLibrary,
    private readonly scenery: Scenery,
    private readonly parent: TransformNode,
  ) {}

  draw({ here, game, flags, tick }: World, eye: Vec3): void {
    for (const object of here.objects) {
      const thing = this.things.get(object) ?? (object.active ? this.add(object, game, tick) : undefined);
      if (!thing) continue;
      thing.node.setEnabled(object.active);
      if (!object.active) continue;
      const box = boxOf(object);
      const { base, heading } = box ?? { base: object.position, heading: radians(object.facing) };
      const isThrown = object.behaviour === 'lever' && flags.includes(object.sets);
      thing.node.position.fromArray(base);
      const spun = object.behaviour === 'prop' ? radians(object.spin ?? 0) * tick * TICK : 0;
      thing.node.rotation.y = heading + spun + (isThrown ? Math.PI : 0);
      this.idle(thing, tick);
      const middle = raised(base, Math.max(0.3, (box?.size[1] ?? 0) / 2));
      const side = Math.sign(dot(subtract(eye, base), facing(heading)));
      const isDoor = object.behaviour === 'door' || object.behaviour === 'teleporter';
      this.scenery.lightAt(isDoor ? addScaled(middle, facing(heading), side * OUT_FROM_DOOR) : middle, thing.cube);
    }
  }

  private idle(thing: Figure, tick: number): void {
    const idler = this.idlers.get(thing);
    if (!idler || idler.tick === tick) return;
    idler.animator.advance((tick - idler.tick) * TICK);
    idler.tick = tick;
    thing.cut(idler.animator.pose());
  }

  private add(object: LevelObject, game: Game, tick: number): Figure | undefined {
    const model = modelOf(object.plan, game);
    if (model === undefined) return undefined;
    const thing = this.models.place(model, this.parent);
    const [made, wanted] = [modelSizeOf(object.plan), boxOf(object)?.size];
    if (made && wanted) thing.node.scaling.fromArray(wanted.map((metres, axis) => metres / made[axis]));
    if (object.behaviour === 'pickup') thing.node.scaling.setAll(PICKUP_SCALE);
    const { character } = this.models.get(model);
    const clip = object.behaviour === 'prop' ? character.clip('idle') : undefined;
    if (clip) {
      const animator = new Animator(character.rig);
      // No two props are ever in step.
      animator.body.play(clip, { fade: 0, loops: true, phase: (this.idlers.size * GOLDEN_SHARE) % 1 });
      this.idlers.set(thing, { animator, tick: tick - 1 });
    }
    this.things.set(object, thing);
    return thing;
  }
}
