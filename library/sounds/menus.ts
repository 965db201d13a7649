// Menus sound of the house: wood, paper, and the first notes of the lullaby.
import { reverberant } from '../../src/audio/dsp/reverb';
import { mix, type Dice, type MixLayer, type Signal } from '../../src/audio/dsp/signal';
import { click, scrape, strike, thump } from '../../src/audio/dsp/solids';
import { musicBox, piano } from '../music/instruments';
import { hertzOf } from '../music/notation';
import { recipe, type Recipes } from './recipe';
import { paper } from './things';

const tap = (dice: Dice, hertz: number): Signal => strike(dice, { of: 'wood', hertz, rings: 0.07 }, 3000);
const key = (dice: Dice, note: string, seconds: number): Signal => piano(dice, hertzOf(note), seconds);

export const MENUS: Recipes<'menus'> = {
  'menu-move': recipe(-35, 4, (dice) => mix([tap(dice, 520), 1], [click(dice, 2400, 0.02), 0.2])),
  'menu-confirm': recipe(-27, 2, (dice) =>
    reverberant(mix([tap(dice, 330), 1], [key(dice, 'D3', 0.25), 0.6], [key(dice, 'A3', 0.25), 0.5, 0.01]), 0.9, 0.3),
  ),
  'menu-cancel': recipe(-31, 2, (dice) => mix([tap(dice, 380), 0.7], [tap(dice, 240), 1, 0.07])),
  'menu-refuse': recipe(-27, 2, (dice) =>
    mix(
      [thump(dice, 100, 0.12), 1],
      [key(dice, 'D2', 0.12), 0.7],
      [key(dice, 'Eb2', 0.12), 0.7],
      [tap(dice, 190), 0.6, 0.11],
    ),
  ),
  'menu-page': recipe(-31, 4, (dice) => paper(dice, 0.3)),
  'menu-save': recipe(-25, 1, (dice) =>
    reverberant(
      mix(
        [scrape(dice, 0.5, { of: 'wood', hertz: 700, rings: 0.01 }), 0.35],
        ...['A5', 'F5', 'E5', 'F5', 'D5'].map((note, index): MixLayer => [
          musicBox(dice, hertzOf(note), 1),
          1,
          0.35 + index * 0.19,
        ]),
      ),
      1.6,
      0.3,
    ),
  ),
};
