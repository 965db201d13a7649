import type { Game } from '../../schema/game';
import type { Save } from '../../schema/save';

/** A game's own save is known by this many kinds of item, if the game has them all. */
const TELLING_ITEMS = 3;

/** By the game's id. A save with none, as all were in version 1, is known by its title or else by what it names. */
export function isSaveOf(game: Game, { game: title, gameId, state }: Save): boolean {
  if (gameId !== undefined && game.id !== undefined) return gameId === game.id;
  if (title === game.title) return true;
  if (gameId !== undefined) return false;
  const items = [...new Set([...state.player.inventory, ...state.trunk].map(({ item }) => item))];
  const known = items.filter((item) => Object.hasOwn(game.items, item)).length;
  const hasBeenAtTheStart = [state, ...state.elsewhere].some(({ level }) => level === game.start.level);
  return hasBeenAtTheStart ? 2 * known >= items.length : known === items.length && known >= TELLING_ITEMS;
}
