// How a document looks, and what is on it beside its words.
import * as z from 'zod/mini';
import { colour, relativePath } from './fields';
import { text } from './names';

const MOST_MARKS = 50;

/** From the game's folder. */
export const pictureFile = relativePath.check(
  z.regex(/\.(png|jpe?g|webp|svg)$/i, 'expected a .png, .jpg, .webp or .svg file'),
);

const page = z._default(z.int().check(z.minimum(1)), 1);

const stamp = z.strictObject({ page, text, colour: z._default(colour, '#8c2a33') });

/** Added by another hand. */
const note = z.strictObject({ page, text, colour: z._default(colour, '#45464a') });

const picture = z.strictObject({
  page,
  kind: z._default(z.enum(['drawing', 'photograph']), 'drawing'),
  file: pictureFile,
  /** What it shows, for a player who cannot see it. */
  description: text,
  caption: z.optional(text),
});

const listOf = <Mark extends z.ZodMiniType>(mark: Mark): z.ZodMiniDefault<z.ZodMiniArray<Mark>> =>
  z._default(z.array(mark).check(z.maxLength(MOST_MARKS)), []);

export const paper = z.strictObject({
  /** On a form, what follows a line's first colon is filled in by hand. */
  kind: z.enum(['handwritten', 'typed', 'form']),
  ink: z.optional(colour),
  folds: z._default(z.int().check(z.minimum(0), z.maximum(2)), 0),
  stamps: listOf(stamp),
  notes: listOf(note),
  pictures: listOf(picture),
});

export type Paper = z.output<typeof paper>;
export type PaperPicture = z.output<typeof picture>;
