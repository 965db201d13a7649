import * as z from 'zod/mini';
import { count, positive } from './fields';
import { itemName, modelName, text } from './names';

export const item = z.strictObject({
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
});

export const stack = z.strictObject({ item: itemName, count: z._default(count, 1) });

export const recipe = z.strictObject({ of: z.tuple([itemName, itemName]), makes: itemName });

export type Item = z.output<typeof item>;
