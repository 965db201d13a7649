import type { Dice, Signal } from '../../src/audio/dsp/signal';
import type { SoundGroup, SoundIn } from './names';

export interface Recipe {
  /** Of its loudest moment, in decibels below full scale. The whole mix is balanced by these. */
  level: number;
  /** How many different throws of the dice are kept. */
  takes: number;
  /** One channel, or left and right. */
  make(dice: Dice): Signal | Signal[];
}

export type Recipes<Group extends SoundGroup> = Record<SoundIn<Group>, Recipe>;

export const recipe = (level: number, takes: number, make: Recipe['make']): Recipe => ({ level, takes, make });
