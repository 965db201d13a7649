// Things that are struck, rubbed and shaken.
import { product, struck, through, wander } from './curves';
import { band, bandPass, lowPass, ring, type Mode } from './filters';
import { about, mix, scatter, shaped, times, type Curve, type Dice, type Signal } from './signal';
import { crackle, noise, pink, pulses, sine } from './sources';

interface Material {
  modes: number;
  /** The least and the most ratio of each mode's pitch to the last's. */
  spacing: [number, number];
  /** How much sooner high modes die, and how much fainter they start, as powers of their ratio to the lowest. */
  damping: number;
  dullness: number;
}

const MATERIALS = {
  wood: { modes: 14, spacing: [1.12, 1.45], damping: 0.55, dullness: 0.45 },
  stone: { modes: 12, spacing: [1.08, 1.4], damping: 0.4, dullness: 0.2 },
  iron: { modes: 22, spacing: [1.06, 1.33], damping: 0.45, dullness: 0.3 },
  steel: { modes: 9, spacing: [1.1, 1.45], damping: 0.3, dullness: 0.1 },
  glass: { modes: 4, spacing: [1.3, 1.9], damping: 0.5, dullness: 0.3 },
} satisfies Record<string, Material>;

/** `hertz` is its lowest mode, which `rings` for so many seconds. */
export interface ResonantBody {
  of: keyof typeof MATERIALS;
  hertz: number;
  rings: number;
}

export function modesOf(dice: Dice, { of, hertz, rings }: ResonantBody): Mode[] {
  const { modes, spacing, damping, dullness } = MATERIALS[of];
  const lowest = hertz * about(dice, 0.06);
  let ratio = 1;
  return times(modes, (index) => {
    if (index > 0) ratio *= dice(...spacing);
    return {
      hertz: lowest * ratio,
      seconds: (rings * about(dice, 0.25)) / ratio ** damping,
      gain: dice(0.4, 1) / ratio ** dullness,
    };
  });
}

/** A burst of noise between two pitches. */
export const burst = (dice: Dice, low: number, high: number, fall: number, rise = 0.001): Signal =>
  band(shaped(noise(dice, rise + fall), struck(rise, fall)), low * about(dice), high * about(dice));

/** `hardness` is the highest pitch in the blow: about 500 for a fist and 10,000 for steel. */
export function strike(dice: Dice, body: ResonantBody, hardness = 8000): Signal {
  const blow = lowPass(shaped(noise(dice, 0.012), struck(0.0005, 0.008)), hardness);
  const contact = burst(dice, body.hertz, Math.max(hardness, 2 * body.hertz), Math.min(0.05, body.rings));
  return mix([ring(blow, modesOf(dice, body)), 1], [contact, 0.4]);
}

/** A small part of a mechanism going home. */
export const click = (dice: Dice, hertz: number, rings = 0.05): Signal => strike(dice, { of: 'steel', hertz, rings });

/** Weight landing. */
export function thump(dice: Dice, hertz: number, fall: number): Signal {
  const pitch = hertz * about(dice);
  const body = shaped(
    sine(fall, (now) => pitch * (1 + Math.exp(-now / 0.018))),
    struck(0.003, fall),
  );
  return mix([body, 1], [burst(dice, hertz, hertz * 5, fall * 0.8, 0.003), 0.8]);
}

/** A hinge or a board. Below some 60 `slips` a second it ticks, and above 300 it sings. */
export function creak(dice: Dice, seconds: number, body: ResonantBody, slips: number[]): Signal {
  const rate = through(seconds, ...slips.map((perSecond) => perSecond * about(dice, 0.15)));
  const force = pulses(dice, seconds, product(rate, wander(dice, 14, 0.93, 1.07)), 0.05);
  const pressure = product(through(seconds, 0, 0.8, 1, 0.9, 1, 0.6, 0), wander(dice, 9, 0.4, 1));
  return ring(lowPass(shaped(force, pressure), body.hertz * 9), modesOf(dice, body));
}

/** One thing dragged over another. */
export function scrape(
  dice: Dice,
  seconds: number,
  body: ResonantBody,
  pressure: Curve = through(seconds, 0, 1, 0.8, 0),
): Signal {
  const force = shaped(shaped(crackle(dice, seconds, 2500), wander(dice, 35, 0.25, 1)), pressure);
  return mix([ring(force, modesOf(dice, body)), 1], [band(force, body.hertz * 3, body.hertz * 14), 0.4]);
}

/** Loose pieces settling. */
export const rattle = (dice: Dice, seconds: number, perSecond: number, body: ResonantBody): Signal =>
  scatter(dice, seconds, through(seconds, perSecond * 1.6, perSecond / 3), (at) => [
    strike(dice, { ...body, hertz: body.hertz * dice(0.7, 1.6) }),
    dice(0.3, 1) * (1 - (0.85 * at) / seconds),
  ]);

/** Cloth near 1,500 Hz, paper near 4,000. */
export function rustle(dice: Dice, seconds: number, hertz: number): Signal {
  const folds = mix([crackle(dice, seconds, 900), 1], [pink(dice, seconds), 0.3]);
  const handling = product(through(seconds, 0, 1, 0.6, 0.8, 0), wander(dice, 24, 0.15, 1));
  return band(shaped(folds, handling), hertz / 3, hertz * 1.6);
}

/** Something going past. */
export const whoosh = (dice: Dice, seconds: number, hertz: number): Signal =>
  shaped(
    bandPass(pink(dice, seconds), through(seconds, hertz / 4, hertz * about(dice), hertz / 3), 2.5),
    through(seconds, 0, 0.25, 1, 0.3, 0),
  );
