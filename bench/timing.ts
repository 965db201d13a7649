export const rounded = (value: number): number => Number(value.toPrecision(3));

/** Processor time, so that other programs on the machine count for little. */
export function millisecondsOf(work: () => void): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/**
 * Runs each piece of work in turn, round after round, and keeps each one's best time. Taking turns gives all of them
 * the same machine, and the best round is the one that nothing else interrupted.
 */
export function bestMilliseconds<Name extends string>(
  rounds: number,
  works: Record<Name, () => void>,
): Record<Name, number> {
  const names = Object.keys(works) as Name[];
  const best = Object.fromEntries(names.map((name) => [name, Infinity])) as Record<Name, number>;
  for (let round = 0; round < rounds; round++) {
    for (const name of names) best[name] = Math.min(best[name], millisecondsOf(works[name]));
  }
  return best;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
