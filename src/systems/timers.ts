import type { World } from '../actors/World';
import { ticksIn } from '../math/time';
import type { ActionOf } from '../schema/script';

/** One that is running, or has expired, begins again. */
export function startTimer(world: World, { timer: name, seconds }: ActionOf<'startTimer'>): void {
  const ticks = Math.max(1, ticksIn(seconds ?? world.game.timers[name].seconds));
  stopTimer(world, name);
  (world.timers ??= []).push({ name, ticks, ticksLeft: ticks });
}

/** It is then neither running nor expired. */
export function stopTimer(world: World, timer: string): void {
  if (world.timers) world.timers = world.timers.filter(({ name }) => name !== timer);
}
