import * as z from 'zod/mini';
import { between, count, degrees, name, point, positive } from './fields';
import { enemyKindName, flagName, itemName, soundName } from './names';

/** A weapon is the item of the same name. Its count is the rounds that it holds. */
export const weapon = z.strictObject({
  power: positive,
  /** Metres a second, and metres. */
  bulletSpeed: positive,
  range: positive,
  /** The item that reloads it. */
  ammunition: itemName,
  magazine: count,
  fireSeconds: positive,
  reloadSeconds: positive,
  /** Left out, it is chosen by the weapon's model. */
  sound: z.optional(soundName),
});

export const enemyKind = z.strictObject({
  /** The least and the most. */
  health: z.tuple([positive, positive]),
  /** Metres a second, and degrees a second. */
  speed: between(0, 20),
  turnSpeed: positive,
  /** Metres, and degrees from edge to edge. */
  sight: positive,
  fieldOfView: between(1, 360),
  /** How long it hunts a player whom it neither sees nor hears. */
  patienceSeconds: positive,
  flinchSeconds: between(0, 10),
  attack: z.strictObject({ reach: positive, damage: positive, windUpSeconds: positive, recoverSeconds: positive }),
  /** Whether it follows the flow field. If not, it blunders along walls. */
  findsRoutes: z._default(z.boolean(), false),
  crossesWater: z._default(z.boolean(), false),
  /** Whose cries it has. Left out, its kind's, or else the drowned's. */
  voice: z.optional(soundName),
});

export const enemyPlan = z.strictObject({
  id: name,
  kind: enemyKindName,
  position: point,
  facing: z._default(degrees, 0),
  /** Left out, it is drawn from the kind's range. */
  health: z.optional(positive),
  /** It appears once this story flag is set. */
  when: z.optional(flagName),
  /** It appears when a script spawns it. */
  hidden: z._default(z.boolean(), false),
});

export type Weapon = z.output<typeof weapon>;
export type EnemyKind = z.output<typeof enemyKind>;
export type EnemyPlan = z.output<typeof enemyPlan>;
