import { isWeapon, type Stack } from '../actors/inventory';
import { TICKS_PER_SECOND } from '../math/time';
import type { Game } from '../schema/game';
import { currentLanguage, say } from '.';

/** As 1:07:09. */
export function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

export const dateOf = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleString(locale(), {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

export const megabytesOf = (bytes: number): string =>
  (bytes / 1e6).toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** A weapon's count is the rounds in it, which are no part of its name. */
export function nameOf(game: Game, { item, count }: Pick<Stack, 'item'> & Partial<Stack>): string {
  const name = say(game.items[item].name);
  return count !== undefined && count > 1 && !isWeapon(game, item) ? `${name} × ${count}` : name;
}

/** A game may call a language anything, and Intl throws at what is not a language tag. */
function locale(): string[] {
  try {
    return Intl.getCanonicalLocales(currentLanguage());
  } catch {
    return [];
  }
}
