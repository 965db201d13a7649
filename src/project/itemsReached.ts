import { namesInGameLogic, type Game } from '../schema/game';
import { levelPlan, type LevelPlan } from '../schema/level';
import { namesIn } from '../schema/namesIn';

/** Those that a player of these levels could come to hold. */
export function itemsIn(game: Game, plans: LevelPlan[]): string[] {
  const named = [...namesInGameLogic(game), ...plans.flatMap((plan) => namesIn(levelPlan, plan))].filter(
    ({ kind }) => kind === 'item',
  );
  return withContents(game, [
    ...game.start.items.map(({ item }) => item),
    ...game.recipes.map(({ makes }) => makes),
    ...named.map(({ name }) => name),
  ]);
}

/** Some items, and all that their catches lead to. */
export function withContents({ items }: Game, outer: Iterable<string>): string[] {
  const reached = new Set(outer);
  for (const item of reached) {
    const { gives, becomes } = items[item].catch ?? {};
    for (const inner of [gives?.item, becomes]) if (inner !== undefined) reached.add(inner);
  }
  return [...reached];
}
