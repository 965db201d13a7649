// The parts of a condition that compare numbers.
import * as z from 'zod/mini';
import { count } from './fields';
import { counterName } from './names';

/** A counter is a whole number from 0 to this. */
export const HIGHEST_COUNT = 999;

export const counterValue = z.int().check(z.minimum(0), z.maximum(HIGHEST_COUNT));
export const counterChange = z.int().check(z.minimum(-HIGHEST_COUNT), z.maximum(HIGHEST_COUNT));

const relation = z._default(z.enum(['=', '!=', '<', '<=', '>', '>=']), '=');

/** With `other`, it is compared with the sum of that counter and `value`. */
export const counterComparison = z.strictObject({
  counter: counterName,
  is: relation,
  value: z._default(counterChange, 0),
  other: z.optional(counterName),
});

/** `time` is in seconds, and `wounds` is the health lost. Both are rounded down. */
export const statComparison = z.strictObject({
  stat: z.enum(['time', 'shots', 'kills', 'wounds', 'medicines', 'saves', 'hints']),
  is: relation,
  value: z._default(count, 0),
});

export type CounterComparison = z.output<typeof counterComparison>;
export type StatComparison = z.output<typeof statComparison>;
export type Relation = StatComparison['is'];
export type Stat = StatComparison['stat'];
