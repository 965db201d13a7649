import { held, product, struck, through, wander } from '../../src/audio/dsp/curves';
import { band, lowPass, ring } from '../../src/audio/dsp/filters';
import { bubbles, drip, slosh, splash } from '../../src/audio/dsp/liquids';
import { distant, reverberant } from '../../src/audio/dsp/reverb';
import { driven, mix, pick, shaped, times, type Dice, type MixLayer, type Signal } from '../../src/audio/dsp/signal';
import { burst, creak, modesOf, rattle, scrape, strike, thump } from '../../src/audio/dsp/solids';
import { crackle, pink, pulses, saw } from '../../src/audio/dsp/sources';
import { utter, type Vowel } from '../../src/audio/dsp/throat';
import { PITCHED } from './pitched';
import { recipe, type Recipes } from './recipe';
import { latch, OAK_DOOR } from './things';
import { crunch } from './weapons';

/** Two gongs and a clapper between them, in the double ring of a British exchange. */
function telephone(dice: Dice): Signal {
  const [ringing, clapsPerSecond] = [0.4, 21];
  const gongs = [1020, 1290].map((hertz) => modesOf(dice, { of: 'glass', hertz, rings: 1.3 }));
  const clapped = (at: number): MixLayer[] =>
    gongs.map((modes, gong) => [
      ring(pulses(dice, ringing, clapsPerSecond, 0.04), modes),
      1,
      at + gong / clapsPerSecond / 2,
    ]);
  const casing = (at: number): MixLayer => [band(pulses(dice, ringing, 2 * clapsPerSecond, 0.1), 500, 5000), 0.35, at];
  return mix(...[0, 0.6].flatMap((at) => [...clapped(at), casing(at)]));
}

function thunder(dice: Dice): Signal {
  const seconds = 7;
  const rolling = product(
    struck(0.25, seconds * 1.4),
    wander(dice, 3.5, 0.2, 1),
    wander(dice, 17, 0.5, 1),
    held(seconds, 0.01, 2),
  );
  const tearing = shaped(crackle(dice, 1.6, 700), product(struck(0.02, 1.8), wander(dice, 18, 0.1, 1)));
  return mix(
    [driven(shaped(lowPass(pink(dice, seconds), through(seconds, 900, 330, 220, 130)), rolling), 2), 1, 0.08],
    [reverberant(band(tearing, 200, 3200), 1.5, 0.4), 0.8],
  );
}

/** A diaphone: a long note, and the grunt as its air runs out. */
function foghorn(dice: Dice): Signal {
  const seconds = 3.6;
  const pitch = through(seconds, 90, 110, 110, 110, 110, 110, 110, 109, 108, 74, 69, 55);
  const reeds = mix(
    [saw(seconds, product(pitch, wander(dice, 6, 0.997, 1.003))), 1],
    [saw(seconds, (now) => pitch(now) * 1.006), 0.5],
  );
  return distant(shaped(lowPass(driven(reeds, 2), 520, 2), held(seconds, 0.25, 0.35)), 4, 1300);
}

function whisper(dice: Dice): Signal {
  let at = 0;
  const syllables = times(9, (): MixLayer[] => {
    const vowels = times(2, () => pick<Vowel>(dice, ['a', 'e', 'i', 'o', 'u']));
    const seconds = dice(0.14, 0.34);
    const start = at;
    at += seconds + dice(0.02, 0.16);
    return [
      [
        pick(dice, [
          burst(dice, 4200, 8500, 0.2, 0.06),
          burst(dice, 2000, 4200, 0.2, 0.05),
          burst(dice, 1500, 5000, 0.03),
        ]),
        dice(0.1, 0.5),
        start,
      ],
      [
        utter(dice, { size: 0.85, rasp: 0, breath: 1 }, { seconds, hertz: [200, 200], vowels }),
        dice(0.5, 1),
        start + 0.07,
      ],
    ];
  });
  return reverberant(mix(...syllables.flat()), 1.2, 0.3);
}

