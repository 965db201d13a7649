/** A seeded random stream (Mulberry32). It is plain data, so it is hashed and saved with the world. */
export interface RandomStream {
  state: number;
}

export const randomStream = (seed: number): RandomStream => ({ state: seed >>> 0 });

/** From 0 up to, but not including, 1. */
export function random(stream: RandomStream): number {
  stream.state = (stream.state + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(stream.state ^ (stream.state >>> 15), stream.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x100000000;
}

export const randomBetween = (stream: RandomStream, low: number, high: number): number =>
  low + (high - low) * random(stream);

/** Both ends included. */
export const randomInteger = (stream: RandomStream, low: number, high: number): number =>
  Math.floor(randomBetween(stream, low, high + 1));

export const randomSign = (stream: RandomStream): 1 | -1 => (random(stream) < 0.5 ? -1 : 1);
