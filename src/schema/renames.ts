import * as z from 'zod/mini';
import { name } from './fields';

const KINDS_OF_GAME = [
  'flag',
  'item',
  'level',
  'enemyKind',
  'ending',
  'sound',
  'text',
  'counter',
  'timer',
  'objective',
  'gameTrigger',
] as const;
/** An `id` is an enemy's or an object's. */
const KINDS_OF_LEVEL = ['id', 'trigger', 'spawn'] as const;

const isOfLevel = (kind: string): boolean => KINDS_OF_LEVEL.some((each) => each === kind);

/** Its names are history, so they are of no kind that the checker follows or that the editor renames. */
export const rename = z
  .strictObject({
    kind: z.enum([...KINDS_OF_GAME, ...KINDS_OF_LEVEL]),
    from: name,
    to: name,
    level: z.optional(name),
  })
  .check(
    z.refine(({ kind, level }) => isOfLevel(kind) === (level !== undefined), {
      path: ['level'],
      error: `expected with the kinds ${KINDS_OF_LEVEL.join(', ')}, and with no other`,
    }),
  );

/** In a save or a replay: a digest of each rename that its game had, and that is therefore not made again. */
export const renamesKnown = z.optional(z.array(z.string()));

export type Rename = z.output<typeof rename>;
