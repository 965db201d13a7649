import { radians, turned } from '../math/angle';
import type { Box } from '../math/Box';
import { add, raised, type Vec3 } from '../math/vector';
import type { ObjectPlan } from '../world/schema/objects';

/** What can change in any object. */
export interface Live {
  /** False before it appears, and after it is taken or broken. */
  active: boolean;
  /** It has yet to appear. */
  awaited: boolean;
  /** Where the level file put it. If an edit changes that, where it has moved to since is forgotten. */
  origin: Vec3;
  /** She put it down herself. */
  dropped: boolean;
  /** Whether it is in the depth map now. It stays out while it moves freely, or while a body is in its place. */
  solid: boolean;
  fallSpeed: number;
  /** A door's swing from -1 to 1, or a lift's climb from 0 to 1; and where that is going. */
  travel: number;
  goal: number;
  /** Whether its key has been turned, and its code given. */
  keyTurned: boolean;
  codeGiven: boolean;
  /** For the paper map: she has seen this pickup, or been refused by this lock. */
  noticed: boolean;
  /** Where a script is moving a prop to. */
  glide?: { to: Vec3; ticksLeft: number };
}

export type LevelObject = ObjectPlan & Live;
export type ObjectOf<Type extends LevelObject['type']> = Extract<LevelObject, { type: Type }>;

const LEVER_SIZE: Vec3 = [0.25, 1, 0.25];
const VALVE_SIZE: Vec3 = [0.6, 1.3, 0.4];
const TRUNK_SIZE: Vec3 = [1, 0.6, 0.55];
const PICKUP_RADIUS = 0.4;

export const newObject = (plan: ObjectPlan): LevelObject => ({
  ...plan,
  position: [...plan.position],
  active: plan.when === undefined && !plan.hidden,
  awaited: plan.when !== undefined || plan.hidden,
  origin: [...plan.position],
  dropped: false,
  solid: false,
  fallSpeed: 0,
  travel: 0,
  goal: 0,
  keyTurned: false,
  codeGiven: false,
  noticed: false,
});

export const newPickup = (id: string, item: string, count: number, position: Vec3): LevelObject =>
  newObject({ type: 'pickup', id, item, count, position, facing: 0, radius: PICKUP_RADIUS, hidden: false });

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
