// Comparisons, in terms of tests.
import type { CounterComparison, Relation, StatComparison } from '../../schema/comparisons';
import type { GameVariables } from './GameVariables';
import { atLeast, type Test } from './Story';

/** Each in terms of two tests: that the number is at least what it is compared with, and that it is above it. */
const RELATIONS: Record<Relation, (reaches: Test, passes: Test) => Test[]> = {
  '=': (reaches, passes) => [reaches, { not: [passes] }],
  '!=': (reaches, passes) => [{ not: [reaches, { not: [passes] }] }],
  '<': (reaches) => [{ not: [reaches] }],
  '<=': (_, passes) => [{ not: [passes] }],
  '>': (_, passes) => [passes],
  '>=': (reaches) => [reaches],
};

export function counterTests({ counter, is, value, other }: CounterComparison, variables: GameVariables): Test[] {
  const greater = variables.counter(counter);
  const reaches = (by: number): Test =>
    other === undefined ? atLeast(greater, by) : { greater, lesser: variables.counter(other), by };
  return RELATIONS[is](reaches(value), reaches(value + 1));
}

export const statTests = ({ stat, is, value }: StatComparison, variables: GameVariables): Test[] =>
  RELATIONS[is](atLeast(variables.milestone(stat, value)), atLeast(variables.milestone(stat, value + 1)));
