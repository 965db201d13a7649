import { TURN } from '../../math/angle';
import { RATE } from '../rate';
import { BLOCK, silence, valueAt, type Curve, type Dice, type Signal } from './signal';

export function noise(dice: Dice, seconds: number): Signal {
  const signal = silence(seconds);
  // A xorshift of its own, since a call of the dice for every sample would be most of a recipe's time.
  let bits = Math.floor(dice(1, 2 ** 31));
  for (let at = 0; at < signal.length; at++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    signal[at] = bits / 2 ** 31;
  }
  return signal;
}

/** Noise with about the same power in each octave, from three leaky sums. */
export function pink(dice: Dice, seconds: number): Signal {
  const signal = noise(dice, seconds);
  let slow = 0;
  let middle = 0;
  let quick = 0;
  for (let at = 0; at < signal.length; at++) {
    slow += (signal[at] - slow) * 0.008;
    middle += (signal[at] - middle) * 0.07;
    quick += (signal[at] - quick) * 0.5;
    signal[at] = 3 * slow + middle + 0.4 * quick;
  }
  return signal;
}

export function sine(seconds: number, hertz: Curve): Signal {
  const signal = silence(seconds);
  let phase = 0;
  let step = 0;
  for (let at = 0; at < signal.length; at++, phase += step) {
    if (at % BLOCK === 0) step = (TURN * valueAt(hertz, at)) / RATE;
    signal[at] = Math.sin(phase);
  }
  return signal;
}

/** A sawtooth, its corner rounded over two samples so that it does not alias. */
export function saw(seconds: number, hertz: Curve, phase = 0.5): Signal {
  const signal = silence(seconds);
  let step = 0;
  for (let at = 0; at < signal.length; at++) {
    if (at % BLOCK === 0) step = valueAt(hertz, at) / RATE;
    const after = Math.max(0, 1 - phase / step);
    const before = Math.max(0, 1 - (1 - phase) / step);
    signal[at] = 2 * phase - 1 + after * after - before * before;
    phase += step;
    if (phase >= 1) phase -= 1;
  }
  return signal;
}

/** The jerks of something that sticks and slips. `unevenness` is a share of the time between them. */
export function pulses(dice: Dice, seconds: number, perSecond: Curve, unevenness: number): Signal {
  const signal = silence(seconds);
  for (let place = 0; place < signal.length - 1;) {
    const at = Math.floor(place);
    const strength = dice(1 - unevenness, 1);
    signal[at] += strength * (1 - (place - at));
    signal[at + 1] += strength * (place - at);
    place += (RATE / valueAt(perSecond, at)) * dice(1 - unevenness, 1 + unevenness);
  }
  return signal;
}

/** Sparse clicks, most of them faint: grit, splinters, embers. */
export function crackle(dice: Dice, seconds: number, perSecond: number): Signal {
  const signal = silence(seconds);
  for (let at = 0; at < signal.length; at += Math.ceil((-Math.log(dice(1e-6, 1)) * RATE) / perSecond))
    signal[at] = dice(-1, 1) ** 3;
  return signal;
}
