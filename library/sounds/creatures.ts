// Each kind has a register of its own, and every wind-up rises, so that a player learns them in the dark.
import { held, through } from '../../src/audio/dsp/curves';
import { lowPass, ring } from '../../src/audio/dsp/filters';
import { bubbles, splash, squelch } from '../../src/audio/dsp/liquids';
import { mix, pick, shaped, times, type Dice, type MixLayer, type Signal } from '../../src/audio/dsp/signal';
import { burst, click, creak, modesOf, rattle, scrape, strike, thump, whoosh } from '../../src/audio/dsp/solids';
import { pulses } from '../../src/audio/dsp/sources';
import { utter, type Throat, type Utterance, type Vowel } from '../../src/audio/dsp/throat';
import type { Cry } from '../../src/schema/soundNames';
import type { VoiceName } from './names';
import { recipe, type SoundRecipe, type Recipes } from './recipe';

interface Creature {
  throat: Throat;
  /** Its pitch at rest. */
  hertz: number;
  /** Its cries' lengths, beside those of the drowned. */
  drawl: number;
  /** Decibels above them. */
  louder: number;
  /** What else is heard when it cries. */
  adorn(dice: Dice, voice: Signal, seconds: number): Signal;
  step(dice: Dice): Signal;
}

const clicking = (dice: Dice, seconds: number, from: number, to: number): Signal =>
  ring(
    shaped(pulses(dice, seconds, through(seconds, from, to, from), 0.25), held(seconds, 0.05, seconds / 2)),
    modesOf(dice, { of: 'wood', hertz: 900, rings: 0.025 }),
  );

const chain = (dice: Dice, seconds: number): Signal =>
  rattle(dice, seconds, 35, { of: 'steel', hertz: 1500, rings: 0.1 });

const CREATURES: Record<VoiceName, Creature> = {
  drowned: {
    throat: { size: 1.12, rasp: 0.6, breath: 0.25, gurgle: 0.7, strain: 0.2 },
    hertz: 88,
    drawl: 1,
    louder: 0,
    adorn: (dice, voice, seconds) => mix([voice, 1], [squelch(dice, seconds / 3), 0.2, seconds * 0.6]),
    step: (dice) =>
      mix(
        [thump(dice, 70, 0.16), 1],
        [squelch(dice, 0.22), 0.7],
        [scrape(dice, 0.4, { of: 'stone', hertz: 240, rings: 0.02 }), 0.3, 0.2],
      ),
  },
  crawler: {
    throat: { size: 0.8, rasp: 0.8, breath: 0.62, gurgle: 0.35, strain: 0.15 },
    hertz: 210,
    drawl: 0.8,
    louder: -2,
    adorn: (dice, voice, seconds) => mix([voice, 1], [clicking(dice, seconds, 9, 22), 0.4]),
    step: (dice) =>
      mix(
        [burst(dice, 400, 3000, 0.07), 1],
        [rattle(dice, 0.12, 40, { of: 'stone', hertz: 2100, rings: 0.015 }), 0.4, 0.03],
        [scrape(dice, 0.5, { of: 'stone', hertz: 180, rings: 0.02 }), 0.55, 0.12],
      ),
  },
  hunter: {
    throat: { size: 0.72, rasp: 0.75, breath: 0.2, strain: 0.8 },
    hertz: 330,
    drawl: 0.65,
    louder: 1,
    adorn: (dice, voice, seconds) => {
      const chest: Throat = { size: 1.3, rasp: 1, breath: 0.2, strain: 0.4 };
      const snarl = utter(dice, chest, { seconds, hertz: [48, 70, 44], vowels: ['o', 'a'] });
      return mix([voice, 1], [snarl, 0.7], [clicking(dice, seconds * 1.2, 16, 42), 0.55]);
    },
    step: (dice) =>
      mix(
        [thump(dice, 110, 0.07), 0.7],
        ...times(3, (claw): MixLayer => [click(dice, 1900, 0.02), dice(0.5, 1), claw * dice(0.014, 0.026)]),
      ),
  },
  spitter: {
    throat: { size: 1.35, rasp: 1, breath: 0.3, gurgle: 1, strain: 0.35 },
    hertz: 52,
    drawl: 0.9,
    louder: 0,
    adorn: (dice, voice, seconds) =>
      mix(
        [voice, 1],
        [shaped(bubbles(dice, seconds, 40, 110, 520), held(seconds, 0.1, 0.2)), 0.7],
        [squelch(dice, seconds), 0.5],
      ),
    step: (dice) => mix([thump(dice, 60, 0.2), 1], [splash(dice, 0.3), 0.4], [bubbles(dice, 0.3, 20, 130, 350), 0.4]),
  },
  keeper: {
    throat: { size: 1.5, rasp: 0.55, breath: 0.3, gurgle: 0.3, strain: 0.5 },
    hertz: 56,
    drawl: 1.35,
    louder: 3,
    // He is heard through a brass helmet, whose valve lets go after every breath.
    adorn: (dice, voice, seconds) =>
      mix(
        [lowPass(voice, 1100), 0.8],
        [ring(voice, modesOf(dice, { of: 'iron', hertz: 165, rings: 0.5 })), 0.9],
        [burst(dice, 1800, 5000, 0.9, 0.08), 0.22, seconds * 0.85],
        [bubbles(dice, 0.5, 40, 160, 700), 0.25, seconds * 0.9],
      ),
    step: (dice) =>
      mix(
        [thump(dice, 48, 0.55), 0.6],
        [strike(dice, { of: 'iron', hertz: 135, rings: 0.8 }, 2600), 1],
        [chain(dice, 0.35), 0.22, 0.06],
        [creak(dice, 0.35, { of: 'wood', hertz: 300, rings: 0.03 }, [30, 70, 40]), 0.12, 0.3],
      ),
  },
};

