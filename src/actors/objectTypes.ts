// Each type of object that a level may have: which behaviour it has, the room that it takes up, and its model.
import type { Vec3 } from '../math/vector';
import type { Game } from '../schema/game';
import type { ObjectPlan, ObjectType, PlanOf } from '../schema/objects';

/** What the systems, the checker and the map act on. Each is named for the first type that had it. */
export type Behaviour =
  | 'pickup'
  | 'door'
  | 'crate'
  | 'teleporter'
  | 'lift'
  | 'lever'
  | 'prop'
  | 'person'
  | 'spot'
  | 'valve'
  | 'trunk'
  | 'savePoint'
  | 'mechanism'
  | 'raft';

/** The fields that a behaviour reads. */
export type FieldsOf<B extends Behaviour> = Omit<PlanOf<B>, 'type'>;

/** A plan as the systems see it. */
export type Behaving = { [B in Behaviour]: FieldsOf<B> & { behaviour: B } }[Behaviour];

interface ObjectTypeRow<T extends ObjectType> {
  /** Only one whose fields the type has. */
  behaviour: { [B in Behaviour]: PlanOf<T> extends FieldsOf<B> ? B : never }[Behaviour];
  /** Its width, height and depth. With none, bodies pass through it. */
  size?(plan: PlanOf<T>): Vec3 | undefined;
  /** Unless the level names one. With none, it is not drawn. */
  model?(plan: PlanOf<T>, game: Game): string | undefined;
  /** The size that a model is made at, if it is stretched to the object's own. */
  modelSize?: Vec3;
}

const ownSize = ({ size }: { size?: Vec3 }): Vec3 | undefined => size;
const DOOR_LEAF: Vec3 = [1, 2.1, 0.06];

const OBJECT_TYPES: { [T in ObjectType]: ObjectTypeRow<T> } = {
  pickup: { behaviour: 'pickup', model: ({ item }, game) => game.items[item].model },
  door: { behaviour: 'door', size: ownSize, model: () => 'door', modelSize: DOOR_LEAF },
  crate: { behaviour: 'crate', size: ownSize, model: () => 'crate', modelSize: [0.8, 0.8, 0.8] },
  teleporter: {
    behaviour: 'teleporter',
    size: ({ kind, size }) => (kind === 'door' ? size : undefined),
    model: ({ kind }) => (kind === 'door' ? 'door' : undefined),
    modelSize: DOOR_LEAF,
  },
  lift: { behaviour: 'lift', size: ownSize, model: () => 'lift', modelSize: [1.6, 0.1, 1.6] },
  lever: { behaviour: 'lever', size: () => [0.25, 1, 0.25], model: () => 'lever' },
  prop: { behaviour: 'prop', size: ownSize },
  spot: { behaviour: 'spot' },
  person: { behaviour: 'person' },
  valve: { behaviour: 'valve', size: () => [0.6, 1.3, 0.4], model: () => 'valve' },
  trunk: { behaviour: 'trunk', size: () => [1, 0.6, 0.55], model: () => 'trunk' },
  savePoint: { behaviour: 'savePoint', model: () => 'logbook' },
  mechanism: { behaviour: 'mechanism' },
  raft: { behaviour: 'raft', size: ownSize, model: () => 'raft', modelSize: [1.6, 0.3, 3] },
};

const rowOf = <T extends ObjectType>(plan: { type: T }): ObjectTypeRow<T> => OBJECT_TYPES[plan.type];

export const behaviourOf = ({ type }: { type: ObjectType }): Behaviour => OBJECT_TYPES[type].behaviour;

/** The row's type has held the behaviour to the plan's fields. */
export const behaving = ({ type, ...fields }: ObjectPlan): Behaving =>
  ({ ...fields, behaviour: behaviourOf({ type }) }) as Behaving;

export const sizeOf = (plan: ObjectPlan): Vec3 | undefined => rowOf(plan).size?.(plan);

export const modelOf = (plan: ObjectPlan, game: Game): string | undefined =>
  plan.model ?? rowOf(plan).model?.(plan, game);

export const modelSizeOf = (plan: ObjectPlan): Vec3 | undefined => rowOf(plan).modelSize;
