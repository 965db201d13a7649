// A story's variables as the bits of a state.
import { wrapped } from '../../systems/counters';
import { highestValues, stepsIn, type Story, type Test, type Variable } from '../story/Story';
import { ALL, Diagrams, NONE, type Diagram, type Relation } from './Diagrams';
import type { WorkBudget } from './WorkBudget';

/** A number that depends on the state: for each of its binary digits, lowest first, the states in which that is 1. */
export type Value = readonly Diagram[];

/** The values that a move has written. Any other variable is as it was. */
export type VariableChanges = ReadonlyMap<Variable, Value>;

const UNCHANGED: VariableChanges = new Map();

const digitOf = (number: number, digit: number): number => (number >> digit) & 1;

export class StateEncoding {
  readonly diagrams: Diagrams;
  /** Each bit of the state in which play begins. */
  readonly initial: number[] = [];
  private readonly bits = new Map<Variable, number[]>();

  /** `order` has every variable of the story. */
  constructor(story: Story, order: readonly Variable[], budget: WorkBudget) {
    this.diagrams = new Diagrams(budget);
    const highest = highestValues(story.levels.flatMap(stepsIn));
    for (const variable of order) {
      const digits = [...(highest.get(variable) ?? variable.initial).toString(2)];
      budget.spend('bits', digits.length);
      const bits = digits.map((_, digit) => 2 * (this.initial.length + digit));
      this.bits.set(variable, bits);
      this.initial.push(...digits.map((_, digit) => digitOf(variable.initial, digit)));
    }
  }

  valueOf(variable: Variable, changes = UNCHANGED): Value {
    return changes.get(variable) ?? this.bitsOf(variable).map((bit) => this.diagrams.isSet(bit));
  }

  passing(tests: readonly Test[], changes = UNCHANGED): Diagram {
    return this.diagrams.all(tests.map((test) => this.passes(test, changes)));
  }

  /** It is `number` in the states `where`, and as it was in the rest. */
  replaced(value: Value, where: Diagram, number: number): Value {
    return value.map((old, digit) => this.diagrams.choose(where, digitOf(number, digit) ? ALL : NONE, old));
  }

  /** The sum is held between 0 and `most`. */
  added(value: Value, where: Diagram, by: number, most: number): Value {
    const { diagrams } = this;
    const sum = this.plus(value, by, value.length).map((digit, index) => diagrams.choose(where, digit, value[index]));
    const overflows = by > 0 ? this.isAtLeast(value, most - by) : diagrams.not(this.isAtLeast(value, -by));
    return this.replaced(sum, diagrams.and(where, overflows), by > 0 ? most : 0);
  }

  /** The sum goes round, from `most` to 0. */
  wrappedSum(value: Value, where: Diagram, by: number, most: number): Value {
    const { diagrams } = this;
    const wrap = most + 1;
    // For each remainder, the states in which the digits so far leave it.
    let remainders = Array.from({ length: wrap }, (_, each) => (each === wrapped(by, wrap) ? ALL : NONE));
    for (const [digit, isSet] of value.entries())
      remainders = remainders.map((same, each, all) =>
        diagrams.choose(isSet, all[wrapped(each - (1 << digit), wrap)], same),
      );
    return remainders.reduce<Value>(
      (sum, states, each) => this.replaced(sum, diagrams.and(where, states), each),
      value,
    );
  }

  relation(guard: Diagram, changes: VariableChanges): Relation {
    const { diagrams } = this;
    const written = [...changes]
      .flatMap(([variable, value]) => this.bitsOf(variable).map((bit, digit) => ({ bit, next: value[digit] })))
      .filter(({ bit, next }) => next !== diagrams.isSet(bit));
    const equations = written.map(({ bit, next }) =>
      diagrams.choose(diagrams.isSet(bit + 1), next, diagrams.not(next)),
    );
    return {
      pairs: diagrams.all([guard, ...equations]),
      changed: diagrams.all(written.map(({ bit }) => diagrams.isSet(bit))),
    };
  }

  private passes(test: Test, changes: VariableChanges): Diagram {
    const { diagrams } = this;
    if ('not' in test) return diagrams.not(this.passing(test.not, changes));
    if ('any' in test) return test.any.reduce((sum, tests) => diagrams.or(sum, this.passing(tests, changes)), NONE);
    if ('variable' in test) return this.isWithin(this.valueOf(test.variable, changes), test.least, test.most);
    const [greater, lesser] = [test.greater, test.lesser].map((variable) => this.valueOf(variable, changes));
    const digits = 1 + Math.max(greater.length, lesser.length, Math.abs(test.by).toString(2).length);
    const right = this.plus(lesser, Math.max(0, test.by), digits);
    return this.plus(greater, Math.max(0, -test.by), digits).reduce(
      (lower, isSet, digit) => diagrams.choose(right[digit], diagrams.and(isSet, lower), diagrams.or(isSet, lower)),
      ALL,
    );
  }

  /** The lowest digits of a sum. */
  private plus(value: Value, by: number, digits: number): Value {
    const { diagrams } = this;
    let carry = NONE;
    return Array.from({ length: digits }, (_, digit) => {
      const old = value.at(digit) ?? NONE;
      const addend = digitOf(by, digit) ? diagrams.not(old) : old;
      const result = diagrams.choose(carry, diagrams.not(addend), addend);
      carry = digitOf(by, digit) ? diagrams.or(old, carry) : diagrams.and(old, carry);
      return result;
    });
  }

  private isWithin(value: Value, least: number, most: number): Diagram {
    return this.diagrams.without(this.isAtLeast(value, least), this.isAtLeast(value, most + 1));
  }

  private isAtLeast(value: Value, least: number): Diagram {
    if (least <= 0) return ALL;
    if (least >= 1 << value.length) return NONE;
    const { diagrams } = this;
    return value.reduce(
      (lower, isSet, digit) => (digitOf(least, digit) ? diagrams.and(isSet, lower) : diagrams.or(isSet, lower)),
      ALL,
    );
  }

  private bitsOf(variable: Variable): number[] {
    const bits = this.bits.get(variable);
    if (!bits) throw new Error('A story uses a variable that was given no bits.');
    return bits;
  }
}
