// What a game has chosen, or else what the library chooses for it.
import type { Game } from './game';
import type { Backdrop } from './Stock';

export const playerModelOf = ({ cast, stock }: Game): string => cast.player ?? stock.cast.player.model;

export const looksOf = ({ cast, stock }: Game, kind: string): readonly string[] =>
  Object.hasOwn(cast.enemies, kind) ? cast.enemies[kind] : stock.cast.looksOf(kind);

export const titleBackdropOf = ({ backdrop, stock }: Game): Backdrop =>
  stock.backdrops[backdrop ?? stock.defaultBackdrops.title];

export const endingBackdropOf = ({ endings, stock }: Game, ending: string): Backdrop =>
  stock.backdrops[endings[ending]?.backdrop ?? stock.defaultBackdrops.ending];

export const endingMusicOf = ({ endings, stock }: Game, ending: string): string =>
  endings[ending]?.music ?? stock.sounds.endingMusic;
