import { random, randomStream } from '../../math/random';

const TABLE_SIZE = 4096;
const stream = randomStream(1961);
const TABLE = Float64Array.from({ length: TABLE_SIZE }, () => random(stream));

/** A fixed random number from 0 to 1 for each whole number. Weather is a function of time, and keeps no state. */
export const scatter = (index: number): number => TABLE[index & (TABLE_SIZE - 1)];

/** Brings a coordinate that repeats every `size` metres to within half of that of `centre`. */
export const wrappedNear = (value: number, centre: number, size: number): number =>
  value - size * Math.round((value - centre) / size);
