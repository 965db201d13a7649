import { CHEST_HEIGHT } from '../../actors/Actor';
import type { Enemy } from '../../actors/Enemy';
import { hashText } from '../../math/hash';
import { raised } from '../../math/vector';
import type { Game } from '../../schema/game';
import { hasSound, type Cry, type PlayerCry } from '../../schema/soundNames';
import type { VoiceTraits } from '../../schema/Stock';
import type { Cue } from '../cues';

/** Each one's pitch is its own, within this share of its kind's. */
const INDIVIDUALITY = 0.09;
/** Metres. Cries carry further than mutters and steps. */
const RANGE = { quiet: 32, loud: 45 };

const voiceOf = ({ enemies }: Game, kind: string): string => enemies[kind].voice ?? kind;

/** The game's own value, or else the one that goes with the kind's voice. */
export const traitOf = <Trait extends keyof VoiceTraits>(game: Game, kind: string, trait: Trait): VoiceTraits[Trait] =>
  game.enemies[kind][trait] ?? game.stock.sounds.voices[voiceOf(game, kind)]?.[trait];

/** A voice may have a sound for each cry, or one for them all. */
export function cryName(game: Game, kind: string, cry: Cry): string {
  const voice = voiceOf(game, kind);
  if (hasSound(game, `${voice}-${cry}`)) return `${voice}-${cry}`;
  const hasOneForAll = cry !== 'step' && game.enemies[kind].voice && hasSound(game, voice);
  return hasOneForAll ? voice : `${game.stock.sounds.fallbackVoice}-${cry}`;
}

/** As an enemy's, but what the voice lacks is not heard: another's would be of the wrong person. */
export function playerCryName(game: Game, cry: PlayerCry, guise?: { voice?: string }): string | undefined {
  const voice = guise?.voice ?? game.cast.voice ?? game.stock.cast.player.voice;
  return [`${voice}-${cry}`, voice].find((name) => hasSound(game, name));
}

export function cryOf(game: Game, enemy: Enemy, cry: Cry): Cue {
  const luck = parseInt(hashText(enemy.id).slice(0, 2), 16) / 0xff;
  const isQuiet = cry === 'idle' || cry === 'step';
  return {
    name: cryName(game, enemy.kind, cry),
    position: raised(enemy.position, CHEST_HEIGHT),
    range: traitOf(game, enemy.kind, 'cryRange') ?? (isQuiet ? RANGE.quiet : RANGE.loud),
    rate: 1 + INDIVIDUALITY * (2 * luck - 1),
    speaker: cry === 'step' ? undefined : enemy.id,
  };
}
