// What is waited for and never comes: flags that nothing sets, items that nothing gives, and things that nothing shows.
import * as z from 'zod/mini';
import { takesSlot } from '../actors/inventory';
import { outsetIn, type Game } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { fieldOf, namesIn, type Mention } from '../schema/namesIn';
import type { Fault } from './Finding';
import { suggestion } from './nearName';
import { actionsIn } from './story/actionRules';
import type { Supply } from './story/Story';
import { suppliesIn } from './story/supplies';

export type Obtainable = Record<'flag' | 'item' | 'counter' | 'timer', Set<string>>;

/** A level's own `start` counts only if the game begins there: otherwise it is for trying that level alone. */
export function obtainableIn(game: Game, plans: LevelPlan[], first?: LevelPlan): Obtainable {
  const { items, flags } = outsetIn(game, first);
  const supplies: Supply[] = [{ sets: flags, gives: items }, ...suppliesIn(game, plans)];
  return {
    flag: new Set(supplies.flatMap(({ sets = [] }) => sets)),
    counter: new Set(supplies.flatMap(({ counts = [] }) => counts)),
    timer: new Set(supplies.flatMap(({ starts = [] }) => starts)),
    item: new Set(supplies.flatMap(({ gives = [] }) => gives).map(({ item }) => item)),
  };
}

export function unmetNeeds(mentions: Mention[], game: Game, obtainable: Obtainable): Fault[] {
  return mentions.flatMap((mention) => {
    const { kind, name } = mention;
    const [field, path] = [String(fieldOf(mention)), z.core.toDotPath(mention.path)];
    if (kind === 'flag' && ['set', 'clear', 'when', 'mortalWhen'].includes(field) && !obtainable.flag.has(name)) {
      const cause = `nothing sets the flag "${name}"${suggestion(name, obtainable.flag)}`;
      return { path, cause, isWarning: field === 'clear' || field === 'mortalWhen' };
    }
    if (kind === 'counter' && !obtainable.counter.has(name))
      return { path, cause: `nothing changes the counter "${name}"${suggestion(name, obtainable.counter)}` };
    if (kind === 'timer' && Object.hasOwn(game.timers, name) && !obtainable.timer.has(name))
      return {
        path,
        cause: `nothing starts the timer "${name}"`,
        isWarning: field !== 'running' && field !== 'expired',
      };
    const isWanted = kind === 'item' && (field === 'has' || opensLock(mention)) && Object.hasOwn(game.items, name);
    return isWanted && !obtainable.item.has(name) ? { path, cause: `nothing gives the item "${name}"` } : [];
  });
}

const opensLock = (mention: Mention): boolean =>
  fieldOf(mention) === 'key' || mention.path.at(-2) === 'wants' || mention.path.at(-3) === 'pieces';

/** Warnings that need no other level. */
export function looseEnds(plan: LevelPlan, game: Game): Fault[] {
  const spawned = new Set([plan.pursuer, ...actionsIn(plan).map((action) => action.do === 'spawn' && action.id)]);
  const unseen = (['enemies', 'objects'] as const).flatMap((list) =>
    plan[list].flatMap(({ id, hidden, when, position }, index) =>
      hidden && when === undefined && !spawned.has(id)
        ? { path: `${list}[${index}].hidden`, cause: `nothing spawns "${id}"`, position }
        : [],
    ),
  );
  const losable = namesIn(levelPlan, plan)
    .filter((mention) => mention.kind === 'item' && opensLock(mention))
    .filter(({ name }) => Object.hasOwn(game.items, name) && takesSlot(game, name))
    .map(({ name, path }) => ({
      path: z.core.toDotPath(path),
      cause: `"${name}" can be dropped and lost; give it "kind": "key" in game.json`,
    }));
  const noDefault = { path: 'spawns', cause: 'none is called "default", so a link cannot open the level' };
  const spawns = Object.keys(plan.spawns);
  const unopenable = spawns.length > 0 && !spawns.includes('default') ? [noDefault] : [];
  return [...unseen, ...losable, ...unopenable].map((fault) => ({ ...fault, isWarning: true }));
}
