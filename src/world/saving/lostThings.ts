import { waitsToAppear } from '../../actors/LevelObject';
import { withoutEmptyLists } from '../../math/records';
import type { LevelPlan } from '../../schema/level';
import type { PackedMemory, PackedObject } from '../../schema/save';
import { isLoose } from './packedObjects';

/** A memory less what its level no longer has, and the ids of those among them that the player had dealt with. */
export function withoutLostThings(memory: PackedMemory, plan: LevelPlan): { fitted: PackedMemory; names: string[] } {
  const { objects = [], appeared = [], gone = [], enemies = [], waiting = [], removed = [], fired = [] } = memory;
  const isAmong = (rows: readonly { id: string }[]): ((id: string) => boolean) => {
    const ids = new Set(rows.map(({ id }) => id));
    return (id) => ids.has(id);
  };
  const [isObject, isEnemy, isTrigger] = [plan.objects, plan.enemies, plan.triggers].map(isAmong);
  const opened = objects.filter(isOpened).map(({ id }) => id);
  const killed = enemies.filter(({ state }) => state === 'dead').map(({ id }) => id);
  const names = [
    ...[...gone, ...opened].filter((id) => !isObject(id)),
    ...[...killed, ...removed].filter((id) => !isEnemy(id)),
    ...fired.filter((id) => !isTrigger(id)),
  ];
  const fitted = withoutEmptyLists({
    ...memory,
    objects: objects.filter((object) => isLoose(object) || isObject(object.id)),
    appeared: appeared.filter(isAmong(plan.objects.filter(waitsToAppear))),
    gone: gone.filter(isObject),
    enemies: enemies.filter(({ id }) => isEnemy(id)),
    waiting: waiting.filter(({ id }) => isEnemy(id)),
    removed: removed.filter(isEnemy),
    fired: fired.filter(isTrigger),
  });
  return { fitted, names };
}

const isOpened = ({ keyTurned, codeGiven, goal = 0 }: PackedObject): boolean =>
  keyTurned === true || codeGiven === true || goal !== 0;
