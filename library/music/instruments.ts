import { held, product, struck, through, wander } from '../../src/audio/dsp/curves';
import { band, bandPass, lowPass, ring, type Mode } from '../../src/audio/dsp/filters';
import {
  about,
  addInto,
  driven,
  mix,
  shaped,
  silence,
  times,
  type Dice,
  type Signal,
} from '../../src/audio/dsp/signal';
import { burst, strike, thump } from '../../src/audio/dsp/solids';
import { noise, saw } from '../../src/audio/dsp/sources';
import { mouth } from '../../src/audio/dsp/throat';
import { TURN } from '../../src/math/angle';

/** One note, held for `seconds`. It may ring for longer. */
export type Instrument = (dice: Dice, hertz: number, seconds: number) => Signal;

const TAP = Float32Array.of(1);
const DAMPER_SECONDS = 0.3;
/** Stiff strings' overtones run sharp. */
const STIFFNESS = 0.0003;
/** The hammer falls this far along the string, which silences the overtones that have a node there. */
const HAMMER_AT = 0.123;

/** An upright, long untuned: each note's two strings beat against each other. `force` is from 0 to 1. */
export function piano(dice: Dice, hertz: number, seconds: number, force = 0.35): Signal {
  const sustain = 9 * (220 / hertz) ** 0.5;
  const brightest = 900 + 2600 * force + hertz;
  const sour = 1 + dice(0.0008, 0.0022);
  const modes = times(Math.min(26, Math.ceil((2.5 * brightest) / hertz)), (index): Mode[] => {
    const order = index + 1;
    const pitch = hertz * order * Math.sqrt(1 + STIFFNESS * order * order);
    const gain = Math.abs(Math.sin(Math.PI * order * HAMMER_AT)) / order ** 1.15 / (1 + (pitch / brightest) ** 3);
    const rings = sustain / (1 + 0.22 * index);
    return [
      { hertz: pitch, seconds: rings / 3, gain },
      { hertz: pitch * sour, seconds: rings, gain: gain * 0.6 },
    ];
  });
  const length = Math.min(sustain, seconds + DAMPER_SECONDS);
  const strings = shaped(ring(TAP, modes.flat(), length), held(length, 0.004, DAMPER_SECONDS));
  return mix([strings, 1], [burst(dice, 90, 700 + 1500 * force, 0.07), 0.1]);
}

/** A steel tooth, whose overtones lie far above its note. */
export const musicBox: Instrument = (dice, hertz) =>
  mix(
    [
      ring(TAP, [
        { hertz, seconds: 2.4, gain: 1 },
        { hertz: hertz * 1.003, seconds: 1.8, gain: 0.4 },
        { hertz: hertz * 2, seconds: 0.9, gain: 0.14 },
        { hertz: hertz * 6.27, seconds: 0.4, gain: 0.35 * about(dice, 0.4) },
        { hertz: hertz * 17.5, seconds: 0.08, gain: 0.15 },
      ]),
      1,
    ],
    [strike(dice, { of: 'wood', hertz: 620, rings: 0.05 }), 0.2],
  );

/** Hum, prime, minor third, fifth, nominal and above, as ratios and strengths. */
const BELL_PARTIALS = [0.5, 1, 1.19, 1.5, 2, 2.51, 2.67, 3.01, 4.1, 5.43, 6.8];
const BELL_GAINS = [0.5, 0.6, 0.8, 0.25, 1, 0.3, 0.25, 0.5, 0.35, 0.2, 0.12];

export const bell: Instrument = (dice, hertz, seconds) => {
  const modes = BELL_PARTIALS.flatMap((ratio, index) =>
    [0, dice(0.6, 2.2)].map((warble) => ({
      hertz: hertz * ratio + warble,
      seconds: seconds / (2 * ratio) ** 0.6,
      gain: BELL_GAINS[index] * (warble ? 0.5 : 1),
    })),
  );
  return mix([ring(TAP, modes), 1], [strike(dice, { of: 'iron', hertz: hertz * 3, rings: 0.25 }), 0.4]);
};

