import type { Player, Stack } from '../schema/actors';
import type { Game } from '../schema/game';

export type { Stack };

interface Carrier {
  game: Game;
  player: Player;
}

export const SLOTS = 8;

export const isWeapon = ({ weapons }: Game, item: string): boolean => Object.hasOwn(weapons, item);

export const isAmmunition = ({ weapons }: Game, item: string): boolean =>
  Object.values(weapons).some(({ ammunition }) => ammunition === item);

export const takesSlot = ({ items }: Game, item: string): boolean => items[item].kind === undefined;

export const stackOf = ({ inventory }: Player, item: string | null | undefined): Stack | undefined =>
  inventory.find((stack) => stack.item === item);

export const countOf = ({ inventory }: Player, item: string): number =>
  inventory.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);

export const roundsLoaded = (player: Player): number => stackOf(player, player.weapon)?.count ?? 0;

export const filledSlots = ({ game, player }: Carrier): Stack[] =>
  player.inventory.filter(({ item }) => takesSlot(game, item));

/** In a game with no flashlight to find, the player always has one. */
export function hasGear({ game, player }: Carrier, kind: 'flashlight' | 'radio'): boolean {
  if (player.inventory.some(({ item }) => game.items[item].kind === kind)) return true;
  return kind === 'flashlight' && !Object.values(game.items).some((item) => item.kind === kind);
}

export const hasRoomFor = (carrier: Carrier, item: string): boolean =>
  !takesSlot(carrier.game, item) ||
  stackToJoin(carrier.game, carrier.player.inventory, item) !== undefined ||
  filledSlots(carrier).length < SLOTS;

export function addStack(game: Game, stacks: Stack[], { item, count }: Stack): void {
  const joined = stackToJoin(game, stacks, item);
  if (joined) joined.count += count;
  else stacks.push({ item, count });
}

const stackToJoin = (game: Game, stacks: Stack[], item: string): Stack | undefined =>
  isAmmunition(game, item) || !takesSlot(game, item) ? stacks.find((stack) => stack.item === item) : undefined;

export function removeStack(player: Player, stack: Stack): void {
  player.inventory.splice(player.inventory.indexOf(stack), 1);
  if (player.weapon === stack.item) player.weapon = null;
}

/** Takes up to `wanted`, and returns how many there were to take. */
export function spendItem(player: Player, item: string, wanted: number): number {
  let spent = 0;
  for (const stack of player.inventory.filter((each) => each.item === item)) {
    const share = Math.min(wanted - spent, stack.count);
    spent += share;
    stack.count -= share;
    if (stack.count === 0) removeStack(player, stack);
  }
  return spent;
}
