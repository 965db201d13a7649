import * as z from 'zod/mini';
import { count, point, positive } from './fields';
import { flagName, itemName, modelName, text } from './names';
import { paper } from './paper';

export const stack = z.strictObject({ item: itemName, count: z._default(count, 1) });

/** Words or a sign on the side that is first held away from the eye: the underside of a flat thing, or else its back. */
const back = z.strictObject({
  text,
  kind: z._default(z.enum(['engraved', 'handwritten']), 'engraved'),
  /** The middle of the writing on the model, and its width and height, in metres. Left out, it fills most of that side. */
  position: z.optional(point),
  size: z.optional(z.tuple([positive, positive])),
  /** What the player makes of it. */
  remark: z.optional(text),
  sets: z.optional(flagName),
});

/**
 * Opening it plays the model's clip "open". The item then `becomes` another; or else stays open while the flag that it
 * `sets` is set; or, with neither, is used up.
 */
const itemCatch = z.strictObject({
  label: z.optional(text),
  /** It cannot be found until this flag is set. */
  when: z.optional(flagName),
  remark: z.optional(text),
  gives: z.optional(stack),
  sets: z.optional(flagName),
  becomes: z.optional(itemName),
});

export const item = z
  .strictObject({
    name: text,
    /** Shown when it is examined. */
    description: z.optional(text),
    model: modelName,
    /** Health restored when it is used. */
    heals: z.optional(positive),
    /** An item of any of these kinds takes no slot, and can be neither dropped nor stored. */
    kind: z.optional(z.enum(['key', 'document', 'flashlight', 'radio'])),
    /** A document's. */
    pages: z.optional(z.array(text).check(z.minLength(1))),
    paper: z.optional(paper),
    back: z.optional(back),
    catch: z.optional(itemCatch),
  })
  .check(
    z.refine(
      ({ pages, paper: { stamps = [], notes = [], pictures = [] } = {} }) =>
        [...stamps, ...notes, ...pictures].every(({ page }) => page <= (pages?.length ?? 1)),
      { path: ['paper'], error: 'a stamp, note or picture is on a page that the document does not have' },
    ),
  );

export const recipe = z.strictObject({ of: z.tuple([itemName, itemName]), makes: itemName });

/** What a lock asks the player to choose from the inventory. */
export const wanted = z.strictObject({
  item: itemName,
  consumed: z._default(z.boolean(), false),
  /** Shown while the player chooses. */
  text: z.optional(text),
  /** The answer to any wrong item, and to particular ones. */
  wrong: z.optional(text),
  replies: z.optional(z.array(z.strictObject({ item: itemName, text }))),
});

export type Item = z.output<typeof item>;
export type Back = z.output<typeof back>;
export type Catch = z.output<typeof itemCatch>;
export type Wanted = z.output<typeof wanted>;
