// What the engine is told of the library's content. It names none of that content itself.
import type { EnemyKind, Weapon } from './combat';
import type { PiecePlan } from './scenery';
import type { Speaker } from './speakers';

/** The fields of a kind of enemy that go with its voice, unless the game gives them. */
export type VoiceTraits = Pick<EnemyKind, 'stride' | 'cryRange' | 'hitSound' | 'chaseMusic'>;

/** A moving picture behind the title or an ending. */
export interface Backdrop {
  /** GLSL that defines `vec3 backdrop(vec2 screen)`, from -1 to 1 each way. It may use ASPECT, SECONDS and `noise`. */
  shader: string;
  /** A loop that is heard with it. */
  ambience: string;
  /** A CSS background for the letters of the title. */
  lettering?: string;
}

export interface StockCast {
  player: { model: string; voice: string };
  /** The models of a kind of enemy that the game has not cast. */
  looksOf(kind: string): readonly string[];
  /** Every character, and every weapon that they have clips for. */
  characters: readonly string[];
  weapons: readonly string[];
}

export interface StockSounds {
  names: ReadonlySet<string>;
  /** These two join end to start, and are the long ones. */
  ambiences: readonly string[];
  music: readonly string[];
  voices: Readonly<Record<string, VoiceTraits>>;
  /** It has every cry, and stands in for any that another voice lacks. */
  fallbackVoice: string;
  /** How the player's own lines sound, where the game does not say. */
  playerSpeaker: Speaker;
  endingMusic: string;
  ofWeapon(weapon: Weapon, model: string): string;
  /** Its sounds are this with "-open" and "-close". */
  ofDoor(model: string | undefined): string;
  /** The kit's floor style or the surface that a piece is walked on as, if it is one that is walked on. */
  floorOf(piece: PiecePlan): string | undefined;
}

export const loopsOf = ({ ambiences, music }: StockSounds): string[] => [...ambiences, ...music];

export interface Stock {
  cast: StockCast;
  sounds: StockSounds;
  backdrops: Readonly<Record<string, Backdrop>>;
  defaultBackdrops: { title: string; ending: string };
  /** By language: captions for its sounds. */
  text: Readonly<Record<string, Record<string, string>>>;
}
