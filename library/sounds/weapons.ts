import { held, product, struck, through, wander } from '../../src/audio/dsp/curves';
import { band, lowPass } from '../../src/audio/dsp/filters';
import { bubbles, splash, squelch } from '../../src/audio/dsp/liquids';
import { driven, mix, shaped, times, type Dice, type MixLayer, type Signal } from '../../src/audio/dsp/signal';
import {
  burst,
  click,
  rattle,
  rustle,
  scrape,
  strike,
  thump,
  whoosh,
  type ResonantBody,
} from '../../src/audio/dsp/solids';
import { crackle, noise, pink } from '../../src/audio/dsp/sources';
import { recipe, type Recipes } from './recipe';

const GUNMETAL: ResonantBody = { of: 'steel', hertz: 650, rings: 0.03 };

/** The crack, the blast that darkens as it spreads, the blow to the chest, and the roll that follows. */
function report(dice: Dice, hertz: number, seconds: number): Signal {
  const blast = lowPass(noise(dice, seconds), (now) => hertz * (6 + 40 * Math.exp((-now * 16) / seconds)));
  const roll = shaped(pink(dice, seconds * 3), product(struck(0.03, seconds * 3), wander(dice, 25, 0.4, 1)));
  const shot = mix(
    [burst(dice, hertz * 10, hertz * 80, 0.035, 0.0005), 0.8],
    [shaped(blast, struck(0.001, seconds)), 1],
    [thump(dice, hertz, seconds * 0.7), 0.7],
  );
  return mix([driven(shot, 3.5), 1], [band(roll, 90, 1600), 0.32, 0.02]);
}

/** A part drawn along its rails until it stops. */
const racked = (dice: Dice, hertz: number, seconds: number): Signal =>
  mix(
    [scrape(dice, seconds, GUNMETAL), 0.3],
    [click(dice, hertz, 0.08), 1, seconds * 0.85],
    [thump(dice, 170, 0.05), 0.35, seconds * 0.85],
  );

/** Each bounce comes sooner and softer. */
function bouncing(dice: Dice, body: ResonantBody): Signal {
  const flight = dice(0.11, 0.17);
  return mix(
    ...times(5, (bounce): MixLayer => [strike(dice, body), 0.62 ** bounce, flight * 3 * (1 - 0.64 ** bounce)]),
  );
}

const debris = (dice: Dice, seconds: number): Signal =>
  band(shaped(crackle(dice, seconds, 260), struck(0.02, seconds * 1.5)), 1200, 7000);

export const crunch = (dice: Dice, seconds: number): Signal =>
  driven(band(shaped(crackle(dice, seconds, 420), struck(0.004, seconds * 1.6)), 450, 3800), 3);

const wound = (dice: Dice, seconds: number): Signal =>
  mix([thump(dice, 95, seconds), 0.9], [burst(dice, 500, 3200, 0.06), 0.8], [squelch(dice, seconds), 0.75, 0.015]);

const burning = (dice: Dice, seconds: number): Signal =>
  mix(
    [shaped(band(pink(dice, seconds), 500, 5000), wander(dice, 28, 0.35, 1)), 1],
    [band(crackle(dice, seconds, 70), 900, 7000), 0.9],
  );

const breechLoading = (dice: Dice, hertz: number, shells: number[], shut: number): Signal =>
  mix(
    [racked(dice, hertz * 1.3, 0.08), 0.7],
    [rustle(dice, 0.35, 1800), 0.2, 0.12],
    ...shells.flatMap((at): MixLayer[] => [
      [racked(dice, hertz, 0.1), 0.6, at],
      [strike(dice, { of: 'wood', hertz: 420, rings: 0.07 }, 2500), 0.5, at + 0.09],
    ]),
    [racked(dice, hertz * 0.8, 0.05), 1, shut],
  );

