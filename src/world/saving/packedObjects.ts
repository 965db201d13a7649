import { boxOf, firstStateOf, newObject, newPickup, waitsToAppear, type LevelObject } from '../../actors/LevelObject';
import { changesFrom, only } from '../../math/records';
import { distance } from '../../math/vector';
import { objectState, type ObjectState } from '../../schema/actors';
import type { ObjectPlan } from '../../schema/objects';
import type { PackedMemory, PackedObject } from '../../schema/save';

const PACKED_KEYS = Object.keys(objectState.shape).filter((key) => key !== 'active' && key !== 'awaited');

/** No level can give an id with a slash in it: such a pickup was dropped, or fell from a crate. */
export const isLoose = ({ id }: { id: string }): boolean => id.includes('/');

type PackedObjects = Pick<PackedMemory, 'objects' | 'appeared' | 'gone'>;

export function packObjects(objects: readonly LevelObject[]): PackedObjects {
  const idsOf = (isListed: (object: LevelObject) => boolean): string[] =>
    objects.flatMap((object) => (isListed(object) && !isLoose(object) ? object.id : []));
  return {
    objects: objects.filter((object) => !isGone(object)).flatMap(changesIn),
    appeared: idsOf((object) => waitsToAppear(object) && !object.awaited && !isGone(object)),
    gone: idsOf(isGone),
  };
}

const isGone = ({ active, awaited, lost }: LevelObject): boolean => !active && !awaited && !lost;

/** Nothing, if play has not changed it. */
function changesIn(object: LevelObject): PackedObject[] {
  const { id, plan, position, lost } = object;
  const { type } = plan;
  const first = { ...firstStateOf(plan), solid: isSolidUnlessTold(object) };
  const changes = changesFrom<Partial<ObjectState>>(first, only(object, PACKED_KEYS));
  if (object.behaviour === 'pickup' && isLoose(object))
    return lost ? [] : [{ id, type, ...changes, position, stack: { item: object.item, count: object.count } }];
  if (Object.keys(changes).length === 0) return [];
  return [{ id, type, ...changes, ...((changes.position ?? lost) && { origin: plan.position }) }];
}

/** The level's objects as the player left them, or with nothing `packed`, as they are before a first visit. */
export function unpackObjects(plans: readonly ObjectPlan[], packed?: PackedObjects): LevelObject[] {
  if (!packed) return plans.map(newObject);
  const { objects = [] } = packed;
  const byId = new Map(objects.map((object) => [object.id, object]));
  const [appeared, gone] = [new Set(packed.appeared), new Set(packed.gone)];
  const planned = plans.map(newObject).map((object) => {
    const { id } = object;
    if (appeared.has(id) || gone.has(id)) Object.assign(object, { active: !gone.has(id), awaited: false });
    return restored(object, byId.get(id));
  });
  const loose = objects.flatMap((kept) =>
    kept.stack && kept.position && isLoose(kept)
      ? restored(newPickup(kept.id, kept.stack.item, kept.stack.count, kept.position), kept)
      : [],
  );
  return [...planned, ...loose];
}

function restored(object: LevelObject, saved: PackedObject | undefined): LevelObject {
  const kept = saved?.type === object.plan.type ? saved : undefined;
  const changes: Partial<ObjectState> = only(kept ?? {}, PACKED_KEYS);
  const isMoved = kept?.origin !== undefined && distance(kept.origin, object.plan.position) > 0;
  const { position, health } = object;
  Object.assign(object, changes, isMoved && { position, fallSpeed: 0, lost: false });
  object.health = Math.min(object.health, health);
  object.active &&= !object.lost;
  object.solid = object.active && ((isMoved ? undefined : changes.solid) ?? isSolidUnlessTold(object));
  return object;
}

/** A crate is not, so that one that an edit adds or moves falls to the floor first. */
const isSolidUnlessTold = (object: LevelObject): boolean =>
  object.active && object.behaviour !== 'crate' && boxOf(object) !== undefined;
