// The marks that are pencilled on the map.
import { stackOf } from '../../../actors/inventory';
import type { LevelObject, ObjectOf } from '../../../actors/LevelObject';
import type { World } from '../../../actors/World';
import { isOnPlan } from '../../../depth/outline/outline';
import { storeyAt } from '../../../depth/outline/storeys';
import { degrees } from '../../../math/angle';
import type { Vec3 } from '../../../math/vector';
import type { LevelPlan } from '../../../schema/level';
import { isLocked } from '../../../systems/LockSystem';
import { say, t } from '../../../text';
import { nameOf } from '../itemActions';
import { onSheet, type Room } from './atlas';

/** In the legend's order, which is also the order in which their labels are given room. */
export const MARK_KINDS = ['you', 'fits', 'locked', 'untried', 'open', 'item', 'save', 'trunk', 'valve'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

export interface MapMark {
  kind: MarkKind;
  /** On the sheet, and in degrees. */
  position: Vec3;
  facing: number;
  /** A door's, in metres. */
  width?: number;
  label?: string | undefined;
}

type Sign = Omit<MapMark, 'position' | 'facing'>;
type Lockable = ObjectOf<'door' | 'teleporter' | 'spot' | 'lever' | 'valve' | 'mechanism'>;

/** `plans` are those of the levels visited, and `beside` the ids of those drawn on this floor. */
export function marksOf(
  world: World,
  room: Room,
  plans: ReadonlyMap<string, LevelPlan>,
  beside: ReadonlySet<string>,
): MapMark[] {
  const { visit, storeys, plan } = room;
  const isOnStorey = ([, height]: Vec3): boolean => storeys[storeyAt(storeys, height)] === plan.height;
  const placed = (sign: Sign, position: Vec3, facing: number): MapMark => ({
    ...sign,
    position: onSheet(visit, position),
    facing: facing + (visit.plan.chart?.facing ?? 0),
  });
  const visited = new Set([world.level, ...world.elsewhere.map(({ level }) => level)]);

  const wayOut = (object: ObjectOf<'teleporter'>): Sign => {
    const size = object.kind === 'door' && { width: object.size[0] };
    const isKnown = visited.has(object.level);
    const sign = lockSign(world, object, isKnown);
    const isNamed = sign.kind === 'open' && isKnown && !beside.has(object.level);
    return { ...sign, ...size, ...(isNamed && { label: `→ ${say(plans.get(object.level)?.title ?? object.level)}` }) };
  };
  const signOf = (object: LevelObject): Sign | undefined => {
    switch (object.behaviour) {
      case 'pickup':
        return object.noticed ? { kind: 'item', label: nameOf(world, object.item) } : undefined;
      case 'door':
        return { ...lockSign(world, object, object.noticed || object.goal !== 0), width: object.size[0] };
      case 'teleporter':
        return wayOut(object);
      case 'trunk':
        return { kind: 'trunk' };
      case 'savePoint':
        return { kind: 'save' };
      case 'spot':
      case 'lever':
      case 'mechanism':
      case 'valve':
        if (object.noticed && isLocked(world, object)) return lockSign(world, object, false);
        return object.behaviour === 'valve' ? { kind: 'valve' } : undefined;
      case 'crate':
      case 'lift':
      case 'raft':
      case 'prop':
      case 'person':
        return undefined;
    }
  };

  const marks = visit.objects.flatMap((object) => {
    const { active, position, facing } = object;
    const sign = active && isOnStorey(position) && isOnPlan(plan, position) ? signOf(object) : undefined;
    return sign ? placed(sign, position, facing) : [];
  });
  const { position, heading } = world.player;
  const isHere = visit.id === world.level && isOnStorey(position);
  return isHere ? [...marks, placed({ kind: 'you' }, position, degrees(heading))] : marks;
}

/** It tells nothing that the player has not found out: a lock is not shown until it has refused them. */
function lockSign(world: World, object: Lockable, isKnownOpen: boolean): Sign {
  if (!isLocked(world, object)) return { kind: isKnownOpen ? 'open' : 'untried' };
  if (!object.noticed) return { kind: 'untried' };
  const { key, keyTurned, code, codeGiven } = object;
  if (key !== undefined && !keyTurned) {
    return stackOf(world.player, key) ? { kind: 'fits', label: nameOf(world, key) } : { kind: 'locked' };
  }
  return { kind: 'locked', label: code !== undefined && !codeGiven ? t('carrying.needsCode') : undefined };
}
