import { behaving } from '../../actors/objectTypes';
import { actionsOfGame, type Game } from '../../schema/game';
import type { LevelPlan } from '../../schema/level';
import { actionsIn, supplyOfAction } from './actionRules';
import { suppliesOfItems } from './itemRules';
import { supplyOfObject, supplyOfLock } from './objectRules';
import type { Supply } from './Story';

/** All that the recipes and some levels can ever set, give and take away. */
export const suppliesIn = (game: Game, plans: readonly LevelPlan[]): Supply[] => [
  ...suppliesOfItems(game),
  ...game.recipes.map(({ of, makes }) => ({ gives: [{ item: makes, count: 1 }], takes: of, madeFrom: of[0] })),
  ...actionsOfGame(game).map(supplyOfAction),
  ...plans.flatMap(actionsIn).map(supplyOfAction),
  ...plans
    .flatMap(({ objects }) => objects)
    .flatMap((object) => [
      supplyOfObject(behaving(object)),
      supplyOfLock(object),
      { sets: object.sets === undefined ? [] : [object.sets] },
    ]),
];
