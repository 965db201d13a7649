// The variables that belong to the whole game: flags, and what she carries.
import { isWeapon, type Stack } from '../../../actors/inventory';
import { TIDES, type Tide } from '../../../actors/tides';
import { tideFlag } from '../../../systems/flags';
import { outsetIn, type Game } from '../../schema/game';
import type { LevelPlan } from '../../schema/level';
import { actionsIn } from '../wants';
import { put, type Step, type Variable } from './Story';

/** A state is kept as a string, with one letter for each value. */
export const HIGHEST_VALUE = 0xffff;
/** A recipe may want two of one item. */
const FEWEST_COUNTED = 2;

export class Ledger {
  private readonly variables = new Map<string, Variable>();
  /** For each item that can be lost, how many there are to find. Of any other, only whether she has it matters. */
  private readonly counted = new Map<string, number>();

  /** The game begins in the first of `plans`. */
  constructor(
    readonly game: Game,
    plans: LevelPlan[],
  ) {
    const { items, flags } = outsetIn(game, plans[0]);
    const actions = plans.flatMap(actionsIn);
    const found: Stack[] = [
      ...items,
      ...actions.filter((action) => action.do === 'give'),
      ...game.recipes.map(({ makes }) => ({ item: makes, count: 1 })),
      ...plans
        .flatMap(({ objects }) => objects)
        .flatMap((object) => (object.type === 'pickup' ? object : (object.type === 'crate' && object.holds) || [])),
    ];
    const lost = [
      ...actions.flatMap((each) => (each.do === 'take' ? each.item : [])),
      ...game.recipes.flatMap(({ of }) => of),
    ];
    for (const item of lost) {
      const total = found.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
      this.counted.set(item, Math.min(Math.max(total, FEWEST_COUNTED), HIGHEST_VALUE));
    }
    for (const flag of flags) this.flag(flag).initial = 1;
    for (const step of items.flatMap((stack) => this.give(stack))) {
      if ('variable' in step) step.variable.initial = 'by' in step ? step.variable.initial + step.by : step.to;
    }
  }

  /** She has found a weapon. Ammunition is taken never to run out. */
  get armed(): Variable {
    return this.variable('armed');
  }

  variable(...name: string[]): Variable {
    const variable = this.variables.get(name.join('/')) ?? { initial: 0, slot: -1 };
    this.variables.set(name.join('/'), variable);
    return variable;
  }

  flag(name: string): Variable {
    return this.variable('flag', name);
  }

  item(name: string): Variable {
    return this.variable('item', name);
  }

  canBeLost(item: string): boolean {
    return this.counted.has(item);
  }

  give({ item, count }: Stack): Step[] {
    const [variable, most] = [this.item(item), this.counted.get(item)];
    if (isWeapon(this.game, item)) return [put(variable, 1), put(this.armed, 1)];
    return [most === undefined ? put(variable, 1) : { variable, by: Math.max(1, count), most, if: [] }];
  }

  take({ item, count }: Stack): Step[] {
    const variable = this.item(item);
    return [isWeapon(this.game, item) ? put(variable, 0) : { variable, by: -count, most: HIGHEST_VALUE, if: [] }];
  }

  tide(tide: Tide): Step[] {
    return TIDES.map((each) => put(this.flag(tideFlag(each)), Number(each === tide)));
  }
}
