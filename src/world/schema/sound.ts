import * as z from 'zod/mini';
import { name, relativePath } from './fields';
import { soundName } from './names';

/** How a level sounds. */
export const levelSound = z.strictObject({
  music: z.optional(soundName),
});

/** A game's own sound files, by name. */
export const soundFiles = z.record(name, relativePath);
