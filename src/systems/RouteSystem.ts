import type { Enemy } from '../actors/Enemy';
import type { World } from '../actors/World';
import { distance } from '../math/vector';

/** The field grows by this many waypoints a tick, for this many ticks: about 1,900 square metres of floor. */
const WAYPOINTS_A_TICK = 200;
const MOST_TICKS = 60;
/** Metres that the quarry must move before the field is laid again. */
const STALE = 1;

/** All enemies that find routes share one field. It leads to where the best informed of them last knew the player. */
export function spreadTrail(world: World): void {
  const { here, flow, game } = world;
  let leader: Enemy | undefined;
  let isAnyoneWaiting = false;
  if (here.trail) flow.spread(here.trail.goal, here.trail.age * WAYPOINTS_A_TICK);
  for (const enemy of here.enemies) {
    if ((enemy.state !== 'chase' && enemy.state !== 'detour') || !game.enemies[enemy.kind].findsRoutes) continue;
    if (!leader || enemy.patience > leader.patience) leader = enemy;
    isAnyoneWaiting ||= !here.trail || !flow.nextFrom(enemy.position);
  }
  if (!leader) {
    here.trail = null;
    return;
  }
  // A field is grown until it reaches everyone, and only then given up for a newer goal.
  if (here.trail && isAnyoneWaiting && here.trail.age < MOST_TICKS && !flow.isComplete) here.trail.age++;
  else if (!here.trail || distance(here.trail.goal, leader.lastKnown) > STALE) {
    here.trail = { goal: [...leader.lastKnown], age: 1 };
  }
  flow.spread(here.trail.goal, here.trail.age * WAYPOINTS_A_TICK);
}
