import * as z from 'zod/mini';
import { enemyKind, weapon } from './combat';
import { formatVersion, name, schemaAddress } from './fields';
import { gameLogic } from './gameLogic';
import { item, recipe, stack } from './items';
import type { LevelPlan } from './level';
import { cast, modelPlan } from './models';
import { backdropName, flagName, levelName, soundName, spawnName, text } from './names';
import { namesIn, type Mention } from './namesIn';
import { rename } from './renames';
import { everyAction, type Action } from './script';
import { soundFiles } from './sound';
import { speakers } from './speakers';
import type { Stock } from './Stock';

export const GAME_FILE = 'game.json';

const GAME_VERSION = 1;
const MOST_TIDES = 32;

const ending = z.strictObject({
  title: text,
  pages: z._default(z.array(text), []),
  music: z.optional(soundName),
  backdrop: z.optional(backdropName),
});

export const game = z.strictObject({
  $schema: schemaAddress,
  version: formatVersion(GAME_VERSION),
  /** The lasting name under which saves and options are kept. */
  id: z.optional(name),
  title: text,
  /** Shown on the title screen: what a player may wish to know before starting. */
  contentNote: z.optional(text),
  /** The picture behind the title. */
  backdrop: z.optional(backdropName),
  /** Each is a file in the text folder. Words that one lacks are taken from the first. */
  languages: z._default(z.array(name), []),
  start: z.strictObject({
    level: levelName,
    spawn: z._default(spawnName, 'default'),
    items: z._default(z.array(stack), []),
    flags: z._default(z.array(flagName), []),
  }),
  /** To be published though no door leads to them, such as a level that is opened by a link. */
  extraLevels: z._default(z.array(levelName), []),
  items: z.record(name, item),
  recipes: z._default(z.array(recipe), []),
  weapons: z.record(name, weapon),
  enemies: z.record(name, enemyKind),
  endings: z._default(z.record(name, ending), {}),
  /** The levels that water can stand at. Each has a flag, its name after "tide-", and one of those at most is set. */
  tides: z._default(z.array(name).check(z.maxLength(MOST_TIDES)), ['low', 'half', 'high']),
  ...gameLogic,
  credits: z._default(z.array(text), []),
  sounds: z._default(soundFiles, {}),
  speakers: z._default(speakers, {}),
  models: z._default(z.record(name, modelPlan), {}),
  cast: z.prefault(cast, {}),
  /** For saves made before a name was changed. Oldest first. */
  renames: z._default(z.array(rename), []),
});

export type GamePlan = z.output<typeof game>;

/** A game's own tables, and the library's behind them. */
export interface Game extends GamePlan {
  stock: Stock;
}

/** The names in what can run in any level. */
export const namesInGameLogic = ({ triggers, timers, objectives }: GamePlan): Mention[] =>
  namesIn(game, { triggers, timers, objectives });

/** All that the game's own triggers and timers can do. */
export const actionsOfGame = ({ triggers, timers }: GamePlan): Action[] =>
  everyAction([
    ...triggers.flatMap((trigger) => [...trigger.actions, ...(trigger.else ?? [])]),
    ...Object.values(timers).flatMap(({ actions }) => actions),
  ]);

/** The items and flags of a game that begins in this level. */
export function outsetIn({ start }: Game, level: LevelPlan | undefined): Pick<Game['start'], 'items' | 'flags'> {
  const { items = start.items, flags = start.flags } = level?.start ?? {};
  return { items, flags };
}