/** A bow drawn across the edge of a plate. */
export const bowedMetal: Instrument = (dice, hertz, seconds) => {
  const bow = shaped(noise(dice, seconds), through(seconds, 0, 0.3, 1, 0.5, 0));
  const modes = [1, 1.012, 2.32, 2.76, 4.18, 5.4].map((ratio) => ({
    hertz: hertz * ratio,
    seconds: 2.5,
    gain: dice(0.4, 1) / ratio,
  }));
  return ring(bow, modes);
};

/** Several players on one note, none quite steady. */
function players(dice: Dice, count: number, hertz: number, seconds: number, vibrato: number): Signal {
  const sum = silence(seconds);
  for (let player = 0; player < count; player++) {
    const [speed, drift] = [TURN * dice(4.6, 5.8), wander(dice, 1.3, 0.996, 1.004)];
    const pitch = (now: number): number =>
      hertz * drift(now) * (1 + vibrato * Math.min(1, now) * Math.sin(speed * now));
    addInto(sum, saw(seconds, pitch, dice(0, 1)), 1);
  }
  return sum;
}

/** A muted section, slow to speak and slow to leave. */
export const strings: Instrument = (dice, hertz, seconds) => {
  const length = seconds + 1;
  const bowed = lowPass(
    players(dice, 3, hertz, length, 0.003),
    through(length, 350 + hertz, 700 + 2 * hertz, 300 + hertz),
  );
  return shaped(bowed, held(length, Math.min(1.2, seconds / 2), 1.3));
};

/** The pitches at which a cello's body answers. */
const CELLO_BODY = [190, 420, 950, 1900];

export const cello: Instrument = (dice, hertz, seconds) => {
  const length = seconds + 0.3;
  const string = mix([players(dice, 1, hertz, length, 0.008), 1], [band(noise(dice, length), 800, 3500), 0.07]);
  const body = lowPass(string, 350);
  for (const pitch of CELLO_BODY) addInto(body, bandPass(string, pitch, 3.5), 0.9);
  return shaped(lowPass(body, 2800), product(held(length, 0.22, 0.4), through(length, 0.7, 1, 0.6)));
};

/** A woman, with her lips barely parted. */
export const humming: Instrument = (dice, hertz, seconds) => {
  const length = seconds + 0.2;
  const breathy = mix([players(dice, 1, hertz, length, 0.011), 1], [noise(dice, length), 0.13]);
  return shaped(lowPass(mouth(breathy, length, ['m', 'u', 'o', 'u'], 0.85), 1700), held(length, 0.14, 0.3));
};

export const brass: Instrument = (dice, hertz, seconds) => {
  const blown = lowPass(driven(players(dice, 2, hertz, seconds, 0.002), 2), through(seconds, 250, 700, 2000, 900), 1.4);
  return shaped(blown, product(held(seconds, 0.08, 0.2), through(seconds, 0.45, 0.7, 1, 0.9)));
};

/** Basses, dug into at the heel of the bow. */
export const hacked: Instrument = (dice, hertz, seconds) => {
  const length = seconds + 0.15;
  const bowed = lowPass(players(dice, 3, hertz, length, 0), (now) => 450 + 2200 * Math.exp(-now / 0.07), 1.2);
  return shaped(driven(bowed, 2), product(struck(0.008, length * 3), held(length, 0.004, 0.12)));
};

export const drum: Instrument = (dice, hertz) =>
  driven(
    mix([thump(dice, hertz, 0.8), 1], [strike(dice, { of: 'wood', hertz: hertz * 1.6, rings: 0.4 }, 1500), 0.6]),
    1.8,
  );

export const anvil: Instrument = (dice, hertz) => strike(dice, { of: 'iron', hertz, rings: 0.9 }, 6000);
