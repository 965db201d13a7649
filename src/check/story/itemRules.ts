// What an item's back and catch mean to the checker, as ExamineSystem has it.
import type { Game } from '../../schema/game';
import type { Catch } from '../../schema/items';
import { staysOpen } from '../../systems/ExamineSystem';
import type { GameVariables } from './GameVariables';
import { atLeast, none, put, type Move, type Supply } from './Story';

export const suppliesOfItems = ({ items }: Game): Supply[] =>
  Object.entries(items).flatMap(([item, { back, catch: itemCatch }]) => [
    ...(back?.sets === undefined ? [] : [{ sets: [back.sets] }]),
    ...(itemCatch ? [supplyOfCatch(item, itemCatch)] : []),
  ]);

/** The player may make them anywhere. */
export const itemMoves = (variables: GameVariables): Move[] =>
  Object.entries(variables.game.items).flatMap(([item, { back, catch: itemCatch }]) => [
    ...(back?.sets === undefined ? [] : [turning(variables, item, back.sets)]),
    ...(itemCatch ? [opening(variables, item, itemCatch)] : []),
  ]);

function supplyOfCatch(item: string, itemCatch: Catch): Required<Pick<Supply, 'sets' | 'gives' | 'takes'>> {
  const { sets, gives, becomes } = itemCatch;
  return {
    sets: sets === undefined ? [] : [sets],
    gives: [...(becomes === undefined ? [] : [{ item: becomes, count: 1 }]), ...(gives ? [gives] : [])],
    ...(staysOpen(itemCatch) ? { takes: [] } : { takes: [item], madeFrom: item }),
  };
}

const turning = (variables: GameVariables, item: string, flag: string): Move => ({
  label: `turn "${item}" over`,
  path: '',
  if: [atLeast(variables.item(item))],
  first: [put(variables.flag(flag), 1)],
  script: [],
});

function opening(variables: GameVariables, item: string, itemCatch: Catch): Move {
  const { sets, gives, takes } = supplyOfCatch(item, itemCatch);
  return {
    label: `open the catch of "${item}"`,
    path: '',
    if: [
      atLeast(variables.item(item)),
      ...(itemCatch.when === undefined ? [] : [atLeast(variables.flag(itemCatch.when))]),
      ...(staysOpen(itemCatch) ? [none(variables.flag(itemCatch.sets))] : []),
    ],
    first: [
      ...takes.flatMap((each) => variables.take({ item: each, count: 1 })),
      ...gives.flatMap((stack) => variables.give(stack)),
      ...sets.map((flag) => put(variables.flag(flag), 1)),
    ],
    script: [],
  };
}
