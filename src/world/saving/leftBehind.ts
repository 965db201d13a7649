// Most of a save is levels that the player has left, so they keep only what coming back can show.
import { only, without, withoutEmptyLists } from '../../math/records';
import { distance, flatDistance, type Vec3 } from '../../math/vector';
import type { Enemy } from '../../schema/actors';
import type { PackedEnemy, PackedMemory, PackedObject } from '../../schema/save';
import { CONTACT } from '../../systems/SolidSystem';

const OF_A_CORPSE: (keyof Enemy)[] = ['id', 'kind', 'state', 'headless', 'faceDown', 'burning', 'burntBy'];
/** `standDown` ends a hunt when the player comes back, and the next hunt sets each of these before it reads it. */
const OF_A_HUNT: (keyof Enemy)[] = ['strideX', 'strideZ', 'pushX', 'pushZ', 'lastKnown', 'seesPlayer', 'blocked'];
const HUNTING: (Enemy['state'] | undefined)[] = ['chase', 'detour', 'search', 'windUp', 'leap', 'recover'];

export function leftBehind(memory: PackedMemory): PackedMemory {
  const { enemies = [], objects = [] } = memory;
  return withoutEmptyLists({
    ...(without(memory, ['musicOfVisit', 'waterHeight']) as PackedMemory),
    enemies: enemies.map(enemyLeftBehind),
    objects: objects.flatMap(objectLeftBehind),
  });
}

function enemyLeftBehind(enemy: PackedEnemy): PackedEnemy {
  const { state, position, heading, patience = 0 } = enemy;
  if (state !== 'dead')
    return patience > 0 && HUNTING.includes(state) ? (without(enemy, OF_A_HUNT) as PackedEnemy) : enemy;
  return {
    ...(only(enemy, OF_A_CORPSE) as PackedEnemy),
    ...(position && { position: position.map(toHundredths) as Vec3 }),
    ...(heading !== undefined && { heading: toHundredths(heading) }),
  };
}

/** One that fell out of the level gets another try, in case its floor has been fixed. A pickup settles again. */
function objectLeftBehind(object: PackedObject): PackedObject[] {
  const { type, lost, position, origin, fallSpeed } = object;
  const hasOnlySettled =
    type === 'pickup' &&
    position &&
    origin &&
    !fallSpeed &&
    flatDistance(position, origin) === 0 &&
    distance(position, origin) <= CONTACT;
  const kept = lost || hasOnlySettled ? without(object, ['position', 'origin', 'fallSpeed', 'lost']) : object;
  return Object.keys(without(kept, ['id', 'type'])).length > 0 ? [kept as PackedObject] : [];
}

const toHundredths = (value: number): number => Math.round(value * 100) / 100;
