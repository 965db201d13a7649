import { isAlive } from '../actors/Actor';
import type { World } from '../actors/World';
import type { Trigger } from '../schema/script';
import { holds } from './conditions';
import { isOnTheWay } from './parts';
import { elseOf, fromGameTrigger, fromTrigger, sourceOf } from './scriptSources';
import { startScript } from './ScriptSystem';
import { isInZone } from './zones';

/** The level's come before the game's. */
export function fireTriggers(world: World): void {
  if (!isAlive(world.player)) return;
  for (const trigger of world.place.plan.triggers) watch(world, trigger, fromTrigger, world.here);
  for (const trigger of world.game.triggers) watch(world, trigger, fromGameTrigger, world);
}

function watch(world: World, trigger: Trigger, fromOf: (id: string) => string, memory: Pick<World, 'fired'>): void {
  const { id, zone } = trigger;
  const { fired = [] } = memory;
  const hasFired = fired.includes(id);
  if (hasFired && !trigger.repeats) return;
  // A script's walk would enter none of these if it were skipped.
  if (zone && isOnTheWay(world, world.player)) return;
  const isInside = !zone || isInZone(zone, world.player.position);
  const isMet = isInside && holds(world, trigger.if);
  if (isMet !== hasFired) memory.fired = isMet ? [...fired, id] : fired.filter((each) => each !== id);
  if (isMet && !hasFired) startScript(world, fromOf(id), trigger.actions);
  if (trigger.else) watchElse(world, trigger, elseOf(fromOf(id)), isInside && !isMet);
}

function watchElse(world: World, trigger: Trigger, from: string, isUnmet: boolean): void {
  const { unmet = [] } = world;
  const source = sourceOf(world, from);
  if (isUnmet === unmet.includes(source)) return;
  world.unmet = isUnmet ? [...unmet, source] : unmet.filter((each) => each !== source);
  if (isUnmet) startScript(world, from, trigger.else);
}
