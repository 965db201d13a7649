import * as z from 'zod/mini';
import { degrees, name, point, positive, relativePath } from './fields';
import { soundName } from './names';

/** What the game asks an actor to do. The library's cast have clips of just these names. */
export const CLIP_ROLES = [
  ...['idle', 'walk', 'limp', 'run', 'back', 'push', 'turn-left', 'turn-right', 'quick-turn'],
  ...['aim', 'fire', 'reload', 'carry', 'take', 'take-low', 'lunge', 'recover', 'hurt', 'die'],
  ...['swing', 'stamp', 'grabbed', 'struggle', 'bite', 'crawl', 'feed', 'rise', 'fall', 'get-up'],
] as const;

const BONE_ROLES = ['root', 'spine', 'head', 'hand', 'leftFoot', 'rightFoot'] as const;

export type ClipRole = (typeof CLIP_ROLES)[number];
export type BoneRole = (typeof BONE_ROLES)[number];

/** How to use a model that was not made for the game. It is scaled, turned, and stood on the floor. */
export const modelPlan = z.strictObject({
  /** In the models folder: a .glb, .qc, .mdl or .obj, or a reference .smd and then its clips. */
  files: z.array(relativePath).check(z.minLength(1)),
  scale: z._default(positive, 1),
  facing: z._default(degrees, 0),
  pitch: z._default(degrees, 0),
  roll: z._default(degrees, 0),
  /** The point of a weapon that is in the hand, in metres, as the model stands. */
  grip: z.optional(point),
  /** The model's own names. What is left out is guessed from them. */
  clips: z._default(z.partialRecord(z.enum(CLIP_ROLES), z.string()), {}),
  bones: z._default(z.partialRecord(z.enum(BONE_ROLES), z.string()), {}),
});

/** Who plays whom. Each kind of enemy has a list of looks. */
export const cast = z.strictObject({
  /** What is left out is the library's choice. */
  player: z.optional(name),
  voice: z.optional(soundName),
  enemies: z._default(z.record(name, z.array(name).check(z.minLength(1))), {}),
});

export type ModelPlan = z.output<typeof modelPlan>;
