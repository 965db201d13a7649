export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Moves toward `target` by at most `limit`. */
export const approach = (value: number, target: number, limit: number): number =>
  Math.abs(target - value) <= limit ? target : value + Math.sign(target - value) * limit;

/** 0 at `from`, 1 at `to`, eased between. `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Round a list of `count`, whichever end was passed. */
export const wrapIndex = (index: number, count: number): number => ((index % count) + count) % count;
