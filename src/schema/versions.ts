import * as z from 'zod/mini';
import { formatVersion } from './fields';

/** For a format whose earlier versions are migrated. Any other is refused as `formatVersion` refuses it. */
export const versionsUpTo = (newest: number): z.ZodMiniLiteral<number> =>
  z.literal(
    Array.from({ length: newest }, (_, index) => index + 1),
    { error: ({ input }) => formatVersion(newest).safeParse(input).error?.issues[0].message },
  );
