// Which floor counts as seen: all that is a short walk from where the player has been.
import { flatLength, type Vec3 } from '../../math/vector';
import type { DepthMap } from '../DepthMap';
import { clearanceOf, nearestStandingRoom } from '../floors';
import { BODY_RADIUS } from '../measures';
import { FLOOR } from '../Tile';
import { CELL, cellOf, keyOf, spread, texelsOf, type OutlineCell, type SlicedWork } from './cells';

/** Metres in a straight line, and on foot. A room of the house is seen whole from its door. */
export const SIGHT = 14;
const LONGEST_WALK = 22;
/** Metres from standing room into the corner of a room, along the axes, with some to spare. */
const MARGIN = 0.9;
/** Metres. Floors of one cell that are nearer than this are the same floor. */
const SAME_FLOOR = 1;

interface Glimpse extends OutlineCell {
  seenFrom: Vec3;
}

/** The floor of a cell that is within a step of `height`, and whether a body fits there. */
export function floorOf(
  map: DepthMap,
  { column, row, height }: OutlineCell,
): { top: number; isRoomy: boolean } | undefined {
  let top: number | undefined;
  let isRoomy = false;
  for (const spans of texelsOf(map, column, row)) {
    const floor = spans.find((span) => span.traits & FLOOR && Math.abs(span.top - height) <= map.step);
    if (!floor) return undefined;
    top ??= floor.top;
    isRoomy ||= clearanceOf(floor.traits) >= BODY_RADIUS;
  }
  return top === undefined ? undefined : { top, isRoomy };
}

/** It goes only where a body fits, and then up to the walls, so that it cannot leak between balusters. */
export function* explore(map: DepthMap, trail: readonly Vec3[]): SlicedWork<OutlineCell[]> {
  const heights = new Map<number, number[]>();
  const enter = (
    column: number,
    row: number,
    { height, seenFrom }: Glimpse,
    needsRoom: boolean,
  ): Glimpse | undefined => {
    const key = keyOf(column, row);
    const known = heights.get(key);
    if (known?.some((other) => Math.abs(other - height) < SAME_FLOOR)) return undefined;
    if (flatLength(column * CELL - seenFrom[0], row * CELL - seenFrom[2]) > SIGHT) return undefined;
    const floor = floorOf(map, { column, row, height });
    if (!floor || (needsRoom && !floor.isRoomy)) return undefined;
    heights.set(key, [...(known ?? []), floor.top]);
    return { column, row, height: floor.top, seenFrom };
  };

  const starts: Glimpse[] = [];
  for (const point of trail) {
    const feet = nearestStandingRoom(map, point, BODY_RADIUS, map.step) ?? point;
    const [column, row] = [cellOf(feet[0]), cellOf(feet[2])];
    const start = enter(column, row, { column, row, height: feet[1], seenFrom: feet }, false);
    if (start) starts.push(start);
    yield;
  }
  const roomy = yield* spread(starts, LONGEST_WALK / CELL, (column, row, from) => enter(column, row, from, true));
  return yield* spread(roomy, MARGIN / CELL, (column, row, from) => enter(column, row, from, false));
}
