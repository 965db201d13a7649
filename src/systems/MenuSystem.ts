import { isAlive } from '../actors/Actor';
import type { Command } from '../actors/Command';
import type { World } from '../actors/World';
import { combineItems } from './CombineSystem';
import { openCatch, turnOver } from './ExamineSystem';
import { askForHint } from './HintSystem';
import { dropItem, useItem } from './InventorySystem';
import { fetchItem, storeItem } from './TrunkSystem';
import { enterCode, offerItem } from './UseSystem';

export const isMenuChoice = ({
  use,
  drop,
  combine,
  store,
  fetch,
  code,
  hint,
  offer,
  turnOver,
  openCatch,
}: Command): boolean =>
  (use ?? drop ?? combine ?? store ?? fetch ?? code ?? hint ?? offer ?? turnOver ?? openCatch) !== undefined;

export function obeyMenu(world: World, command: Command): void {
  if (!isAlive(world.player) || world.scene) return;
  if (command.use !== undefined) useItem(world, command.use);
  if (command.drop !== undefined) dropItem(world, command.drop);
  if (command.combine) combineItems(world, command.combine);
  if (command.store !== undefined) storeItem(world, command.store);
  if (command.fetch !== undefined) fetchItem(world, command.fetch);
  if (command.hint !== undefined) askForHint(world, command.hint);
  if (command.code !== undefined) enterCode(world, command.code);
  if (command.offer !== undefined) offerItem(world, command.offer);
  if (command.turnOver !== undefined) turnOver(world, command.turnOver);
  if (command.openCatch !== undefined) openCatch(world, command.openCatch);
}
