import { addStack } from '../actors/inventory';
import type { World } from '../actors/World';
import { partWith, addToInventory } from './InventorySystem';
import { objectAtHand } from './reach';

const isAtTrunk = (world: World): boolean => objectAtHand(world)?.behaviour === 'trunk';

export function storeItem(world: World, item: string): void {
  const stack = isAtTrunk(world) ? partWith(world, item) : undefined;
  if (!stack) return;
  addStack(world.game, world.trunk, stack);
  world.events.push({ type: 'itemStored', ...stack });
}

export function fetchItem(world: World, item: string): void {
  const stack = world.trunk.find((each) => each.item === item);
  if (!stack || !isAtTrunk(world) || !addToInventory(world, stack)) return;
  world.trunk.splice(world.trunk.indexOf(stack), 1);
  world.events.push({ type: 'itemFetched', ...stack });
}