const slam = (dice: Dice): Signal =>
  mix(
    [
      driven(
        mix(
          [strike(dice, { ...OAK_DOOR, rings: 0.55 }, 3500), 1],
          [burst(dice, 200, 2500, 0.3), 0.6],
          [thump(dice, 52, 0.5), 0.45],
        ),
        2.5,
      ),
      1,
    ],
    [latch(dice), 0.35],
    [rattle(dice, 0.4, 30, { of: 'glass', hertz: 1500, rings: 0.06 }), 0.1, 0.05],
  );

export const SCARES: Recipes<'scares'> = {
  ...PITCHED,
  knocking: recipe(-18, 3, (dice) => {
    const gap = dice(0.36, 0.5);
    const knock = (): Signal =>
      mix([strike(dice, { ...OAK_DOOR, hertz: 150, rings: 0.3 }, 2600), 1], [thump(dice, 80, 0.16), 0.3]);
    return mix(...times(3, (index): MixLayer => [knock(), 0.75 + index * 0.12, index * gap + dice(0, 0.03)]));
  }),
  glass: recipe(-16, 2, (dice) =>
    mix(
      [burst(dice, 700, 9000, 0.6), 1],
      [strike(dice, { of: 'iron', hertz: 260, rings: 0.4 }, 5000), 0.9],
      [rattle(dice, 0.35, 160, { of: 'glass', hertz: 1500, rings: 0.25 }), 0.9],
      [rattle(dice, 1.2, 55, { of: 'glass', hertz: 2600, rings: 0.15 }), 0.6, 0.35],
    ),
  ),
  telephone: recipe(-19, 1, telephone),
  scream: recipe(-21, 2, (dice) => {
    const cry = utter(
      dice,
      { size: 0.76, rasp: 0.5, breath: 0.25, strain: 1 },
      { seconds: 1.9, hertz: [520, 900, 960, 930, 870, 760, 430], vowels: ['e', 'a', 'a', 'a', 'o'] },
    );
    return distant(cry, 2.6, 3600);
  }),
  creak: recipe(-25, 4, (dice) =>
    creak(dice, dice(1.2, 2), { of: 'wood', hertz: dice(150, 260), rings: 0.09 }, [14, 45, dice(70, 160), 60, 18]),
  ),
  slam: recipe(-13, 2, slam),
  battering: recipe(-14, 2, (dice) =>
    mix(
      ...times(3, (blow): MixLayer => [
        mix([slam(dice), 1], [crunch(dice, 0.3), 0.2 * blow]),
        0.6 + 0.2 * blow,
        blow * dice(0.74, 0.8),
      ]),
    ),
  ),
  splash: recipe(-17, 2, (dice) =>
    mix(
      [splash(dice, 1.5), 1],
      [thump(dice, 70, 0.35), 0.5],
      [slosh(dice, 1.3), 0.35, 0.7],
      [bubbles(dice, 1.4, 14, 150, 600), 0.2, 0.5],
    ),
  ),
  thunder: recipe(-16, 2, thunder),
  wheels: recipe(-25, 2, (dice) => {
    const [turns, seconds] = [6, 4];
    const squeak = (): Signal =>
      creak(dice, dice(0.22, 0.3), { of: 'steel', hertz: 1200, rings: 0.03 }, [800, 1250, 1050]);
    return mix(
      ...times(turns, (turn): MixLayer => [squeak(), dice(0.6, 1), turn * (0.5 + turn * 0.035)]),
      [scrape(dice, seconds, { of: 'wood', hertz: 110, rings: 0.08 }), 0.35],
      [rattle(dice, seconds, 5, { of: 'steel', hertz: 800, rings: 0.1 }), 0.25],
    );
  }),
  foghorn: recipe(-20, 1, foghorn),
  drip: recipe(-33, 6, (dice) => mix([drip(dice), 1], [drip(dice), 0.2, dice(0.09, 0.16)])),
  whisper: recipe(-27, 3, whisper),
  pipes: recipe(-24, 3, (dice) => {
    const pipe = { of: 'iron', hertz: dice(120, 190), rings: 0.7 } as const;
    const hammering = times(5, (index): MixLayer => [
      strike(dice, pipe, 1400),
      0.78 ** index,
      1.3 * (1 - 0.7 ** index),
    ]);
    return distant(mix(...hammering, [creak(dice, 1.6, pipe, [45, 80, 72, 38]), 0.4, 0.9]), 1.5);
  }),
};
