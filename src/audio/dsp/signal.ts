// Signals, and ways to put them together. Times are seconds and pitches hertz, here and in every recipe.
import { TURN } from '../../math/angle';
import { randomBetween, randomStream } from '../../math/random';
import { RATE } from '../rate';

export type Signal = Float32Array<ArrayBuffer>;
/** A value that may change with time. */
export type Curve = number | ((seconds: number) => number);
/** A seeded draw between two numbers. */
export type Dice = (low: number, high: number) => number;
/** A signal, the peak that it is given, and when it starts. */
export type MixLayer = [signal: Signal, peak: number, at?: number];

/** Samples between readings of a curve. */
export const BLOCK = 16;

export function diceOf(seed: number): Dice {
  const stream = randomStream(seed);
  return (low, high) => randomBetween(stream, low, high);
}

export const pick = <Choice>(dice: Dice, choices: readonly Choice[]): Choice =>
  choices[Math.floor(dice(0, choices.length))];

/** A factor near 1. */
export const about = (dice: Dice, spread = 0.1): number => dice(1 - spread, 1 + spread);

export const samplesIn = (seconds: number): number => Math.round(seconds * RATE);
export const secondsOf = (signal: Signal): number => signal.length / RATE;
export const silence = (seconds: number): Signal => new Float32Array(samplesIn(seconds));
export const valueAt = (curve: Curve, sample: number): number =>
  typeof curve === 'number' ? curve : curve(sample / RATE);
export const gainOf = (decibels: number): number => 10 ** (decibels / 20);

export function peakOf(signal: Signal): number {
  let peak = 0;
  for (let at = 0; at < signal.length; at++) peak = Math.max(peak, Math.abs(signal[at]));
  return peak;
}

/** Multiplies in place. */
export function shaped(signal: Signal, curve: Curve): Signal {
  let gain = valueAt(curve, 0);
  for (let start = 0; start < signal.length; start += BLOCK) {
    const slope = (valueAt(curve, start + BLOCK) - gain) / BLOCK;
    const end = Math.min(start + BLOCK, signal.length);
    for (let at = start; at < end; at++, gain += slope) signal[at] *= gain;
  }
  return signal;
}

export function addInto(target: Signal, signal: Signal, gain: number, seconds = 0): void {
  const start = samplesIn(Math.max(0, seconds));
  const count = Math.min(signal.length, target.length - start);
  for (let at = 0; at < count; at++) target[start + at] += signal[at] * gain;
}

/** Each layer is brought to its own peak, so that a recipe reads as a balance whatever its filters take away. */
export function mix(...layers: MixLayer[]): Signal {
  const sum = silence(Math.max(0, ...layers.map(([signal, , at = 0]) => at + secondsOf(signal))));
  for (const [signal, peak, at] of layers) addInto(sum, signal, peak / (peakOf(signal) || 1), at);
  return sum;
}

/** Rounds off the peaks in place, which adds overtones and weight. A `drive` of 1 is gentle and 10 is torn. */
export function driven(signal: Signal, drive: number): Signal {
  const gain = drive / (peakOf(signal) || 1);
  for (let at = 0; at < signal.length; at++) signal[at] = Math.tanh(signal[at] * gain);
  return signal;
}

/** In place. */
export function faded(signal: Signal, rise: number, fall: number): Signal {
  const [first, last] = [rise, fall].map((seconds) => Math.min(samplesIn(seconds), signal.length));
  for (let at = 0; at < first; at++) signal[at] *= at / first;
  for (let at = 0; at < last; at++) signal[signal.length - 1 - at] *= at / last;
  return signal;
}

export const padded = (signal: Signal, seconds: number): Signal => {
  const longer = silence(secondsOf(signal) + seconds);
  longer.set(signal);
  return longer;
};

/** Events at random, `perSecond` of them on average. */
export function scatter(
  dice: Dice,
  seconds: number,
  perSecond: Curve,
  grain: (at: number) => [signal: Signal, peak: number],
): Signal {
  const step = 0.002;
  const layers: MixLayer[] = [];
  // The first is certain, so that no throw of the dice gives silence.
  for (let at = 0; at < seconds; at += step) {
    if (at === 0 || dice(0, 1) < valueAt(perSecond, at * RATE) * step) layers.push([...grain(at), at + dice(0, step)]);
  }
  return mix(...layers);
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A loop of events: what rings on past the end is heard over the start. */
export function wrapped(signal: Signal, seconds: number): Signal {
  const loop = silence(seconds);
  for (let start = 0; start < signal.length; start += loop.length) addInto(loop, signal.subarray(start), 1);
  return loop;
}

/** A loop of steady noise: `make` is asked for a little more, which is crossfaded into the start. */
export function seamless(seconds: number, make: (seconds: number) => Signal): Signal {
  const overlap = Math.min(1, seconds / 4);
  const signal = make(seconds + overlap);
  const loop = signal.slice(0, samplesIn(seconds));
  const count = samplesIn(overlap) - 1;
  for (let at = 0; at < count; at++) {
    const angle = ((at / count) * TURN) / 4;
    loop[at] = loop[at] * Math.sin(angle) + signal[loop.length + at] * Math.cos(angle);
  }
  return loop;
}
