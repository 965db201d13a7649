import { isAlive } from '../actors/Actor';
import { isDeadForGood } from '../actors/Enemy';
import { stackOf } from '../actors/inventory';
import type { World } from '../actors/World';
import type { Vec3 } from '../math/vector';
import type { Condition } from '../schema/script';
import { isInZone } from './zones';

/** No condition always holds. */
export function holds({ flags, player, here }: World, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { set = [], clear = [], has = [], lacks = [], dead = [], placed = [] } = condition;
  const isSet = (flag: string): boolean => flags.includes(flag);
  const isCarried = (item: string): boolean => stackOf(player, item) !== undefined;
  const isDead = (id: string): boolean =>
    here.removed.includes(id) || here.enemies.some((enemy) => enemy.id === id && isDeadForGood(enemy));
  return (
    set.every(isSet) &&
    !clear.some(isSet) &&
    has.every(isCarried) &&
    !lacks.some(isCarried) &&
    dead.every(isDead) &&
    placed.every(({ id, zone }) => standing(here).some((thing) => thing.id === id && isInZone(zone, thing.position)))
  );
}

const standing = ({ objects, enemies }: World['here']): { id: string; position: Vec3 }[] => [
  ...objects.filter(({ active }) => active),
  ...enemies.filter(isAlive),
];
