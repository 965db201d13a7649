import type { Dice, Signal } from '../../src/audio/dsp/signal';
import type { SoundGroup, SoundIn } from './names';

export interface SoundRecipe {
  /** Of its loudest moment, in decibels below full scale. The whole mix is balanced by these. */
  level: number;
  /** How many different throws of the dice are kept. */
  takes: number;
  /** One channel, or left and right. */
  make(dice: Dice): Signal | Signal[];
}

export type Recipes<Group extends SoundGroup> = Record<SoundIn<Group>, SoundRecipe>;

export const recipe = (level: number, takes: number, make: SoundRecipe['make']): SoundRecipe => ({
  level,
  takes,
  make,
});
