import { isAlive } from '../actors/Actor';
import { addItem, removeStack, spendItem, stackOf } from '../actors/inventory';
import { newPickup, type ObjectOf } from '../actors/LevelObject';
import { PLAYER } from '../actors/Player';
import type { Command } from '../world/Command';
import type { World } from '../world/World';

export function handleInventory(world: World, { use, drop }: Command): void {
  if (!isAlive(world.player)) return;
  if (use !== undefined && stackOf(world.player, use)) useItem(world, use);
  if (drop !== undefined) dropItem(world, drop);
}

export function takeItem({ player, game, events }: World, pickup: ObjectOf<'pickup'>): void {
  const { item, count } = pickup;
  const isWeapon = Object.hasOwn(game.weapons, item);
  // A second weapon of one kind is worth only its rounds.
  if (!isWeapon || !stackOf(player, item)) addItem(player, item, count);
  else if (count > 0) addItem(player, game.weapons[item].ammunition, count);
  if (isWeapon) player.weapon ??= item;
  pickup.active = false;
  events.push({ type: 'itemTaken', item, count });
}

function useItem({ player, game, events }: World, item: string): void {
  const { heals } = game.items[item];
  if (Object.hasOwn(game.weapons, item)) player.weapon = item;
  if (heals === undefined || player.health === PLAYER.health) return;
  player.health = Math.min(PLAYER.health, player.health + heals);
  events.push({ type: 'itemUsed', item, count: spendItem(player, item, 1) });
}

function dropItem({ player, here, events, tick }: World, item: string): void {
  const stack = stackOf(player, item);
  if (!stack) return;
  removeStack(player, stack);
  here.objects.push(newPickup(`/dropped/${tick}`, item, stack.count, player.position));
  events.push({ type: 'itemDropped', ...stack });
}
