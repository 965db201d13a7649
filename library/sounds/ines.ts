import { lowPass } from '../../src/audio/dsp/filters';
import { driven, mix, pick, type Dice, type Signal } from '../../src/audio/dsp/signal';
import { rustle, thump } from '../../src/audio/dsp/solids';
import { utter, type Throat, type Vowel } from '../../src/audio/dsp/throat';
import { recipe, type Recipes } from './recipe';

const INES: Throat = { size: 0.85, rasp: 0.22, breath: 0.42 };
const SUDDEN = [0, 1, 0.85, 0.55, 0.3, 0.12, 0];

const breath = (dice: Dice, seconds: number, vowels: Vowel[]): Signal =>
  utter(dice, { ...INES, breath: 0.96 }, { seconds, hertz: [260, 320], vowels });

export const PLAYER_SOUNDS: Recipes<'player'> = {
  'ines-hurt': recipe(-19, 4, (dice) => {
    const vowels: Vowel[] = [pick(dice, ['a', 'e']), 'a', 'o'];
    const cry = utter(dice, INES, { seconds: 0.32, hertz: [340, dice(380, 450), 300, 230], vowels, loudness: SUDDEN });
    return mix([cry, 1], [breath(dice, 0.3, ['e', 'i']), 0.2, 0.42]);
  }),
  'ines-gasp': recipe(-23, 3, (dice) => mix([breath(dice, 0.34, ['a', 'a', 'e']), 1], [rustle(dice, 0.4, 2200), 0.5])),
  'ines-struggle': recipe(-24, 5, (dice) => {
    const vowels: Vowel[] = ['m', pick(dice, ['e', 'u', 'a']), 'm'];
    const effort = utter(dice, { ...INES, rasp: 0.4 }, { seconds: 0.26, hertz: [240, dice(270, 340), 230], vowels });
    return mix([effort, 1], [rustle(dice, 0.35, 2200), 0.7]);
  }),
  'ines-death': recipe(-17, 2, (dice) => {
    const cry = utter(
      dice,
      { ...INES, rasp: 0.35, strain: 0.15 },
      { seconds: 1.1, hertz: [420, 600, 540, 380, 220], vowels: ['a', 'a', 'o', 'u'], loudness: SUDDEN },
    );
    return mix([cry, 1], [breath(dice, 1.2, ['a', 'o', 'u']), 0.16, 1.25]);
  }),
  // Driven, so that it has overtones that a small speaker can give.
  heartbeat: recipe(-25, 3, (dice) =>
    lowPass(driven(mix([thump(dice, 50, 0.24), 1], [thump(dice, 64, 0.17), 0.65, 0.23]), 4), 380),
  ),
};
