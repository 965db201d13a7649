import * as z from 'zod/mini';
import { between, name, point, relativePath, zone } from './fields';
import { soundName } from './names';
import { condition } from './script';
import { ACOUSTICS, SURFACES } from './soundNames';

const MAX_SOURCES = 64;
const MAX_AMBIENCE = 8;
const pause = between(0.2, 3600);
const surface = z.enum(SURFACES);

const source = z.strictObject({
  name: soundName,
  /** Left out, it is heard alike everywhere. */
  position: z.optional(point),
  volume: z._default(between(0, 2), 1),
  /** Metres at which it can no longer be heard. */
  range: z._default(between(1, 10_000), 25),
  /** The least and the most seconds from one playing to the next. Left out, it loops. */
  every: z.optional(z.tuple([pause, pause])),
  if: z.optional(condition),
});

/** How a level sounds. What is left out is guessed from the rest of the level. */
export const levelSound = z.strictObject({
  acoustic: z.optional(z.enum(ACOUSTICS)),
  /** Loops that fill the level. */
  ambience: z.optional(z.array(soundName).check(z.maxLength(MAX_AMBIENCE))),
  music: z.optional(soundName),
  sources: z._default(z.array(source).check(z.maxLength(MAX_SOURCES)), []),
  /** What is underfoot where neither the kit nor `surfaces` says. */
  floor: z.optional(surface),
  /** The last of these that holds the player's feet wins. */
  surfaces: z._default(z.array(z.strictObject({ zone, surface })), []),
});

/** A game's own sound files, by name. One with a built-in sound's name replaces it. */
export const soundFiles = z.record(name, relativePath);

export type SoundSource = z.output<typeof source>;