const MOANS: Vowel[][] = [
  ['m', 'u', 'o', 'u'],
  ['u', 'a', 'o', 'm'],
  ['m', 'a', 'm', 'a', 'u'],
  ['o', 'e', 'u'],
];

/** `hertz` is in multiples of the creature's own. */
const UTTERANCES: Record<Exclude<Cry, 'step'>, (dice: Dice) => Utterance> = {
  idle: (dice) => ({
    seconds: dice(1.6, 2.3),
    hertz: [0.85, dice(0.95, 1.25), dice(0.85, 1.15), 0.7],
    vowels: pick(dice, MOANS),
    loudness: [0, 0.6, 1, dice(0.3, 0.9), 0.8, 0.4, 0],
  }),
  alert: () => ({ seconds: 1.4, hertz: [0.9, 1.8, 1.9, 1.6, 1], vowels: ['u', 'a', 'a', 'o'] }),
  'wind-up': () => ({
    seconds: 0.75,
    hertz: [1, 1.3, 1.9, 2.7],
    vowels: ['o', 'a', 'e'],
    loudness: [0, 0.5, 0.6, 0.7, 0.85, 1, 1, 0],
  }),
  attack: () => ({
    seconds: 0.5,
    hertz: [2.4, 2, 1.2],
    vowels: ['a', 'a', 'o'],
    loudness: [0, 1, 0.9, 0.7, 0.5, 0.2, 0],
  }),
  hurt: (dice) => ({
    seconds: 0.45,
    hertz: [1.7, dice(1.9, 2.4), 1.4, 1],
    vowels: [pick(dice, ['e', 'a']), 'o', 'u'],
    loudness: [0, 1, 0.9, 0.6, 0.4, 0.2, 0.1, 0],
  }),
  death: () => ({
    seconds: 2.2,
    hertz: [1.9, 2.1, 1.4, 0.9, 0.55, 0.3],
    vowels: ['a', 'a', 'o', 'u', 'm'],
    loudness: [0, 1, 0.9, 0.5, 0.65, 0.3, 0.4, 0.15, 0.2, 0],
  }),
};

const LEVELS: Record<Cry, number> = {
  idle: -23,
  alert: -18,
  'wind-up': -15,
  attack: -17,
  hurt: -19,
  death: -19,
  step: -25,
};
const TAKES: Record<Cry, number> = { idle: 4, alert: 2, 'wind-up': 2, attack: 2, hurt: 3, death: 2, step: 4 };
/** Decibels. His tread is how the player knows where he is. */
const KEEPER_TREAD = 3;

function cryOf(dice: Dice, creature: Creature, cry: Cry): Signal {
  if (cry === 'step') return creature.step(dice);
  const utterance = UTTERANCES[cry](dice);
  const seconds = utterance.seconds * creature.drawl;
  const hertz = utterance.hertz.map((multiple) => multiple * creature.hertz);
  const cried = creature.adorn(dice, utter(dice, creature.throat, { ...utterance, seconds, hertz }), seconds);
  return cry === 'attack' ? mix([cried, 1], [whoosh(dice, 0.25, 7000 / Math.sqrt(creature.hertz)), 0.7]) : cried;
}

const recipesOf = ([voice, creature]: [string, Creature]): [string, SoundRecipe][] =>
  (Object.keys(LEVELS) as Cry[]).map((cry) => {
    const level = LEVELS[cry] + creature.louder + (voice === 'keeper' && cry === 'step' ? KEEPER_TREAD : 0);
    return [`${voice}-${cry}`, recipe(level, TAKES[cry], (dice) => cryOf(dice, creature, cry))];
  });

export const CREATURE_SOUNDS = Object.fromEntries(Object.entries(CREATURES).flatMap(recipesOf)) as Recipes<'creatures'>;
