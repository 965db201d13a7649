import type { Script, World } from '../actors/World';
import type { Action } from '../schema/script';
import { holds } from './conditions';

/** Takes the first action off a script, and gives it if it is to be done. A branch leaves one of its lists in its place. */
export function takeAction(world: World, script: Script): Action | undefined {
  const action = script.left.shift();
  if (!action) return undefined;
  const { if: condition, ...bare } = action;
  const isHeld = holds(world, condition, script.away);
  if (action.do !== 'branch') return isHeld ? bare : undefined;
  script.left.unshift(...(isHeld ? action.actions : action.else));
  return undefined;
}
