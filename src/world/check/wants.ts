// What is waited for and never comes: flags that nothing sets, items that nothing gives, and things that nothing shows.
import * as z from 'zod/mini';
import { takesSlot } from '../../actors/inventory';
import type { Tide } from '../../actors/tides';
import { tideFlag } from '../../systems/flags';
import { outsetIn, type Game } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { fieldOf, namesIn, type Mention } from '../schema/namesIn';
import type { Fault } from './Finding';
import { suggestion } from './nearName';

export type Supply = Record<'flag' | 'item', Set<string>>;

export const actionsIn = ({ objects, triggers }: LevelPlan): LevelPlan['triggers'][number]['actions'] =>
  [...objects, ...triggers].flatMap(({ actions = [] }) => actions);

/** A level's own `start` counts only if the game begins there: otherwise it is for trying that level alone. */
export function supplyOf(game: Game, plans: LevelPlan[], first?: LevelPlan): Supply {
  const { items, flags } = outsetIn(game, first);
  const supply = { flag: new Set(flags), item: new Set(items.map(({ item }) => item)) };
  const addTide = (tide: Tide): unknown => supply.flag.add(tideFlag(tide));
  for (const { makes } of game.recipes) supply.item.add(makes);
  for (const object of plans.flatMap(({ objects }) => objects)) {
    if (object.sets !== undefined) supply.flag.add(object.sets);
    if (object.type === 'valve') object.tides.forEach(addTide);
    if (object.type === 'pickup') supply.item.add(object.item);
    if (object.type === 'crate' && object.holds) supply.item.add(object.holds.item);
  }
  for (const action of plans.flatMap(actionsIn)) {
    if (action.do === 'set') supply.flag.add(action.flag);
    if (action.do === 'give') supply.item.add(action.item);
    if (action.do === 'tide') addTide(action.to);
  }
  return supply;
}

export function unmetWants(mentions: Mention[], game: Game, supply: Supply): Fault[] {
  return mentions.flatMap((mention) => {
    const { kind, name } = mention;
    const [field, path] = [String(fieldOf(mention)), z.core.toDotPath(mention.path)];
    if (kind === 'flag' && ['set', 'clear', 'when', 'mortalWhen'].includes(field) && !supply.flag.has(name)) {
      const cause = `nothing sets the flag "${name}"${suggestion(name, supply.flag)}`;
      return { path, cause, isWarning: field === 'clear' || field === 'mortalWhen' };
    }
    const isWanted = kind === 'item' && ['key', 'has'].includes(field) && Object.hasOwn(game.items, name);
    return isWanted && !supply.item.has(name) ? { path, cause: `nothing gives the item "${name}"` } : [];
  });
}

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
    .filter((mention) => mention.kind === 'item' && fieldOf(mention) === 'key')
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
