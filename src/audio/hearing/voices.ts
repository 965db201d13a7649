import { CHEST_HEIGHT } from '../../actors/Actor';
import type { Enemy } from '../../actors/Enemy';
import { hashText } from '../../math/hash';
import { raised } from '../../math/vector';
import type { Game } from '../../world/schema/game';
import { hasSound, type Cry } from '../../world/schema/soundNames';
import type { Cue } from '../cues';

/** Each one's pitch is its own, within this share of its kind's. */
const INDIVIDUALITY = 0.09;
/** Metres. Cries carry further than mutters and steps, and the Keeper furthest of all. */
const RANGE = { quiet: 32, loud: 45, keeper: 55 };

export const voiceOf = ({ enemies }: Game, kind: string): string => enemies[kind].voice ?? kind;

/** A voice may have a sound for each cry, or one for them all. What it lacks is the drowned's. */
export function cryName(game: Game, kind: string, cry: Cry): string {
  const voice = voiceOf(game, kind);
  if (hasSound(game.sounds, `${voice}-${cry}`)) return `${voice}-${cry}`;
  return cry !== 'step' && game.enemies[kind].voice && hasSound(game.sounds, voice) ? voice : `drowned-${cry}`;
}

export const isKeeper = (game: Game, { kind }: Enemy): boolean => voiceOf(game, kind) === 'keeper';

export function cryOf(game: Game, enemy: Enemy, cry: Cry): Cue {
  const luck = parseInt(hashText(enemy.id).slice(0, 2), 16) / 0xff;
  const isQuiet = cry === 'idle' || cry === 'step';
  return {
    name: cryName(game, enemy.kind, cry),
    position: raised(enemy.position, CHEST_HEIGHT),
    range: isKeeper(game, enemy) ? RANGE.keeper : isQuiet ? RANGE.quiet : RANGE.loud,
    rate: 1 + INDIVIDUALITY * (2 * luck - 1),
    speaker: cry === 'step' ? undefined : enemy.id,
  };
}
