import { stackOf } from '../actors/inventory';
import type { LevelObject } from '../actors/LevelObject';
import type { World } from '../actors/World';
import type { Wanted } from '../schema/items';
import type { Lock } from '../schema/objects';
import { holds } from './conditions';
import { takeAway } from './InventorySystem';
import { objectAtHand } from './reach';

type Lockable = LevelObject & Lock;

/** What the player has chosen in the menu that a lock opened. */
export interface Offer {
  digits?: string;
  item?: string;
}

const needsKey = ({ key, keyTurned }: Lockable): boolean => key !== undefined && !keyTurned;
const needsCode = ({ code, codeGiven }: Lockable): boolean => code !== undefined && !codeGiven;
/** A key turns together with the wanted item, so one fact remembers both. */
const stillWanted = ({ wants, keyTurned }: Lockable): Wanted | undefined => (keyTurned ? undefined : wants);
const lacksKey = ({ player }: World, object: Lockable): boolean => needsKey(object) && !stackOf(player, object.key);

export const isLocked = (world: World, object: Lockable): boolean =>
  !holds(world, object.if) || needsKey(object) || needsCode(object) || stillWanted(object) !== undefined;

/** What the thing that the player faces is asking for, once nothing else keeps it locked. */
export function wantedAtHand(world: World): Wanted | undefined {
  const object: Lockable | undefined = objectAtHand(world);
  if (!object || !holds(world, object.if) || lacksKey(world, object) || needsCode(object)) return undefined;
  return stillWanted(object);
}

/** Says whether it gave. The key is kept, since it may fit other doors. */
export function unlock(world: World, object: Lockable, { digits, item }: Offer = {}): boolean {
  const { events } = world;
  const { id, key, refusal: text } = object;
  if (!isLocked(world, object)) return true;
  object.noticed = true;
  const isMet = holds(world, object.if);
  if (!isMet || lacksKey(world, object)) {
    events.push({ type: 'doorLocked', id, text, ...(isMet && { key }) });
    return false;
  }
  const wanted = stillWanted(object);
  if (wanted) return tryCode(world, object, digits) && tryItem(world, object, wanted, item);
  if (needsKey(object)) events.push({ type: 'doorUnlocked', id, key });
  object.keyTurned = true;
  return tryCode(world, object, digits);
}

function tryCode({ events }: World, object: Lockable, digits: string | undefined): boolean {
  const { id, code = '' } = object;
  if (!needsCode(object)) return true;
  object.codeGiven = digits === code;
  if (digits === undefined) events.push({ type: 'codeAsked', id, digits: code.length });
  else events.push({ type: object.codeGiven ? 'doorUnlocked' : 'codeWrong', id });
  return object.codeGiven;
}

/** It comes last, so that nothing is used up on a lock that then stays shut. */
function tryItem(world: World, object: Lockable, wanted: Wanted, item: string | undefined): boolean {
  const { events } = world;
  const { id } = object;
  object.keyTurned = item === wanted.item;
  if (item === undefined) events.push({ type: 'itemAsked', id });
  else if (object.keyTurned) {
    events.push({ type: 'itemFitted', id, item });
    if (wanted.consumed) takeAway(world, { item, count: 1 });
  } else {
    const reply = wanted.replies?.find((each) => each.item === item);
    events.push({ type: 'itemRefused', id, text: reply?.text ?? wanted.wrong });
  }
  return object.keyTurned;
}
