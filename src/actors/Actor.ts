import type { Body } from '../depth/Body';

export interface Actor extends Body {
  id: string;
  /** It faces (sin heading, 0, cos heading). */
  heading: number;
  health: number;
  /** Ticks left in its present state, where that state is timed. */
  timer: number;
  /** Metres that a blow has yet to drive it. */
  shoveX: number;
  shoveZ: number;
}

/** Metres above the feet. */
export const EYE_HEIGHT = 1.55;
export const CHEST_HEIGHT = 1.3;
export const WAIST_HEIGHT = 1;

export const isAlive = (actor: Actor): boolean => actor.health > 0;
