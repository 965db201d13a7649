import type { Stack } from '../actors/inventory';
import { PLAYER } from '../actors/Player';
import type { Command } from '../world/Command';
import type { Game } from '../world/schema/game';
import type { World } from '../world/World';
import { element } from './element';
import type { Menus } from './OldMenus';
import { TEXT } from './oldText';

type Order = Pick<Command, 'use' | 'drop'>;

export function nameOf(game: Game, { item, count }: Stack): string {
  const { name } = game.items[item];
  return Object.hasOwn(game.weapons, item) ? `${name} (${count})` : count > 1 ? `${name} × ${count}` : name;
}

/** A choice is handed to `order`, and reaches the world as part of the next command. */
export function openInventory(menus: Menus, world: World, order: (order: Order) => void): void {
  const { game, player } = world;
  const close = (): void => menus.close();
  const health = player.health / PLAYER.health;
  const condition = health > 2 / 3 ? 'fine' : health > 1 / 3 ? 'caution' : 'danger';

  const openItem = (stack: Stack): void => {
    const choice = (label: string, given: Order): { label: string; choose(): void } => ({
      label,
      choose: () => {
        order(given);
        close();
      },
    });
    const { item } = stack;
    const canEquip = Object.hasOwn(game.weapons, item) && player.weapon !== item;
    const canUse = game.items[item].heals !== undefined && health < 1;
    const back = (): void => openInventory(menus, world, order);
    const uses = canEquip || canUse ? [choice(canEquip ? TEXT.equip : TEXT.use, { use: item })] : [];
    const choices = [...uses, choice(TEXT.drop, { drop: item }), { label: TEXT.back, choose: back }];
    menus.open({ kind: 'inventory', heading: nameOf(game, stack), choices, cancel: back });
  };

  menus.open({
    kind: 'inventory',
    heading: TEXT.inventory,
    lead: element('p', `condition ${condition}`, TEXT.condition[condition]),
    choices: [
      ...player.inventory.map((stack) => ({ label: nameOf(game, stack), choose: () => openItem(stack) })),
      { label: TEXT.back, choose: close },
    ],
    cancel: close,
  });
}
