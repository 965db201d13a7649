// What is to be heard, as plain data.
import type { Vec3 } from '../math/vector';
import type { Speaker } from '../schema/speakers';

/** The camera. */
export interface Listener {
  eye: Vec3;
  forward: Vec3;
}

/** Each from 0 to 1. */
export interface Volumes {
  master: number;
  effects: number;
  music: number;
}

export type HeardSide = 'left' | 'right' | 'ahead' | 'behind';
export type MenuSound = 'move' | 'confirm' | 'cancel' | 'refuse' | 'page' | 'save';
/** `quiet` is for a screen with no sound of its own, such as the editor. */
export type ScreenName = 'title' | 'death' | 'quiet' | { ending: string };

/** Only `world` rings in the room. `near` is for menus, the weather, and what is in the player's head. */
export type Bus = 'world' | 'near' | 'music';

/** A sound to play once. */
export interface Cue {
  name: string;
  bus?: Bus;
  position?: Vec3;
  /** Metres at which it can no longer be heard. */
  range?: number;
  gain?: number;
  /** Playing speed, and so pitch. */
  rate?: number;
  /** Seconds from now. */
  delay?: number;
  /** Whose throat it comes from. It cuts short that throat's last cry. */
  speaker?: string;
}

/** A sound that loops for as long as it is asked for. */
export interface Loop extends Cue {
  /** Tells it from other loops of the same sound. */
  key?: string;
  /** Seconds that it takes to come and to go. */
  fade?: number;
  /** From -1, left, to 1, right, for one that has no position. */
  pan?: number;
}

/** How a speaker sounds, with nothing left out. */
export type Timbre = { [Key in keyof Omit<Speaker, 'who' | 'pace' | 'volume'>]-?: number };

/** A line's sound: its `file` if it has a good one, or else a murmur in the shape of its text. */
export interface Speech {
  /** In the language on show. */
  text: string;
  seconds: number;
  pace?: number;
  radio: boolean;
  timbre: Timbre;
  file?: string;
}

/** A line that is being said. Its name tells it from other lines. */
export interface Line extends Cue {
  speech: Speech;
  /** Seconds of the world's time since it began. */
  elapsed: number;
}

/** How a sound reaches the listener. */
export interface Placing {
  gain: number;
  pan: number;
  /** From 0, clear, to 1, through a wall. */
  muffle: number;
  /** How much of it goes into the room's reverberation. */
  wet: number;
  side?: HeardSide;
}

export type Placed<Sound extends Cue> = Sound & Placing;
