import { isWeapon, type Stack } from '../../actors/inventory';
import type { Game } from '../../schema/game';
import type { PackedState } from '../../schema/save';
import { actionsWhere, type Action } from '../../schema/script';

/** Something in a save that an edit of the game has left no place for. `place` is a level's title, as a text. */
export type Loss =
  | { kind: 'item'; name: string; count: number }
  | { kind: 'level' | 'flag' | 'ending'; name: string }
  /** The level that the player stood in has gone, and they are now here. */
  | { kind: 'place'; place: string }
  /** Things taken, opened, killed or set off there, which it no longer has. */
  | { kind: 'progress'; place: string; names: string[] };

/** A copy of a state, less the items, endings, timers and objectives that game.json no longer has. */
export function withoutLostNames(saved: PackedState, game: Game): { state: PackedState; losses: Loss[] } {
  const state = structuredClone(saved);
  const { player } = state;
  const items = new Map<string, number>();
  const endings = new Set<string>();
  const hasItem = ({ item, count }: Stack): boolean => {
    if (!Object.hasOwn(game.items, item)) items.set(item, (items.get(item) ?? 0) + count);
    return !items.has(item);
  };
  const hasEnding = (name: string): boolean => {
    if (!Object.hasOwn(game.endings, name)) endings.add(name);
    return !endings.has(name);
  };
  const canBeDone = (action: Action): boolean => {
    if ('timer' in action) return Object.hasOwn(game.timers, action.timer);
    if ('objective' in action) return Object.hasOwn(game.objectives, action.objective);
    return action.do === 'ending' ? hasEnding(action.name) : action.do !== 'give' || hasItem(action);
  };

  player.inventory = player.inventory.filter(hasItem);
  state.trunk = state.trunk.filter(hasItem);
  if (state.guise) state.guise.own.inventory = state.guise.own.inventory.filter(hasItem);
  for (const action of state.scripts.flatMap(({ left }) => left))
    if (action.do === 'become') action.items = action.items.filter(hasItem);
  for (const memory of [state.here, ...state.elsewhere.map((visit) => visit.memory)])
    if (memory.objects) memory.objects = memory.objects.filter(({ stack }) => !stack || hasItem(stack));
  for (const script of state.scripts) script.left = actionsWhere(script.left, canBeDone);
  if (state.timers) state.timers = state.timers.filter(({ name }) => Object.hasOwn(game.timers, name));
  if (state.objectives) state.objectives = state.objectives.filter(({ name }) => Object.hasOwn(game.objectives, name));
  if (state.ending !== null && !hasEnding(state.ending)) state.ending = null;
  for (const self of [player, state.guise?.own ?? player])
    if (self.weapon !== null && !isWeapon(game, self.weapon)) self.weapon = null;
  return {
    state,
    losses: [
      ...[...items].map(([name, count]): Loss => ({ kind: 'item', name, count })),
      ...[...endings].map((name): Loss => ({ kind: 'ending', name })),
    ],
  };
}
