import { PLAYER_ID } from '../../actors/Player';
import { hashText } from '../../math/hash';
import type { Game } from '../../world/schema/game';
import type { LevelPlan } from '../../world/schema/level';

const DROWNED = ['drowned-patient', 'drowned-fisherman', 'drowned-matron', 'drowned-bather'];
const NAMED_FOR_THEIR_KIND = ['hunter', 'spitter', 'keeper'];
/** The campaign's heroine has clips for each of these. */
export const WEAPON_MODELS = ['boat-hook', 'handgun', 'shotgun', 'flare-pistol'];
/** Its multiples never repeat, and stay about as far apart as any can. */
export const GOLDEN_SHARE = (Math.sqrt(5) - 1) / 2;

export interface Part {
  model: string;
  /** From 0 to 1, and different for everyone in a level. It sets a gait, a tempo and a place in the beat. */
  quirk: number;
}

function looksOf({ cast }: Game, kind: string): string[] {
  if (Object.hasOwn(cast.enemies, kind)) return cast.enemies[kind];
  return NAMED_FOR_THEIR_KIND.includes(kind) ? [kind] : DROWNED;
}

/** Every model that a game could put on the stage as an actor. */
export const wholeCast = (game: Game): string[] => [
  game.cast.player,
  ...[...Object.keys(game.enemies), ...NAMED_FOR_THEIR_KIND].flatMap((kind) => looksOf(game, kind)),
];

/** By actor's id. An id picks a look; if another has that look already, it takes the next that is least used. */
export function castOf(game: Game, { enemies }: LevelPlan): Map<string, Part> {
  const parts = new Map([[PLAYER_ID, { model: game.cast.player, quirk: 0 }]]);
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
