import * as z from 'zod/mini';
import { between, count, formatVersion, name, positive } from './fields';
import { cast, modelPlan } from './models';

export const GAME_VERSION = 1;

const item = z.strictObject({
  name: z.string(),
  /** A row of `models`, or else a file in the models folder. The ending .glb may be left off. */
  model: name,
  /** Health restored when it is used. */
  heals: z.optional(positive),
});

/** A weapon is the item of the same name. Its count is the rounds that it holds. */
const weapon = z.strictObject({
  power: positive,
  /** Metres a second, and metres. */
  bulletSpeed: positive,
  range: positive,
  /** The item that reloads it. */
  ammunition: name,
  magazine: count,
  fireSeconds: positive,
  reloadSeconds: positive,
});

const enemyKind = z.strictObject({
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
});

export const game = z.strictObject({
  version: formatVersion(GAME_VERSION),
  title: z.string(),
  start: z.strictObject({
    level: name,
    spawn: z._default(name, 'default'),
    items: z._default(z.array(z.strictObject({ item: name, count: z._default(count, 1) })), []),
  }),
  items: z.record(name, item),
  weapons: z.record(name, weapon),
  enemies: z.record(name, enemyKind),
  models: z._default(z.record(name, modelPlan), {}),
  cast: z.prefault(cast, {}),
});

export type Game = z.output<typeof game>;
export type Weapon = z.output<typeof weapon>;
export type EnemyKind = z.output<typeof enemyKind>;
