import { DIFFICULTIES } from '../actors/difficulty';
import {
  addStack,
  hasGear,
  hasRoomFor,
  isAmmunition,
  isWeapon,
  removeStack,
  spendItem,
  stackOf,
  takesSlot,
  type Stack,
} from '../actors/inventory';
import { newPickup, type ObjectOf } from '../actors/LevelObject';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';

/** Says whether the inventory had room for it. */
export function takePickup(world: World, pickup: ObjectOf<'pickup'>): boolean {
  const { item, count } = pickup;
  // What the player put down was scaled when it was first found.
  const found = pickup.dropped ? { item, count } : asFound(world, { item, count });
  pickup.active = !addToInventory(world, found);
  if (!pickup.active) world.events.push({ type: 'itemTaken', ...found });
  return !pickup.active;
}

/** A gift that the inventory has no room for is left at the player's feet. */
export function giveItem(world: World, gift: Stack): void {
  const found = asFound(world, gift);
  if (addToInventory(world, found)) world.events.push({ type: 'itemTaken', ...found });
  else putDown(world, found);
}

export function takeAway(world: World, { item, count }: Stack): void {
  const { game, player } = world;
  const stack = stackOf(player, item);
  if (stack && isWeapon(game, item)) removeStack(player, stack);
  else spendItem(player, item, count);
  if (player.flashlight && !hasGear(world, 'flashlight')) switchFlashlight(world);
}

export function switchFlashlight({ player, events }: World): void {
  player.flashlight = !player.flashlight;
  events.push({ type: 'flashlightSwitched', on: player.flashlight });
}

/**
 * Says whether there was room for it. A second weapon of one kind is worth only its rounds. A new one goes
 * into the player's hand, unless that holds a gun.
 */
export function addToInventory(world: World, stack: Stack): boolean {
  const { game, player, events } = world;
  const { item, count } = stack;
  if (isWeapon(game, item) && stackOf(player, item)) {
    const { ammunition } = game.weapons[item];
    return ammunition === undefined || count === 0 || addToInventory(world, { item: ammunition, count });
  }
  if (!hasRoomFor(world, item)) {
    events.push({ type: 'inventoryFull', item });
    return false;
  }
  addStack(game, player.inventory, stack);
  const wantsAGun = player.weapon === null || game.weapons[player.weapon].swing !== undefined;
  if (isWeapon(game, item) && wantsAGun) equip(world, item);
  return true;
}

export function useItem(world: World, item: string): void {
  const { player, game, events } = world;
  if (!stackOf(player, item)) return;
  const { heals, kind } = game.items[item];
  if (isWeapon(game, item)) equip(world, item);
  else if (kind === 'radio') events.push({ type: 'radioSwitched', on: (world.radioOn = !world.radioOn) });
  else if (kind === 'flashlight') switchFlashlight(world);
  else if (heals !== undefined && player.health < PLAYER.health) {
    player.health = Math.min(PLAYER.health, player.health + heals);
    world.tally.medicines++;
    events.push({ type: 'itemUsed', item, count: spendItem(player, item, 1) });
  }
}

export function dropItem(world: World, item: string): void {
  const stack = partWith(world, item);
  if (!stack) return;
  putDown(world, stack);
  world.events.push({ type: 'itemDropped', ...stack });
}

/** Takes a stack out of its slot. Keys and documents stay with the player, so that none can be lost. */
export function partWith(world: World, item: string): Stack | undefined {
  const { game, player } = world;
  const stack = stackOf(player, item);
  if (!stack || !takesSlot(game, item)) return undefined;
  if (player.weapon === item) equip(world, null);
  removeStack(player, stack);
  return stack;
}

export function putDown({ player, here, tick }: World, { item, count }: Stack): void {
  const stem = `/dropped/${tick}/`;
  const id = `${stem}${here.objects.filter((object) => object.id.startsWith(stem)).length}`;
  here.objects.push({ ...newPickup(id, item, count, player.position), dropped: true, noticed: true });
}

/** A reload or a swing belongs to the weapon that began it. */
function equip({ player }: World, weapon: string | null): void {
  if (player.weapon === weapon) return;
  player.weapon = weapon;
  if (player.state === 'reloading' || player.state === 'swinging') Object.assign(player, { state: 'free', timer: 0 });
}

function asFound({ game, difficulty }: World, { item, count }: Stack): Stack {
  const share = isAmmunition(game, item) ? DIFFICULTIES[difficulty].ammunitionFound : 1;
  return { item, count: Math.ceil(count * share) };
}
