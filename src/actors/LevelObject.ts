import { bodyAt } from '../depth/Body';
import { radians, turned } from '../math/angle';
import type { Box } from '../math/Box';
import { add, raised, type Vec3 } from '../math/vector';
import type { ObjectState } from '../schema/actors';
import type { ObjectPlan } from '../schema/objects';
import { behaving, sizeOf, type Behaving, type Behaviour } from './objectTypes';

/** Its unchanging plan, with the state that play changes laid over it. `plan` is as the level file has it. */
export type LevelObject = Readonly<Behaving> & ObjectState & { readonly plan: Readonly<ObjectPlan> };
export type ObjectOf<B extends Behaviour> = Extract<LevelObject, { behaviour: B }>;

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
  health: 'health' in plan ? plan.health : 0,
  travel: 0,
  goal: 0,
  keyTurned: false,
  codeGiven: false,
  noticed: false,
  ...(plan.type === 'person' && { ...bodyAt(plan.position), heading: radians(plan.facing), isFollowing: plan.follows }),
});

export const newObject = (plan: ObjectPlan): LevelObject => ({ ...behaving(plan), ...firstStateOf(plan), plan });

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
  const size = sizeOf(object.plan);
  if (!size) return undefined;
  const { position: base, travel } = object;
  const heading = radians(object.facing);
  if (object.behaviour === 'lift') return { base: raised(base, object.rise * travel - size[1]), heading, size };
  if (object.behaviour !== 'door') return { base, heading, size };
  const hinge = add(base, turned([-size[0] / 2, 0, 0], heading));
  const swung = heading + (travel * Math.PI) / 2;
  return { base: add(hinge, turned([size[0] / 2, 0, 0], swung)), heading: swung, size };
}
