import type { Weapon } from '../schema/combat';
import type { Game } from '../schema/game';
import { isWeapon } from './inventory';

export type Burn = NonNullable<Weapon['burn']>;

/** A save may name a weapon that its game has since lost. */
export const weaponNamed = (game: Game, name: string | null): Weapon | undefined =>
  name !== null && isWeapon(game, name) ? game.weapons[name] : undefined;

export const burnOf = (game: Game, weapon: string | null): Burn | undefined => weaponNamed(game, weapon)?.burn;
