// The variables that belong to the whole game: flags, the inventory, counters, timers and statistics.
import { isWeapon, type Stack } from '../../actors/inventory';
import type { Stat } from '../../schema/comparisons';
import type { Game } from '../../schema/game';
import { statOf } from '../../systems/conditions';
import { tideFlag } from '../../systems/tides';
import { once } from '../once';
import type { Belongings } from './Belongings';
import { put, type Step, type Supply, type Variable } from './Story';

/** No count takes more than 16 bits of a state. */
export const HIGHEST_VALUE = 0xffff;
/** A recipe may want two of one item. */
const FEWEST_COUNTED = 2;

export class GameVariables {
  private readonly variables = new Map<string, Variable>();
  /** For each item that can be lost, how many there are to find. Of any other, only having it matters. */
  private readonly counted = new Map<string, number>();

  private readonly saved: Belongings['saved'];

  private readonly canLoseAll: boolean;

  readonly trunk: readonly Stack[];
  /** For each statistic, the values that conditions tell apart, and whether each has been reached. */
  readonly milestones = new Map<Stat, Map<number, Variable>>();

  constructor(
    readonly game: Game,
    supplies: readonly Supply[],
    { flags, inventory, trunk, kept, saved }: Belongings,
  ) {
    this.trunk = trunk;
    this.canLoseAll = kept !== undefined || supplies.some(({ takesAll }) => takesAll);
    this.saved = saved;
    const totalOf = totalsIn([{ gives: [...inventory, ...(kept ?? []), ...trunk] }, ...supplies]);
    const lost = supplies.flatMap(({ takes = [] }) => takes);
    for (const item of lost) {
      this.counted.set(item, Math.min(Math.max(totalOf(item), FEWEST_COUNTED), HIGHEST_VALUE));
    }
    for (const flag of flags) this.flag(flag).initial = 1;
    for (const { name, value } of saved?.counters ?? []) this.counter(name).initial = value;
    for (const { name, ticksLeft } of saved?.timers ?? [])
      this.timer(name)[ticksLeft > 0 ? 'running' : 'expired'].initial = 1;
    for (const source of saved?.unmet ?? []) this.variable('unmet', source).initial = 1;
    if (kept) {
      this.beginWith(kept);
      for (const each of this.carried) [each.kept.initial, each.held.initial] = [each.held.initial, 0];
      this.disguised.initial = 1;
    }
    this.beginWith(inventory);
  }

  /** The player is someone else. */
  get disguised(): Variable {
    return this.variable('disguised');
  }

  /** Each variable of the inventory, the one that keeps it while the player is someone else, and its highest value. */
  get carried(): { held: Variable; kept: Variable; most: number }[] {
    const items = Object.keys(this.game.items).map((item) => ({
      held: this.item(item),
      kept: this.variable('kept', item),
      most: this.counted.get(item) ?? 1,
    }));
    return [...items, { held: this.armed, kept: this.variable('kept'), most: 1 }];
  }

  /** The player has found a weapon. Ammunition is taken never to run out. */
  get armed(): Variable {
    return this.variable('armed');
  }

  variable(...name: string[]): Variable {
    return once(this.variables, JSON.stringify(name), () => ({ initial: 0 }));
  }

  flag(name: string): Variable {
    return this.variable('flag', name);
  }

  item(name: string): Variable {
    return this.variable('item', name);
  }

  counter(name: string): Variable {
    return this.variable('counter', name);
  }

  timer(name: string): { running: Variable; expired: Variable } {
    return { running: this.variable('running', name), expired: this.variable('expired', name) };
  }

  milestone(stat: Stat, value: number): Variable {
    const ofStat = once(this.milestones, stat, () => new Map<number, Variable>());
    return once(ofStat, value, () => ({ initial: Number((this.saved ? statOf(this.saved, stat) : 0) >= value) }));
  }

  canBeLost(item: string): boolean {
    return this.canLoseAll || this.counted.has(item);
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

  tide(tide: string): Step[] {
    return this.game.tides.map((each) => put(this.flag(tideFlag(each)), Number(each === tide)));
  }

  private beginWith(stacks: readonly Stack[]): void {
    for (const step of stacks.flatMap((stack) => this.give(stack))) {
      if (!('variable' in step)) continue;
      step.variable.initial = 'by' in step ? Math.min(step.variable.initial + step.by, step.most) : step.to;
    }
  }
}

/** The most of an item that could ever be had. */
function totalsIn(supplies: readonly Supply[]): (item: string) => number {
  const totals = new Map<string, number>();
  return function totalOf(item: string): number {
    const sumWith = (timesOf: (source: string) => number): number =>
      supplies
        .flatMap(({ gives = [], madeFrom }) => gives.map((stack) => ({ ...stack, madeFrom })))
        .filter((stack) => stack.item === item)
        .reduce((sum, { count, madeFrom }) => sum + count * (madeFrom === undefined ? 1 : timesOf(madeFrom)), 0);
    if (!totals.has(item)) {
      // Items may turn into one another in a ring, which stops at this first count.
      totals.set(
        item,
        sumWith(() => 1),
      );
      totals.set(
        item,
        sumWith((source) => Math.max(1, totalOf(source))),
      );
    }
    return totals.get(item) ?? 0;
  };
}
