import { countOf, isWeapon, spendItem, stackOf } from '../actors/inventory';
import type { World } from '../actors/World';
import { addToInventory, putDown, takeAway } from './InventorySystem';

export type Combination = { makes: string } | { loads: string; rounds: number };

/** What two carried items would come to, in either order. */
export function combinationOf(world: World, first: string, second: string): Combination | undefined {
  const { game, player } = world;
  const hasBoth = first === second ? countOf(player, first) >= 2 : stackOf(player, first) && stackOf(player, second);
  if (!hasBoth) return undefined;
  const recipe = game.recipes.find(({ of: [a, b] }) => (a === first && b === second) || (a === second && b === first));
  return recipe ? { makes: recipe.makes } : (loading(world, first, second) ?? loading(world, second, first));
}

export function combineItems(world: World, [first, second]: [string, string]): void {
  const { player, events } = world;
  const combination = combinationOf(world, first, second);
  if (!combination) return;
  if ('loads' in combination) {
    const { loads, rounds } = combination;
    const magazine = stackOf(player, loads);
    if (magazine) magazine.count += spendItem(player, loads === first ? second : first, rounds);
    events.push({ type: 'reloaded' });
    return;
  }
  for (const item of [first, second]) takeAway(world, { item, count: 1 });
  const made = { item: combination.makes, count: 1 };
  if (!addToInventory(world, made)) putDown(world, made);
  events.push({ type: 'itemMade', ...made });
}

function loading({ game, player }: World, weapon: string, ammunition: string): Combination | undefined {
  if (!isWeapon(game, weapon) || game.weapons[weapon].ammunition !== ammunition) return undefined;
  const space = game.weapons[weapon].magazine - countOf(player, weapon);
  return space > 0 ? { loads: weapon, rounds: Math.min(space, countOf(player, ammunition)) } : undefined;
}
