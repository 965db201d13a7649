import * as z from 'zod/mini';
import { BODY_HEIGHT } from '../depth/measures';
import { between, count, degrees, name, point, positive } from './fields';
import { enemyKindName, flagName, itemName, soundName } from './names';

/** The least and the most. */
const range = z.tuple([positive, positive]);
const seconds = between(0.05, 600);
const metres = between(0, 100);
const no = z._default(z.boolean(), false);

/** A weapon is the item of the same name. Its count is the rounds that it holds. */
export const weapon = z
  .strictObject({
    /** Of one swing, or of all of one shot's pellets. */
    power: positive,
    /** Metres: a bullet's flight, or a swing's reach. */
    range: positive,
    fireSeconds: positive,
    /** It is swung, and never runs out. The arc is degrees from edge to edge. */
    swing: z.optional(z.strictObject({ arc: between(1, 360), windUpSeconds: seconds })),
    /** The item that reloads it. */
    ammunition: z.optional(itemName),
    magazine: z._default(count, 0),
    reloadSeconds: z._default(positive, 1),
    /** Metres a second. */
    bulletSpeed: z._default(positive, 90),
    pellets: z._default(z.int().check(z.minimum(1), z.maximum(16)), 1),
    /** Degrees from the middle of the pellets to the outermost. */
    spread: z._default(between(0, 45), 0),
    /** What a hit takes from an enemy's balance, and the metres that it drives one back. */
    stagger: z._default(between(0, 100), 1),
    shove: z._default(between(0, 3), 0),
    /** Metres within which a hit to the head kills. */
    fatalWithin: z._default(metres, 0),
    /** It sets alight what it hits. If it misses, it lies and lights all within `lightReach` metres. */
    burn: z.optional(z.strictObject({ seconds, damageASecond: positive, lightSeconds: seconds, lightReach: metres })),
    /** Degrees that the camera kicks, the flash's size beside a handgun's, and what is thrown out. */
    recoil: z._default(between(0, 20), 0.6),
    flash: z._default(between(0, 4), 1),
    casing: z._default(z.enum(['brass', 'shell', 'none']), 'brass'),
    /** Left out, it is chosen by the weapon's model. */
    sound: z.optional(soundName),
  })
  .check(
    z.refine(
      ({ swing, ammunition }) => (swing === undefined) !== (ammunition === undefined),
      'expected either "ammunition" or "swing"',
    ),
  );

/** An attack with none of these is a plain blow. */
const specialAttacks = {
  /** It holds the player, and bites at each interval. */
  grab: z.optional(z.strictObject({ seconds, biteSeconds: seconds })),
  /** It springs at where the player was when it crouched. Speeds are metres a second. */
  leap: z.optional(z.strictObject({ speed: between(1, 12) })),
  spit: z.optional(z.strictObject({ speed: between(1, 100) })),
};

const SPECIAL_ATTACKS = Object.keys(specialAttacks) as (keyof typeof specialAttacks)[];

export type AttackType = 'blow' | keyof typeof specialAttacks;

export const attackTypeOf = (fields: Partial<Record<AttackType, unknown>>): AttackType =>
  SPECIAL_ATTACKS.find((type) => fields[type]) ?? 'blow';

const attack = z
  .strictObject({
    /** Metres from which it begins. */
    reach: positive,
    /** Of a blow, a bite or a glob. */
    damage: positive,
    windUpSeconds: positive,
    recoverSeconds: positive,
    /** Metres that a blow throws the player. */
    shove: z._default(between(0, 3), 0),
    ...specialAttacks,
  })
  .check(
    z.refine(
      (fields) => SPECIAL_ATTACKS.filter((type) => fields[type]).length <= 1,
      `expected at most one of ${new Intl.ListFormat('en-GB').format(SPECIAL_ATTACKS.map((type) => `"${type}"`))}`,
    ),
  );

/** How much stagger it takes to stop an enemy, and for how long it then lies, or reels if it `keepsItsFeet`. */
const balance = z.strictObject({
  stagger: range,
  seconds: range,
  keepsItsFeet: no,
  /** With no more health than this, light hits to the body leave it standing for the last shots. */
  lastStand: z._default(count, 0),
});

export const enemyKind = z.strictObject({
  health: range,
  /** Metres a second, and degrees a second. */
  speed: between(0, 20),
  turnSpeed: positive,
  /** Metres, and degrees from edge to edge. */
  sight: positive,
  fieldOfView: between(1, 360),
  /** It knows only what it hears or touches, whatever the light. */
  blind: no,
  /** Metres from which it hears each, in the open. */
  hearing: z.prefault(
    z.strictObject({ shot: z._default(metres, 20), running: z._default(metres, 6), walking: z._default(metres, 0) }),
    {},
  ),
  /** How long it hunts a player whom it neither sees nor hears. */
  patienceSeconds: positive,
  /** With 0, a hit does not interrupt it. */
  flinchSeconds: between(0, 10),
  attack,
  /** Metres, to a bullet. If lower than the player, it has no head or legs to aim for. */
  height: z._default(between(0.5, 4), BODY_HEIGHT),
  /** It keeps to the floor, under a level aim. */
  crawls: no,
  balance: z.optional(balance),
  /** The kind that it becomes when its legs are shot away. */
  crippled: z.optional(enemyKindName),
  /** Its corpse may get up once, with this health, when the player is near and this long has passed. */
  rises: z.optional(z.strictObject({ chance: between(0, 1), afterSeconds: range, health: positive })),
  /** No hit to its head kills it outright. */
  helmeted: no,
  /** It loses no health, unless the flag `mortalWhen` is set. */
  immortal: no,
  mortalWhen: z.optional(flagName),
  /** Whether it follows the flow field. If not, it blunders along walls. */
  findsRoutes: no,
  crossesWater: no,
  /** Whose cries it has. Left out, its kind's, or else the library's. The four below go with a library voice, if left out. */
  voice: z.optional(soundName),
  /** Metres from one footfall to the next. */
  stride: z.optional(between(0.1, 10)),
  /** Metres at which its cries and steps can no longer be heard. */
  cryRange: z.optional(between(1, 1000)),
  /** Heard beside its cry when it is hit, as of armour. */
  hitSound: z.optional(soundName),
  /** Plays while it hunts. */
  chaseMusic: z.optional(soundName),
});

export const enemyPlan = z.strictObject({
  id: name,
  kind: enemyKindName,
  position: point,
  facing: z._default(degrees, 0),
  /** Left out, it is drawn from the kind's range. */
  health: z.optional(positive),
  /** Whether its corpse gets up. Left out, it is by the kind's chance, or never if `health` is given or a condition waits for its death. */
  rises: z.optional(z.boolean()),
  /** How it is found. It gets up when it is disturbed, or sent somewhere by a script. */
  pose: z.optional(z.enum(['feeding', 'lying'])),
  /** It appears once this story flag is set. */
  when: z.optional(flagName),
  /** It appears when a script spawns it. */
  hidden: no,
});

export type Weapon = z.output<typeof weapon>;
export type EnemyKind = z.output<typeof enemyKind>;
export type EnemyPlan = z.output<typeof enemyPlan>;
