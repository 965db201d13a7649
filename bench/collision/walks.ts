import type { DepthMap } from '../../src/depth/DepthMap';
import { findStart } from '../../src/depth/routes/findStart';
import { Waypoints, type Waypoint } from '../../src/depth/routes/Waypoints';
import { random, randomStream } from '../../src/math/random';
import { TICK } from '../../src/math/time';
import { flatDistance, type Vec3 } from '../../src/math/vector';

/** One way of moving a character. Each is given the same starts and the same strides. */
export interface Walker {
  place(feet: Vec3): void;
  /** Takes one stride so many times. */
  walk(strideX: number, strideZ: number, ticks: number): void;
  feet(): Vec3;
}

export interface Walk {
  from: Vec3;
  strides: [x: number, z: number][];
}

const WALKS = 24;
const LEGS = 5;
const LEG_TICKS = 45;
const RUNNING = 3.6;
export const MOVES = WALKS * LEGS * LEG_TICKS;

/** All the floor that can be walked to from the level's start. */
export function floorOf(map: DepthMap): Vec3[] {
  const waypoints = new Waypoints(map);
  const start = waypoints.near(findStart(map)?.position ?? [0, 0, 0]);
  const reached = new Set<Waypoint>();
  if (start) waypoints.flood(start, reached);
  return [...reached].map(({ position }) => position);
}

/** Runs in random directions from random places, so that they cross open floor, climb, and slide along walls. */
export function randomWalks(map: DepthMap): Walk[] {
  const [floor, stream] = [floorOf(map), randomStream(2)];
  return Array.from({ length: WALKS }, () => ({
    from: floor[Math.floor(random(stream) * floor.length)],
    strides: Array.from({ length: LEGS }, () => {
      const heading = random(stream) * 2 * Math.PI;
      return [Math.sin(heading) * RUNNING * TICK, Math.cos(heading) * RUNNING * TICK];
    }),
  }));
}

export function takeWalks(walker: Walker, walks: Walk[], afterLeg?: () => void): void {
  for (const { from, strides } of walks) {
    walker.place(from);
    for (const [x, z] of strides) {
      walker.walk(x, z, LEG_TICKS);
      afterLeg?.();
    }
  }
}

/** Shows that a walker really walked: one that is stuck, or falls through the floor, would be quick for nothing. */
export function describeWalking(walker: Walker, walks: Walk[]): { metres: number; lowest: number } {
  let [metres, lowest] = [0, Infinity];
  for (const walk of walks) {
    let last = walk.from;
    takeWalks(walker, [walk], () => {
      const feet = walker.feet();
      metres += flatDistance(last, feet);
      lowest = Math.min(lowest, feet[1]);
      last = feet;
    });
  }
  return { metres: Math.round(metres), lowest: Number(lowest.toFixed(2)) };
}
