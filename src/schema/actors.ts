// All that play can change in the player, an enemy, a bullet and an object. Their types are inferred from these.
// A bound here is far beyond what any game's files can lead to: it only keeps a forged save from hanging a tick.
import * as z from 'zod/mini';
import { between, name, ticks } from './fields';
import { FULL_HEALTH } from './limits';
import { workings } from './mechanism';
import { enemyKindName, itemName, localId } from './names';

/** Metres, metres a second or radians. */
export const measure = between(-1e9, 1e9);
export const place = z.tuple([measure, measure, measure]);
export const amount = z.number().check(z.minimum(0));
/** Play adds to these without limit, so a save has none. */
export const total = z.int().check(z.minimum(0));
const sign = between(-1, 1);
const unit = between(-1.001, 1.001);

/** For a weapon, the count is the rounds that it holds. */
export const stackState = z.strictObject({ item: itemName, count: total });

export const actorState = z.strictObject({
  position: place,
  strideX: measure,
  strideZ: measure,
  pushX: measure,
  pushZ: measure,
  fallSpeed: amount,
  id: z.string(),
  /** It faces (sin heading, 0, cos heading). */
  heading: measure,
  health: amount,
  /** Ticks left in its present state, where that state is timed. */
  timer: ticks,
  /** Metres that a blow has yet to drive it. */
  shoveX: measure,
  shoveZ: measure,
});

export const playerState = z.strictObject({
  ...actorState.shape,
  health: between(0, FULL_HEALTH),
  state: z.enum(['free', 'quickTurn', 'aiming', 'reloading', 'swinging', 'stamping', 'grabbed', 'hurt', 'dead']),
  inventory: z.array(stackState),
  weapon: z.nullable(itemName),
  /** 1 high, 0 level, -1 low. */
  aimHeight: sign,
  /** The enemy that auto-aim is turning to. */
  target: z.nullable(localId),
  /** Ticks until the weapon can fire, and whether a press is waiting for that. */
  cooldown: ticks,
  wantsToFire: z.boolean(),
  running: z.boolean(),
  /** A quick turn needs a fresh press. */
  heldQuickTurn: z.boolean(),
  flashlight: z.boolean(),
  /** Metres walked since the last footfall. */
  sinceFootfall: amount,
  /** Ticks spent leaning on a crate. */
  pushing: ticks,
  /** The enemy that has hold of the player. */
  grabber: z.nullable(localId),
  /** The way that the player was last steered, as a number for each way: a change of it is a struggle. */
  steered: total,
  /** Ticks for which no attack lands. */
  grace: ticks,
});

export const enemyState = z.strictObject({
  ...actorState.shape,
  id: localId,
  /** A row of the game's table of enemies. */
  kind: enemyKindName,
  /** One that is shamming has no health, but will rise. */
  state: z.enum([
    ...['idle', 'chase', 'detour', 'search', 'windUp', 'leap', 'grab', 'recover', 'flinch', 'reel'],
    ...['feeding', 'lying', 'fallen', 'rising', 'shamming', 'dead'],
  ] as const),
  /** Where it last saw or heard the player. */
  lastKnown: place,
  seesPlayer: z.boolean(),
  /** Ticks until it gives up. */
  patience: ticks,
  /** The heading that it is turning to. */
  course: measure,
  /** On a detour: 1 if it turned left, -1 if right. */
  side: sign,
  /** Ticks for which it has made little way. */
  blocked: ticks,
  /** Detours in this hunt. Each may be longer than the last. */
  detours: total,
  /** The stagger that it has taken since it last lost its balance, and the damage to its legs. */
  stagger: amount,
  legDamage: amount,
  /** Ticks left alight, and the weapon that lit it. */
  burning: ticks,
  burntBy: z.nullable(itemName),
  headless: z.boolean(),
  /** How its corpse lies. */
  faceDown: z.boolean(),
  /** From 0 to 1: that its corpse will get up. */
  riseChance: between(0, 1),
  hasRisen: z.boolean(),
});

export const bulletState = z.strictObject({
  active: z.boolean(),
  /** Only a flare outlasts its flight: it drops to the floor, and lies there alight. */
  phase: z.enum(['flying', 'dropping', 'lying']),
  position: place,
  /** A unit vector. */
  direction: z.tuple([unit, unit, unit]),
  /** Metres a second. */
  speed: between(0, 1e9),
  power: amount,
  /** Ticks left. */
  lifetime: ticks,
  /** The actor that fired it, whom it passes through. */
  owner: z.string(),
  /** A row of the game's weapons. An enemy's glob has none. */
  weapon: z.nullable(itemName),
});

/** A turn of a prop about a hinge, in its own axes. `done` of its `ticks` have passed. */
const swing = z.strictObject({
  axis: z.enum(['x', 'y', 'z']),
  angle: measure,
  hinge: place,
  falls: z.boolean(),
  ticks,
  done: ticks,
});

/** What its swings have come to: a quaternion, and then a shift. */
const tilt = z.strictObject({ turn: z.tuple([unit, unit, unit, unit]), shift: place });

export const objectState = z.strictObject({
  position: place,
  /** False before it appears, and after it is taken, broken or lost. */
  active: z.boolean(),
  /** It has yet to appear. */
  awaited: z.boolean(),
  /** It has fallen out of the level. */
  lost: z.boolean(),
  /** The player put it down. */
  dropped: z.boolean(),
  /** Whether it is in the depth map now. It stays out while it moves freely, or while a body is in its place. */
  solid: z.boolean(),
  fallSpeed: amount,
  /** What it has left before it breaks. With none, nothing harms it. */
  health: amount,
  /** A door's swing from -1 to 1, or a lift's climb from 0 to 1; and where that is going. */
  travel: sign,
  goal: sign,
  /** Whether its key has been turned, and its code given. */
  keyTurned: z.boolean(),
  codeGiven: z.boolean(),
  /** For the map: the player has seen this pickup, or been refused by this lock. */
  noticed: z.boolean(),
  /** A mechanism's, once it has been used. */
  workings: z.optional(workings),
  /** Where a script is moving a prop to. One that drops there has `fallen` for that many ticks. */
  glide: z.optional(z.strictObject({ to: place, ticksLeft: z.int().check(z.minimum(1)), fallen: z.optional(ticks) })),
  swings: z.optional(z.array(swing).check(z.minLength(1))),
  swung: z.optional(tilt),
  /** A prop's clip, and the tick at which it began. With none, the clip is at its end. */
  playing: z.optional(z.strictObject({ name, began: z.optional(ticks) })),
  /** A person's. `post` is where they stood until they made way for the player. */
  ...z.partial(z.pick(actorState, { heading: true, strideX: true, strideZ: true, pushX: true, pushZ: true })).shape,
  isFollowing: z.optional(z.boolean()),
  post: z.optional(place),
});

export type Stack = z.output<typeof stackState>;
export type Actor = z.output<typeof actorState>;
export type Player = z.output<typeof playerState>;
export type Enemy = z.output<typeof enemyState>;
export type Bullet = z.output<typeof bulletState>;
export type ObjectState = z.output<typeof objectState>;
export type Swing = z.output<typeof swing>;
export type Tilt = z.output<typeof tilt>;
