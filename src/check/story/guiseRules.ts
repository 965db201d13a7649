// While the player is someone else, each count of the inventory is kept in a variable of its own.
import type { ActionOf } from '../../schema/script';
import type { GameVariables } from './GameVariables';
import { atLeast, none, put, type Step, type Test, type Variable } from './Story';

export function stepsOfBecome({ items }: ActionOf<'become'>, variables: GameVariables): Step[] {
  const { disguised, carried } = variables;
  return [
    ...carried.flatMap(({ held, kept, most }) => [...poured(held, kept, most, none(disguised)), put(held, 0)]),
    put(disguised, 1),
    ...items.flatMap((stack) => variables.give(stack)),
  ];
}

export function stepsOfRevert({ disguised, carried }: GameVariables): Step[] {
  const isDisguised = atLeast(disguised);
  return [
    ...carried.flatMap(({ held, kept, most }) => [
      put(held, 0, [isDisguised]),
      ...poured(kept, held, most, isDisguised),
    ]),
    put(disguised, 0),
  ];
}

/** Empties one variable into another that is empty. A step can only add a constant, so it goes by powers of two. */
function poured(from: Variable, into: Variable, most: number, test: Test): Step[] {
  const powers = [...most.toString(2)].map((_, digit) => 1 << digit).reverse();
  return powers.flatMap((by) => [
    { variable: into, by, most, if: [test, atLeast(from, by)] },
    { variable: from, by: -by, most, if: [test, atLeast(from, by)] },
  ]);
}
