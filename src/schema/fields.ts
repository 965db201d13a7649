import * as z from 'zod/mini';

const FARTHEST = 1_000_000;

export const coordinate = z.number().check(z.minimum(-FARTHEST), z.maximum(FARTHEST));
export const point = z.tuple([coordinate, coordinate, coordinate]);
export const positive = z.number().check(z.positive(), z.maximum(FARTHEST));
export const between = (low: number, high: number): z.ZodMiniNumber<number> =>
  z.number().check(z.minimum(low), z.maximum(high));
export const count = z.int().check(z.minimum(0), z.maximum(FARTHEST));

/** Files give angles in degrees, which people can read. Facing 0 is +Z and 90 is +X. */
export const degrees = between(-360, 360);

export const colour = z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#8a9096"'));

/** An id, or the name of a level, spawn, item or flag. Some become file names, so none may hold a path. */
export const name = z.string().check(z.regex(/^(?!\.)[^/\\]{1,100}$/, 'expected a name with no slash or leading dot'));

/** A file inside the game's folder, relative to the file that names it. */
export const relativePath = z.string().check(z.regex(/^(?![/\\]|[a-z][a-z0-9+.-]*:).+$/i, 'expected a relative path'));

/** A box along the axes, by two opposite corners. */
export const zone = z.strictObject({ from: point, to: point });
export type Zone = z.output<typeof zone>;

/** Where a text editor finds the file's JSON Schema. The game does not read it. */
export const schemaAddress = z.optional(z.string());

export const formatVersion = (newest: number): z.ZodMiniLiteral<number> =>
  z.literal(newest, {
    error: ({ input }) =>
      typeof input === 'number' && input > newest
        ? `${input} needs a newer Low Water; this one reads version ${newest}`
        : `expected ${newest}${typeof input === 'string' ? ', with no quotes' : ''}`,
  });

export const ticks = z.int().check(z.minimum(0));

/** A camera's, from the top of the picture to the bottom. */
export const FOV = { least: 10, most: 120 };
export const fov = z._default(between(FOV.least, FOV.most), 50);
