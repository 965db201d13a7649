import type { World } from '../actors/World';
import { clamp } from '../math/scalar';
import { HIGHEST_COUNT } from '../schema/comparisons';
import type { ActionOf } from '../schema/script';

export const counterOf = ({ counters }: World, name: string): number =>
  counters?.find((counter) => counter.name === name)?.value ?? 0;

export function setCounter(world: World, name: string, value: number): void {
  const counter = (world.counters ??= []).find((each) => each.name === name);
  if (counter) counter.value = value;
  else world.counters.push({ name, value });
}

export function addToCounter(world: World, { counter, by, wrap }: ActionOf<'add'>): void {
  const sum = counterOf(world, counter) + by;
  setCounter(world, counter, wrap === undefined ? clamp(sum, 0, HIGHEST_COUNT) : wrapped(sum, wrap));
}

/** From 0 to one less than `wrap`, even if it is negative. */
export const wrapped = (value: number, wrap: number): number => ((value % wrap) + wrap) % wrap;
