import { product, struck, through, wander } from './curves';
import { band, bandPass } from './filters';
import { about, mix, scatter, shaped, type Curve, type Dice, type Signal } from './signal';
import { burst } from './solids';
import { crackle, pink, sine } from './sources';

/** A bubble rings for some dozens of cycles, and its pitch climbs as it nears the surface. */
export function bubble(dice: Dice, hertz: number): Signal {
  const seconds = dice(25, 55) / hertz;
  const climb = dice(0.3, 1.1) / seconds;
  return shaped(
    sine(seconds, (now) => hertz * (1 + climb * now)),
    struck(0.0015, seconds),
  );
}

/** Many bubbles between two pitches. The small ones are the fainter. */
export const bubbles = (dice: Dice, seconds: number, perSecond: Curve, low: number, high: number): Signal =>
  scatter(dice, seconds, perSecond, () => {
    const ratio = (high / low) ** dice(0, 1);
    return [bubble(dice, low * ratio), dice(0.3, 1) ** 2 / ratio ** 0.4];
  });

export const drip = (dice: Dice): Signal =>
  mix([burst(dice, 1500, 7000, 0.012), 0.5], [bubble(dice, dice(750, 1900)), 1, dice(0.008, 0.02)]);

/** Water thrown up, and falling back. */
export function splash(dice: Dice, seconds: number): Signal {
  const spray = mix([crackle(dice, seconds, 3000), 1], [pink(dice, seconds), 0.5]);
  return mix(
    [burst(dice, 250, 2500, seconds * 0.4, 0.008), 0.8],
    [band(shaped(spray, product(struck(0.04, seconds * 1.2), wander(dice, 30, 0.4, 1))), 900, 6500), 0.7],
    [bubbles(dice, seconds * 0.3, 50, 130 / seconds + 110, 700), 0.55, 0.02],
    [shaped(bubbles(dice, seconds, 130, 700, 4200), through(seconds, 1, 0.5, 0.05)), 0.5, 0.04],
  );
}

/** Water pushed aside. */
export function slosh(dice: Dice, seconds: number): Signal {
  const push = through(seconds, 0, 1, 0.6, 0.2, 0);
  const sweep = product(through(seconds, 350, 950 * about(dice, 0.2), 500), wander(dice, 22, 0.7, 1.3));
  return mix(
    [shaped(bandPass(pink(dice, seconds), sweep, 1.8), push), 1],
    [shaped(bubbles(dice, seconds, 70, 280, 2600), push), 0.7],
  );
}

/** Mud, weed or flesh. */
export function squelch(dice: Dice, seconds: number): Signal {
  const suction = product(through(seconds, 450, 1500, 2200), wander(dice, 60, 0.55, 1.45));
  const stuff = mix([crackle(dice, seconds, 700), 1], [pink(dice, seconds), 0.35]);
  return mix(
    [shaped(bandPass(stuff, suction, 4), through(seconds, 0, 1, 0.5, 0.7, 0.2, 0)), 1],
    [bubbles(dice, seconds * 0.7, 35, 350, 1600), 0.3, seconds * 0.15],
  );
}
