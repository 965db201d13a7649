import * as z from 'zod/mini';
import { between, coordinate, count, point, positive } from './fields';

const MAX_TICKS = 5_000_000;

const leg = z.object({ toward: z.tuple([coordinate, coordinate]), ticks: count });
const walk = z.object({ from: point, speed: between(0, 1000), legs: z.array(leg) });

/** Other keys are ignored, so a script may carry notes for whoever judges it. */
export const walkScript = z
  .object({ scale: z._default(positive, 1), walks: z.array(walk) })
  .check(
    z.refine(
      ({ walks }) => walks.flatMap(({ legs }) => legs).reduce((sum, { ticks }) => sum + ticks, 0) <= MAX_TICKS,
      `the walks take over ${MAX_TICKS} ticks in all, which is the limit`,
    ),
  );

export type Walk = z.output<typeof walk>;
