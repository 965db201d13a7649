import { lerp, smoothstep } from '../../math/scalar';
import { times, type Dice } from './signal';

export type TimeCurve = (seconds: number) => number;

/** Eases through values that are spread evenly over a time, and holds the last. */
export const through =
  (seconds: number, ...values: number[]): TimeCurve =>
  (now) => {
    const place = Math.min(now / seconds, 1) * (values.length - 1);
    const index = Math.min(Math.floor(place), values.length - 2);
    return lerp(values[index], values[index + 1], smoothstep(index, index + 1, place));
  };

/** Rises, and then has fallen by 60 dB after `fall`. */
export const struck =
  (rise: number, fall: number): TimeCurve =>
  (now) =>
    now < rise ? now / rise : 1000 ** (-(now - rise) / fall);

/** Rises, holds, and falls to nothing at `seconds`. */
export const held =
  (seconds: number, rise: number, fall: number): TimeCurve =>
  (now) =>
    smoothstep(0, rise, now) * smoothstep(seconds, seconds - fall, now);

const WANDER_POINTS = 251;

/** Drifts between two values, turning about `perSecond` times a second. */
export function wander(dice: Dice, perSecond: number, low: number, high: number): TimeCurve {
  const points = times(WANDER_POINTS, () => dice(low, high));
  return (now) => {
    const place = now * perSecond;
    const index = Math.floor(place);
    return lerp(points[index % WANDER_POINTS], points[(index + 1) % WANDER_POINTS], smoothstep(0, 1, place - index));
  };
}

export const product =
  (...motions: TimeCurve[]): TimeCurve =>
  (now) => {
    let value = 1;
    for (const motion of motions) value *= motion(now);
    return value;
  };
