import { stackOf } from '../actors/inventory';
import type { LevelObject } from '../actors/LevelObject';
import type { World } from '../actors/World';
import type { Lock } from '../schema/objects';
import { holds } from './conditions';

type Lockable = LevelObject & Lock;

const needsKey = ({ key, keyTurned }: Lockable): boolean => key !== undefined && !keyTurned;
const needsCode = ({ code, codeGiven }: Lockable): boolean => code !== undefined && !codeGiven;

export const isLocked = (world: World, object: Lockable): boolean =>
  !holds(world, object.if) || needsKey(object) || needsCode(object);

/** Says whether it gave. The key is kept, since it may fit other doors. */
export function unlock(world: World, object: Lockable, digits?: string): boolean {
  const { player, events } = world;
  const { id, key, code = '', refusal: text } = object;
  if (!isLocked(world, object)) return true;
  object.noticed = true;
  if (!holds(world, object.if)) events.push({ type: 'doorLocked', id, text });
  else if (needsKey(object) && !stackOf(player, key)) events.push({ type: 'doorLocked', id, key, text });
  else {
    if (needsKey(object)) events.push({ type: 'doorUnlocked', id, key });
    object.keyTurned = true;
    if (needsCode(object)) {
      object.codeGiven = digits === code;
      if (digits === undefined) events.push({ type: 'codeAsked', id, digits: code.length });
      else events.push({ type: object.codeGiven ? 'doorUnlocked' : 'codeWrong', id });
    }
  }
  return !isLocked(world, object);
}
