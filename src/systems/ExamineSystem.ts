// What examining an item can find: something on its back, and a catch.
import { stackOf } from '../actors/inventory';
import type { World } from '../actors/World';
import type { Catch } from '../schema/items';
import { setFlag } from './flags';
import { addToInventory, giveItem, putDown, takeAway } from './InventorySystem';

/** Whether the item is kept as it is once it has been opened. */
export const staysOpen = (itemCatch: Catch): itemCatch is Catch & { sets: string } =>
  itemCatch.becomes === undefined && itemCatch.sets !== undefined;

export function isOpen({ game, flags }: World, item: string): boolean {
  const itemCatch = game.items[item].catch;
  return itemCatch !== undefined && staysOpen(itemCatch) && flags.includes(itemCatch.sets);
}

/** A carried item's catch, if it can be opened now. */
export function catchOn(world: World, item: string): Catch | undefined {
  if (!stackOf(world.player, item) || isOpen(world, item)) return undefined;
  const itemCatch = world.game.items[item].catch;
  return itemCatch?.when === undefined || world.flags.includes(itemCatch.when) ? itemCatch : undefined;
}

export function turnOver(world: World, item: string): void {
  if (stackOf(world.player, item)) setFlag(world, world.game.items[item].back?.sets);
}

export function openCatch(world: World, item: string): void {
  const itemCatch = catchOn(world, item);
  if (!itemCatch) return;
  const { gives, sets, becomes } = itemCatch;
  world.events.push({ type: 'catchOpened', item });
  if (!staysOpen(itemCatch)) takeAway(world, { item, count: 1 });
  const changed = becomes === undefined ? undefined : { item: becomes, count: 1 };
  if (changed && !addToInventory(world, changed)) putDown(world, changed);
  if (gives) giveItem(world, gives);
  setFlag(world, sets);
}
