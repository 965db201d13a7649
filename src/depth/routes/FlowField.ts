import { flatDistance, type Vec3 } from '../../math/vector';
import type { Waypoint, Waypoints } from './Waypoints';

/** Costs are whole numbers of this many metres, so that the queue can be a row of buckets. */
const COST_UNIT = 0.05;

/**
 * For every waypoint round one goal, the next on the shortest way there. What it holds depends only on the map, the
 * goal and the work allowed, so it is never saved: the world keeps those three.
 */
export class FlowField {
  private goal: Vec3 | undefined;
  private version = 0;
  private search = 0;
  private work = 0;
  private buckets: (Waypoint[] | undefined)[] = [];
  private cost = 0;

  constructor(readonly waypoints: Waypoints) {}

  get isComplete(): boolean {
    return this.cost >= this.buckets.length;
  }

  /** Spreads from `goal` until `work` waypoints in all have been visited. */
  spread(goal: Vec3, work: number): void {
    const isSame =
      this.goal?.every((value, axis) => value === goal[axis]) && this.version === this.waypoints.map.version;
    if (!isSame || work < this.work) this.restart(goal);
    while (this.work < work && !this.isComplete) {
      const waypoint = this.buckets[this.cost]?.pop();
      if (!waypoint) this.cost++;
      else if (waypoint.cost === this.cost) this.visit(waypoint);
    }
  }

  /** Where to head for from these feet, or nothing where the field has not reached. */
  nextFrom(feet: Vec3): Vec3 | undefined {
    const waypoint = this.waypoints.near(feet);
    return waypoint?.search === this.search ? (waypoint.toward?.position ?? this.goal) : undefined;
  }

  private restart(goal: Vec3): void {
    this.goal = [...goal];
    this.version = this.waypoints.map.version;
    this.search++;
    this.work = this.cost = 0;
    this.buckets = [];
    const start = this.waypoints.near(goal);
    if (start) this.reach(start, 0, undefined);
  }

  private visit(waypoint: Waypoint): void {
    this.work++;
    for (const neighbour of this.waypoints.neighboursOf(waypoint)) {
      const cost = waypoint.cost + Math.ceil(flatDistance(waypoint.position, neighbour.position) / COST_UNIT);
      if (neighbour.search !== this.search || cost < neighbour.cost) this.reach(neighbour, cost, waypoint);
    }
  }

  private reach(waypoint: Waypoint, cost: number, toward: Waypoint | undefined): void {
    waypoint.search = this.search;
    waypoint.cost = cost;
    waypoint.toward = toward;
    (this.buckets[cost] ??= []).push(waypoint);
  }
}
