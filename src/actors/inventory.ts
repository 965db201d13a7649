import type { Player } from './Player';

/** For a weapon, the count is the rounds that it holds. */
export interface Stack {
  item: string;
  count: number;
}

export const stackOf = ({ inventory }: Player, item: string | null): Stack | undefined =>
  inventory.find((stack) => stack.item === item);

export const roundsLoaded = (player: Player): number => stackOf(player, player.weapon)?.count ?? 0;

export function addItem(player: Player, item: string, count: number): void {
  const stack = stackOf(player, item);
  if (stack) stack.count += count;
  else player.inventory.push({ item, count });
}

export function removeStack(player: Player, stack: Stack): void {
  player.inventory.splice(player.inventory.indexOf(stack), 1);
  if (player.weapon === stack.item) player.weapon = null;
}

/** Takes up to `wanted`, and returns how many there were to take. */
export function spendItem(player: Player, item: string, wanted: number): number {
  const stack = stackOf(player, item);
  if (!stack) return 0;
  const spent = Math.min(wanted, stack.count);
  stack.count -= spent;
  if (stack.count === 0) removeStack(player, stack);
  return spent;
}
