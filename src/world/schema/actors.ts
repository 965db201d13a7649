// The actors as a save holds them. Keys are in the order in which the actors are made, so a loaded one hashes the same.
import * as z from 'zod/mini';
import { BULLET_PHASES, type Bullet } from '../../actors/Bullet';
import { ENEMY_STATES, type Enemy } from '../../actors/Enemy';
import { PLAYER, PLAYER_STATES, type Player } from '../../actors/Player';
import { between, coordinate, count, point, ticks } from './fields';
import { enemyKindName, itemName, localId } from './names';

const MOST_STACKS = 1000;

const amount = z.number().check(z.minimum(0));
/** Metres in one tick, or of one shove. */
const step = between(-10, 10);
const sign = between(-1, 1);

const actor = {
  position: point,
  strideX: step,
  strideZ: step,
  pushX: step,
  pushZ: step,
  fallSpeed: amount,
  id: z.string().check(z.maxLength(100)),
  heading: between(-2 * Math.PI, 2 * Math.PI),
  health: amount,
  timer: ticks,
  shoveX: step,
  shoveZ: step,
};

export const playerState = z.strictObject({
  ...actor,
  health: between(0, PLAYER.health),
  state: z.enum(PLAYER_STATES),
  inventory: z.array(z.strictObject({ item: itemName, count })).check(z.maxLength(MOST_STACKS)),
  weapon: z.nullable(itemName),
  aimHeight: sign,
  target: z.nullable(localId),
  cooldown: ticks,
  wantsToFire: z.boolean(),
  running: z.boolean(),
  heldQuickTurn: z.boolean(),
  flashlight: z.boolean(),
  sinceFootfall: amount,
  pushing: ticks,
  grabber: z.nullable(localId),
  steered: count,
  grace: ticks,
});

export const enemyState = z.strictObject({
  ...actor,
  kind: enemyKindName,
  state: z.enum(ENEMY_STATES),
  lastKnown: point,
  seesPlayer: z.boolean(),
  patience: ticks,
  course: coordinate,
  side: sign,
  blocked: ticks,
  detours: ticks,
  stagger: amount,
  legDamage: amount,
  burning: ticks,
  burntBy: z.nullable(itemName),
  headless: z.boolean(),
  faceDown: z.boolean(),
  riseChance: between(0, 1),
  hasRisen: z.boolean(),
});

export const bulletState = z.strictObject({
  active: z.boolean(),
  phase: z.enum(BULLET_PHASES),
  position: point,
  direction: z.tuple([between(-1.001, 1.001), between(-1.001, 1.001), between(-1.001, 1.001)]),
  speed: amount,
  power: amount,
  lifetime: ticks,
  owner: actor.id,
  weapon: z.nullable(itemName),
});

/** This compiles only if each of the two types can stand for the other. */
type Same<A extends B, B extends C, C = A> = [A, B];

export type SavedActors = [
  Same<z.output<typeof playerState>, Player>,
  Same<z.output<typeof enemyState>, Enemy>,
  Same<z.output<typeof bulletState>, Bullet>,
];
