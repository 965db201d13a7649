import { PLAYER_ID } from '../actors/Player';
import { hashText } from '../math/hash';
import type { Game } from '../schema/game';
import type { LevelPlan } from '../schema/level';
import { looksOf, playerModelOf } from '../schema/stockChoices';

/** Its multiples never repeat, and stay about as far apart as any can. */
export const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

export interface CastPart {
  model: string;
  /** From 0 to 1, and different for everyone in a level. It sets a gait, a tempo and a place in the beat. */
  quirk: number;
}

/** Every model that a game could put on the stage as an actor. */
export const wholeCast = (game: Game): string[] => [
  playerModelOf(game),
  ...Object.keys(game.enemies).flatMap((kind) => looksOf(game, kind)),
  ...game.stock.cast.characters,
];

/** By actor's id. An id picks a look; if another has that look already, it takes the next that is least used. */
export function castOf(game: Game, { enemies }: LevelPlan): Map<string, CastPart> {
  const parts = new Map([[PLAYER_ID, { model: playerModelOf(game), quirk: 0 }]]);
  const uses = new Map<string, number>();
  const usesOf = (look: string): number => uses.get(look) ?? 0;
  enemies.forEach(({ id, kind }, index) => {
    const looks = looksOf(game, kind);
    const first = parseInt(hashText(id).slice(0, 6), 16) % looks.length;
    const model = [...looks.slice(first), ...looks].reduce((best, look) => (usesOf(look) < usesOf(best) ? look : best));
    uses.set(model, usesOf(model) + 1);
    parts.set(id, { model, quirk: ((index + 1) * GOLDEN_SHARE) % 1 });
  });
  return parts;
}
