import * as z from 'zod/mini';

/** The keys of a level file that the building kit reads. */
export const sceneryFields = {
  grid: z.optional(z.unknown()),
};
