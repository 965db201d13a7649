import { isAlive } from '../actors/Actor';
import type { World } from '../actors/World';
import { fromTimer } from './scriptSources';
import { startScript } from './ScriptSystem';

/** They stand still in a cutscene, so that to watch one costs nothing. One that runs out in a doorway expires beyond it. */
export function runTimers(world: World): void {
  if (!world.timers || world.scene || !isAlive(world.player)) return;
  for (const timer of world.timers) {
    if (timer.ticksLeft <= (world.transit ? 1 : 0)) continue;
    if (--timer.ticksLeft === 0) startScript(world, fromTimer(timer.name), world.game.timers[timer.name].actions);
  }
}
