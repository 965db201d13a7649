// What can be done with an item, and why not.
import { filledSlots, isAmmunition, isWeapon, takesSlot, type Stack } from '../../actors/inventory';
import { PLAYER } from '../../actors/Player';
import type { World } from '../../actors/World';
import { combinationOf } from '../../systems/CombineSystem';
import { wantedAtHand } from '../../systems/LockSystem';
import { objectivesWithHelp } from '../../systems/HintSystem';
import { t } from '../../text';
import { nameOf as nameOfStack } from '../../text/format';

export type ItemVerb = 'offer' | 'use' | 'call' | 'equip' | 'switchOn' | 'switchOff' | 'combine' | 'examine' | 'drop';

export interface ItemAction {
  verb: ItemVerb;
  /** Why it cannot be done now. */
  refusal?: string | undefined;
}

export type HealthCondition = 'fine' | 'caution' | 'danger';

export const conditionOf = (health: number): HealthCondition =>
  health > (PLAYER.health * 2) / 3 ? 'fine' : health > PLAYER.health / 3 ? 'caution' : 'danger';

export const nameOf = ({ game }: World, item: string): string => nameOfStack(game, { item });

/** Nothing, for an item that has no switch. */
export function isSwitchedOn({ game, player, radioOn }: World, item: string): boolean | undefined {
  const { kind } = game.items[item];
  return kind === 'radio' ? radioOn : kind === 'flashlight' ? player.flashlight : undefined;
}

/** The number to print on a stack, if it means anything. */
export function countShown({ game }: World, { item, count }: Stack): number | undefined {
  if (isWeapon(game, item)) return game.weapons[item].ammunition === undefined ? undefined : count;
  return count > 1 || isAmmunition(game, item) ? count : undefined;
}

/** The likeliest comes first, and dropping last. */
export function actionsFor(world: World, stack: Stack): ItemAction[] {
  const { game, player } = world;
  const { item } = stack;
  const actions: ItemAction[] = wantedAtHand(world) ? [{ verb: 'offer' }] : [];
  if (game.items[item].kind === 'radio' && objectivesWithHelp(world).length > 0) actions.push({ verb: 'call' });
  const isOn = isSwitchedOn(world, item);
  if (isOn !== undefined) actions.push({ verb: isOn ? 'switchOff' : 'switchOn' });
  else if (isWeapon(game, item)) {
    actions.push({ verb: 'equip', refusal: player.weapon === item ? t('carrying.alreadyHeld') : undefined });
  } else if (game.items[item].heals !== undefined) {
    actions.push({ verb: 'use', refusal: player.health >= PLAYER.health ? t('carrying.unhurt') : undefined });
  }
  const hasPartner = player.inventory.some((other) => outcomeOf(world, stack, other) !== undefined);
  if (hasPartner) actions.push({ verb: 'combine' });
  else if (takesSlot(game, item)) actions.push({ verb: 'combine', refusal: whyAlone(world, stack) });
  actions.push({ verb: 'examine' });
  if (takesSlot(game, item)) actions.push({ verb: 'drop' });
  return actions;
}

/** What two stacks would come to, in words. */
export function outcomeOf(world: World, first: Stack, second: Stack): string | undefined {
  if (first === second && first.count < 2) return undefined;
  const combination = combinationOf(world, first.item, second.item);
  if (!combination) return undefined;
  return 'makes' in combination
    ? t('carrying.makes', { item: nameOf(world, combination.makes) })
    : t('carrying.loads', { item: nameOf(world, combination.loads), count: combination.rounds });
}

/** The slot of the weakest medicine that would heal the player fully, or else of the strongest. */
export function slotOfRemedy(world: World): number | undefined {
  const wanted = PLAYER.health - world.player.health;
  const doses = filledSlots(world).map(({ item }) => world.game.items[item].heals ?? 0);
  const enough = doses.filter((dose) => dose >= wanted);
  const best = enough.length > 0 ? Math.min(...enough) : Math.max(0, ...doses);
  return wanted > 0 && best > 0 ? doses.indexOf(best) : undefined;
}

function whyAlone({ game }: World, { item, count }: Stack): string {
  if (!isWeapon(game, item) || game.weapons[item].ammunition === undefined) return t('carrying.noPartner');
  return t(count >= (game.weapons[item].magazine ?? 0) ? 'carrying.fullyLoaded' : 'carrying.noRounds');
}
