import { held, product, through, wander } from '../../src/audio/dsp/curves';
import { lowPass, ring } from '../../src/audio/dsp/filters';
import { bubble, bubbles, slosh } from '../../src/audio/dsp/liquids';
import { driven, mix, shaped, times, type Dice, type MixLayer, type Signal } from '../../src/audio/dsp/signal';
import {
  burst,
  click,
  creak,
  modesOf,
  rattle,
  rustle,
  scrape,
  strike,
  thump,
  whoosh,
  type ResonantBody,
} from '../../src/audio/dsp/solids';
import { pulses, saw } from '../../src/audio/dsp/sources';
import { PARTS } from './parts';
import { recipe, type Recipes } from './recipe';
import { crunch } from './weapons';

export const OAK_DOOR: ResonantBody = { of: 'wood', hertz: 110, rings: 0.38 };
const IRON_DOOR: ResonantBody = { of: 'iron', hertz: 150, rings: 2 };
const HINGE: ResonantBody = { of: 'wood', hertz: 420, rings: 0.06 };
const RUSTY_HINGE: ResonantBody = { of: 'iron', hertz: 260, rings: 0.3 };
const IRONWORK: ResonantBody = { of: 'iron', hertz: 210, rings: 0.3 };

export const latch = (dice: Dice): Signal =>
  mix([click(dice, 1300), 0.6], [click(dice, 800, 0.1), 1, dice(0.06, 0.09)], [strike(dice, OAK_DOOR, 900), 0.3, 0.08]);

const ratchet = (dice: Dice, seconds: number, perSecond: number): Signal =>
  ring(pulses(dice, seconds, perSecond, 0.15), modesOf(dice, { of: 'steel', hertz: 700, rings: 0.06 }));

export const paper = (dice: Dice, seconds: number): Signal =>
  mix(
    [rustle(dice, seconds, 4200), 1],
    [whoosh(dice, seconds, 1400), 0.3],
    [burst(dice, 500, 4000, 0.04), 0.5, seconds * 0.8],
  );

/** The door, the starter, and an engine that catches and draws away. */
function car(dice: Dice): Signal {
  const running = 2.6;
  const firing = product(through(running, 14, 62, 34, 48, 66, 72), wander(dice, 12, 0.95, 1.05));
  const engine = ring(pulses(dice, running, firing, 0.12), modesOf(dice, { of: 'wood', hertz: 135, rings: 0.06 }));
  const compression = (now: number): number => Math.sin(now * 40);
  const starter = shaped(
    saw(0.75, (now) => 170 + 35 * compression(now)),
    product(held(0.75, 0.04, 0.1), (now) => 1 - 0.6 * compression(now)),
  );
  return mix(
    [thump(dice, 80, 0.3), 0.7],
    [strike(dice, { of: 'iron', hertz: 130, rings: 0.2 }, 2000), 0.7],
    [latch(dice), 0.3],
    [ring(starter, modesOf(dice, { of: 'iron', hertz: 300, rings: 0.02 })), 0.35, 0.45],
    [shaped(lowPass(driven(engine, 3), through(running, 2000, 1800, 500)), held(running, 0.1, 1.5)), 0.55, 1.05],
  );
}