export const WEAPONS: Recipes<'weapons'> = {
  handgun: recipe(-12, 4, (dice) => mix([report(dice, 120, 0.3), 1], [click(dice, 1500, 0.08), 0.16, 0.06])),
  'handgun-reload': recipe(-27, 2, (dice) =>
    mix(
      [click(dice, 2100), 0.5],
      [scrape(dice, 0.14, GUNMETAL), 0.3, 0.05],
      [rustle(dice, 0.35, 1800), 0.22, 0.2],
      [racked(dice, 900, 0.12), 1, 0.75],
    ),
  ),
  'handgun-casing': recipe(-37, 4, (dice) => bouncing(dice, { of: 'glass', hertz: dice(3300, 4100), rings: 0.16 })),
  shotgun: recipe(-9, 3, (dice) =>
    mix([report(dice, 68, 0.62), 1], [racked(dice, 800, 0.11), 0.4, 0.45], [racked(dice, 1050, 0.09), 0.45, 0.62]),
  ),
  'shotgun-reload': recipe(-26, 2, (dice) => breechLoading(dice, 800, [0.45, 0.9, 1.35], 1.7)),
  'shotgun-casing': recipe(-35, 3, (dice) => bouncing(dice, { of: 'wood', hertz: 850, rings: 0.06 })),
  'flare-pistol': recipe(-14, 2, (dice) =>
    mix(
      [lowPass(report(dice, 90, 0.22), 2400), 1],
      [strike(dice, { of: 'wood', hertz: 240, rings: 0.2 }, 1200), 0.5],
      [shaped(lowPass(burning(dice, 1.4), through(1.4, 7000, 1500)), struck(0.08, 2)), 0.5, 0.04],
    ),
  ),
  'flare-pistol-reload': recipe(-27, 2, (dice) => breechLoading(dice, 1150, [0.8], 1.35)),
  ignite: recipe(-19, 2, (dice) =>
    mix(
      [shaped(lowPass(pink(dice, 1), through(1, 200, 1800, 700, 300)), struck(0.14, 1.1)), 1],
      [shaped(burning(dice, 1.6), held(1.6, 0.2, 1.2)), 0.5],
    ),
  ),
  'dry-fire': recipe(-29, 3, (dice) =>
    mix([click(dice, 2400, 0.02), 0.3], [click(dice, 1300, 0.07), 1, 0.045], [thump(dice, 220, 0.04), 0.3, 0.045]),
  ),
  cock: recipe(-27, 3, (dice) => mix([racked(dice, 1500, 0.07), 0.6], [racked(dice, 1000, 0.04), 1, 0.12])),
  swing: recipe(-24, 4, (dice) => mix([rustle(dice, 0.25, 2000), 0.2], [whoosh(dice, 0.34, 1000), 1, 0.05])),
  stamp: recipe(-16, 3, (dice) => mix([thump(dice, 65, 0.25), 1], [crunch(dice, 0.2), 0.8], [wound(dice, 0.4), 0.7])),
  bite: recipe(-18, 4, (dice) =>
    mix(
      [crunch(dice, 0.13), 1],
      [wound(dice, 0.3), 0.7],
      [crunch(dice, 0.3), 0.5, 0.2],
      [squelch(dice, 0.4), 0.7, 0.22],
    ),
  ),
  'hit-wall': recipe(-25, 4, (dice) =>
    mix(
      [strike(dice, { of: 'stone', hertz: 520, rings: 0.12 }), 1],
      [burst(dice, 300, 3500, 0.18), 0.7],
      [debris(dice, 0.6), 0.5, 0.04],
    ),
  ),
  'hit-wood': recipe(-22, 4, (dice) =>
    mix([strike(dice, { of: 'wood', hertz: 190, rings: 0.18 }, 4500), 1], [crunch(dice, 0.12), 0.4]),
  ),
  'hit-flesh': recipe(-21, 4, (dice) => wound(dice, 0.24)),
  'hit-iron': recipe(-20, 4, (dice) => strike(dice, { of: 'iron', hertz: 480, rings: 0.9 }, 10_000)),
  'hook-wall': recipe(-20, 3, (dice) =>
    mix(
      [strike(dice, { of: 'steel', hertz: 950, rings: 0.35 }), 0.7],
      [strike(dice, { of: 'wood', hertz: 170, rings: 0.25 }, 2500), 1],
      [debris(dice, 0.4), 0.2, 0.03],
    ),
  ),
  'hook-flesh': recipe(-18, 4, (dice) =>
    mix(
      [wound(dice, 0.36), 1],
      [strike(dice, { of: 'wood', hertz: 170, rings: 0.12 }, 1500), 0.5],
      [crunch(dice, 0.1), 0.4],
    ),
  ),
  'body-fall': recipe(-21, 3, (dice) =>
    mix(
      [thump(dice, 85, 0.18), 0.55],
      [rustle(dice, 0.5, 1200), 0.2],
      [thump(dice, 70, 0.35), 1, 0.2],
      [burst(dice, 180, 1400, 0.22, 0.005), 0.8, 0.2],
      [squelch(dice, 0.25), 0.35, 0.21],
      [rattle(dice, 0.2, 12, { of: 'wood', hertz: 160, rings: 0.08 }), 0.4, 0.32],
    ),
  ),
  spit: recipe(-22, 3, (dice) =>
    mix(
      [splash(dice, 0.3), 1],
      [squelch(dice, 0.2), 0.7],
      [shaped(bubbles(dice, 0.9, 260, 2200, 7000), held(0.9, 0.1, 0.7)), 0.3, 0.1],
    ),
  ),
};
