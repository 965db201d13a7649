import { isAlive } from '../../src/actors/Actor';
import { isDown } from '../../src/actors/Enemy';
import type { World } from '../../src/actors/World';
import type { DepthMap } from '../../src/depth/DepthMap';
import { Waypoints, type Waypoint } from '../../src/depth/routes/Waypoints';
import { distance, type Vec3 } from '../../src/math/vector';
import { isOverTheWaist } from '../../src/systems/WaterSystem';

/** Within `metres` of an enemy, a step costs up to `cost` more for each of its own. */
const BERTH = { metres: 2.2, cost: 14 };
/** Costs are sorted into buckets this many to the metre. */
const BUCKETS_A_METRE = 10;

const graphs = new WeakMap<DepthMap, Waypoints>();

/** The cheapest way over the depth map to any place that will do, giving enemies a berth. */
export function findRoute(world: World, isGoal: (feet: Vec3) => boolean): Vec3[] | undefined {
  const { map } = world.place;
  const graph = graphs.get(map) ?? new Waypoints(map);
  graphs.set(map, graph);
  const start = graph.near(world.player.position);
  if (!start) return undefined;
  const enemies = world.here.enemies.filter((enemy) => isAlive(enemy) && !isDown(enemy));
  const danger = (feet: Vec3): number =>
    enemies.reduce((sum, { position }) => sum + Math.max(0, 1 - distance(position, feet) / BERTH.metres), 0);

  const cameFrom = new Map<Waypoint, Waypoint | undefined>();
  const buckets: ([Waypoint, Waypoint | undefined][] | undefined)[] = [[[start, undefined]]];
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const [here, previous] of buckets[cost] ?? []) {
      if (cameFrom.has(here)) continue;
      cameFrom.set(here, previous);
      if (isGoal(here.position)) return pathTo(here, cameFrom);
      for (const next of graph.neighboursOf(here)) {
        if (cameFrom.has(next) || isOverTheWaist(world, next.position)) continue;
        const metres = distance(here.position, next.position) * (1 + BERTH.cost * danger(next.position));
        (buckets[cost + Math.ceil(metres * BUCKETS_A_METRE)] ??= []).push([next, here]);
      }
    }
  }
  return undefined;
}

function pathTo(end: Waypoint, cameFrom: Map<Waypoint, Waypoint | undefined>): Vec3[] {
  const path: Vec3[] = [];
  for (let at: Waypoint | undefined = end; at; at = cameFrom.get(at)) path.unshift(at.position);
  return path;
}
