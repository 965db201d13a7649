import * as z from 'zod/mini';
import { between, name } from './fields';

/** How someone sounds. What is left out is drawn from their name, so that no two speakers are alike. */
export const speaker = z.strictObject({
  /** The actor whose lines these are, where a line does not say: "player", or an id in whichever level has it. */
  who: z.optional(name),
  /** Hertz. Men speak at about 110 and women at about 200. */
  pitch: z.optional(between(50, 500)),
  /** The size of the throat: 1 is a man's, 0.85 a woman's and 0.7 a child's. */
  throat: z.optional(between(0.5, 1.6)),
  /** Against the usual speed. */
  pace: z.optional(between(0.5, 2)),
  /** How far the pitch moves: 0 is a monotone, and 1 is usual. */
  melody: z.optional(between(0, 2)),
  /** At 1 it is a whisper. */
  breath: z.optional(between(0, 1)),
  rasp: z.optional(between(0, 1)),
  /** The shake of age, cold or fear. */
  tremor: z.optional(between(0, 1)),
  /** Water in the lungs. */
  gurgle: z.optional(between(0, 1)),
  /** On the radio: how weak the signal is. */
  static: z.optional(between(0, 1)),
  /** At 0 they have captions and no voice. */
  volume: z.optional(between(0, 2)),
});

/** By the `speaker` of their lines, as it is written there. */
export const speakers = z.record(z.string(), speaker);

export type Speaker = z.output<typeof speaker>;
