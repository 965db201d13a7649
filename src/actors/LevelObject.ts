import { radians, turned } from '../math/angle';
import type { Box } from '../math/Box';
import { add, raised, type Vec3 } from '../math/vector';
import type { ObjectState } from '../world/schema/actors';
import type { ObjectPlan } from '../world/schema/objects';

/** Its unchanging plan, with the state that play changes laid over it. `plan` is as the level file has it. */
export type LevelObject = Readonly<ObjectPlan> & ObjectState & { readonly plan: Readonly<ObjectPlan> };
export type ObjectOf<Type extends LevelObject['type']> = Extract<LevelObject, { type: Type }>;

const LEVER_SIZE: Vec3 = [0.25, 1, 0.25];
const VALVE_SIZE: Vec3 = [0.6, 1.3, 0.4];
const TRUNK_SIZE: Vec3 = [1, 0.6, 0.55];
const PICKUP_RADIUS = 0.4;

export const waitsToAppear = ({ hidden, when }: { hidden: boolean; when?: string }): boolean =>
  hidden || when !== undefined;

export const firstStateOf = (plan: ObjectPlan): ObjectState => ({
  position: [...plan.position],
  active: !waitsToAppear(plan),
  awaited: waitsToAppear(plan),
  lost: false,
  dropped: false,
  solid: false,
  fallSpeed: 0,
  health: plan.type === 'crate' ? plan.health : 0,
  travel: 0,
  goal: 0,
  keyTurned: false,
  codeGiven: false,
  noticed: false,
});

export const newObject = (plan: ObjectPlan): LevelObject => ({ ...plan, ...firstStateOf(plan), plan });

export const newPickup = (id: string, item: string, count: number, position: Vec3): LevelObject =>
  newObject({
    type: 'pickup',
    id,
    item,
    count,
    position: [...position],
    facing: 0,
    radius: PICKUP_RADIUS,
    hidden: false,
  });

/** The room that an object takes up as it now stands, or nothing if bodies pass through it. */
export function boxOf(object: LevelObject): Box | undefined {
  const { position: base } = object;
  const heading = radians(object.facing);
  switch (object.type) {
    case 'pickup':
    case 'spot':
    case 'savePoint':
      return undefined;
    case 'valve':
      return { base, heading, size: VALVE_SIZE };
    case 'trunk':
      return { base, heading, size: TRUNK_SIZE };
    case 'lever':
      return { base, heading, size: LEVER_SIZE };
    case 'crate':
    case 'raft':
      return { base, heading, size: object.size };
    case 'prop':
      return object.size && { base, heading, size: object.size };
    case 'teleporter':
      return object.kind === 'door' ? { base, heading, size: object.size } : undefined;
    case 'lift':
      return { base: raised(base, object.rise * object.travel - object.size[1]), heading, size: object.size };
    case 'door': {
      const hinge = add(base, turned([-object.size[0] / 2, 0, 0], heading));
      const swung = heading + (object.travel * Math.PI) / 2;
      return { base: add(hinge, turned([object.size[0] / 2, 0, 0], swung)), heading: swung, size: object.size };
    }
  }
}