export const THINGS: Recipes<'things'> = {
  ...PARTS,
  'door-open': recipe(-23, 4, (dice) =>
    mix([latch(dice), 1], [creak(dice, dice(0.7, 1), HINGE, [28, 90, dice(150, 330), 210, 50]), 0.6, 0.17]),
  ),
  'door-close': recipe(-21, 3, (dice) =>
    mix(
      [whoosh(dice, 0.2, 350), 0.15],
      [strike(dice, OAK_DOOR, 1300), 1, 0.14],
      [thump(dice, 62, 0.3), 0.35, 0.14],
      [latch(dice), 0.4, 0.12],
    ),
  ),
  'iron-door-open': recipe(-21, 2, (dice) =>
    mix(
      [scrape(dice, 0.25, IRONWORK), 0.5],
      [strike(dice, IRONWORK, 4000), 1, 0.22],
      [creak(dice, 1.1, RUSTY_HINGE, [40, 130, 420, 380, 90]), 0.8, 0.3],
    ),
  ),
  'iron-door-close': recipe(-18, 2, (dice) =>
    mix([strike(dice, IRON_DOOR, 3500), 1], [thump(dice, 50, 0.5), 0.35], [strike(dice, IRONWORK, 5000), 0.45, 0.22]),
  ),
  locked: recipe(-23, 3, (dice) =>
    mix(
      ...[0, 0.2, 0.33].flatMap((at): MixLayer[] => [
        [latch(dice), dice(0.6, 1), at],
        [strike(dice, { ...OAK_DOOR, rings: 0.16 }, 1100), 0.6, at + 0.05],
      ]),
    ),
  ),
  unlock: recipe(-24, 2, (dice) =>
    mix(
      [rattle(dice, 0.2, 22, { of: 'glass', hertz: 3000, rings: 0.12 }), 0.25],
      [ratchet(dice, 0.16, 40), 0.35, 0.18],
      [scrape(dice, 0.18, { of: 'steel', hertz: 500, rings: 0.04 }), 0.3, 0.4],
      [click(dice, 520, 0.16), 1, 0.56],
      [strike(dice, OAK_DOOR, 900), 0.5, 0.56],
    ),
  ),
  car: recipe(-20, 1, car),
  'crate-break': recipe(-17, 3, (dice) =>
    mix(
      [strike(dice, { of: 'wood', hertz: 105, rings: 0.25 }, 4000), 1],
      [crunch(dice, 0.35), 0.8],
      [rattle(dice, 0.75, 16, { of: 'wood', hertz: 260, rings: 0.12 }), 0.7, 0.1],
    ),
  ),
  lever: recipe(-21, 2, (dice) =>
    mix(
      [ratchet(dice, 0.3, 22), 0.5],
      [scrape(dice, 0.3, IRONWORK), 0.25],
      [strike(dice, IRONWORK, 4000), 1, 0.32],
      [thump(dice, 75, 0.25), 0.7, 0.32],
    ),
  ),
  valve: recipe(-20, 2, (dice) =>
    mix(
      ...times(3, (turn): MixLayer => [
        creak(dice, 0.55, RUSTY_HINGE, [50, 240 + 90 * turn, 480, 110]),
        0.7,
        turn * 0.62,
      ]),
      [ratchet(dice, 1.8, 9), 0.35],
      [strike(dice, IRON_DOOR, 900), 1, 1.85],
      [shaped(bubbles(dice, 1.4, 35, 90, 500), held(1.4, 0.3, 0.8)), 0.5, 1.8],
    ),
  ),
  trunk: recipe(-24, 2, (dice) =>
    mix(
      [click(dice, 1100, 0.1), 0.8],
      [click(dice, 1250, 0.1), 0.7, 0.13],
      [creak(dice, 0.55, { ...HINGE, hertz: 260 }, [25, 70, 140, 60]), 0.55, 0.25],
      [strike(dice, { of: 'wood', hertz: 120, rings: 0.25 }, 1200), 1, 0.8],
    ),
  ),
  take: recipe(-28, 3, (dice) =>
    mix(
      [strike(dice, { of: 'wood', hertz: 480, rings: 0.06 }, 3500), 0.6],
      [rustle(dice, 0.38, 2000), 1, 0.04],
      [click(dice, 2200, 0.12), 0.4, 0.26],
    ),
  ),
  drop: recipe(-28, 3, (dice) =>
    mix([thump(dice, 110, 0.1), 1], [rattle(dice, 0.2, 14, { of: 'wood', hertz: 380, rings: 0.07 }), 0.8]),
  ),
  paper: recipe(-29, 4, (dice) => paper(dice, dice(0.4, 0.55))),
  medicine: recipe(-26, 2, (dice) =>
    mix(
      [creak(dice, 0.13, { of: 'glass', hertz: 1300, rings: 0.02 }, [300, 700]), 0.3],
      [strike(dice, { of: 'glass', hertz: 520, rings: 0.08 }, 1500), 1, 0.14],
      ...times(3, (gulp): MixLayer => [
        mix([bubble(dice, 210 + 35 * gulp), 1], [slosh(dice, 0.2), 0.5]),
        0.6,
        0.45 + gulp * 0.24,
      ]),
    ),
  ),
  combine: recipe(-27, 2, (dice) =>
    mix(
      [rattle(dice, 0.16, 14, { of: 'glass', hertz: 1900, rings: 0.3 }), 0.8],
      [shaped(bubbles(dice, 0.5, 80, 600, 2200), held(0.5, 0.1, 0.25)), 0.7, 0.15],
      [click(dice, 1500), 0.6, 0.68],
    ),
  ),
  switch: recipe(-32, 3, (dice) =>
    mix([strike(dice, { of: 'wood', hertz: 900, rings: 0.03 }), 0.5], [click(dice, 1700, 0.03), 1, 0.035]),
  ),
};
