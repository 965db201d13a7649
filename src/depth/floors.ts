// Questions about floors, asked outside the hot path of a move.
import { flatLength, type Vec3 } from '../math/vector';
import type { DepthMap } from './DepthMap';
import { BODY_RADIUS, REACH_TEXELS, TEXEL, texelCentre, texelOf } from './measures';
import {
  BOTTOM,
  FLOOR,
  HEIGHT_UNITS,
  NEAR_OBSTACLE,
  OFFSET_UNITS,
  offsetX,
  offsetZ,
  SPAN_WORDS,
  texelInTile,
  TOP,
  TRAITS,
} from './Tile';

export interface Span {
  bottom: number;
  top: number;
  traits: number;
}

export function spansAt(map: DepthMap, column: number, row: number): Span[] {
  const { first, spans } = map.tileAtTexel(column, row);
  const texel = texelInTile(column, row);
  const found: Span[] = [];
  for (let span = first[texel] * SPAN_WORDS; span < first[texel + 1] * SPAN_WORDS; span += SPAN_WORDS) {
    found.push({
      bottom: spans[span + BOTTOM] / HEIGHT_UNITS,
      top: spans[span + TOP] / HEIGHT_UNITS,
      traits: spans[span + TRAITS],
    });
  }
  return found;
}

/** The floor whose top is within `reach` of a point. */
export const floorNear = (map: DepthMap, [x, y, z]: Vec3, reach: number): Span | undefined =>
  spansAt(map, texelOf(x), texelOf(z)).find(({ top, traits }) => traits & FLOOR && Math.abs(top - y) <= reach);

/** Metres from a floor texel's centre to its nearest obstacle, as far as the map records it. */
export const clearanceOf = (traits: number): number =>
  TEXEL * (traits & NEAR_OBSTACLE ? flatLength(offsetX(traits), offsetZ(traits)) / OFFSET_UNITS : REACH_TEXELS);

export const isStandingRoom = (traits: number): boolean => (traits & FLOOR) !== 0 && clearanceOf(traits) >= BODY_RADIUS;

/** The height at which a point comes to rest: a top at most `rise` above it, its own inside a span, or -Infinity. */
export function surfaceUnder(map: DepthMap, point: Vec3, rise: number): number {
  const column = texelOf(point[0]);
  const row = texelOf(point[2]);
  const { first, spans } = map.tileAtTexel(column, row);
  const texel = texelInTile(column, row);
  for (let span = first[texel + 1] - 1; span >= first[texel]; span--) {
    if (spans[span * SPAN_WORDS + BOTTOM] / HEIGHT_UNITS > point[1] + rise) continue;
    const top = spans[span * SPAN_WORDS + TOP] / HEIGHT_UNITS;
    return top <= point[1] + rise ? top : point[1];
  }
  return -Infinity;
}

/** The nearest place where a body can stand, within `radius` metres as seen from above and `rise` up or down. */
export function nearestStandingRoom(map: DepthMap, point: Vec3, radius: number, rise = Infinity): Vec3 | undefined {
  const [x, y, z] = point;
  const [centreColumn, centreRow] = [texelOf(x), texelOf(z)];
  let nearest: Vec3 | undefined;
  let least = Infinity;
  for (let ring = 0; ring * TEXEL <= Math.min(radius, least); ring++) {
    for (let down = -ring; down <= ring; down++) {
      for (let across = -ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
        const [column, row] = [centreColumn + across, centreRow + down];
        for (const { top, traits } of spansAt(map, column, row)) {
          const distance = flatLength(flatLength(across, down) * TEXEL, top - y);
          if (distance >= least || Math.abs(top - y) > rise || !isStandingRoom(traits)) continue;
          least = distance;
          nearest = ring === 0 ? [x, top, z] : [texelCentre(column), top, texelCentre(row)];
        }
      }
    }
  }
  return nearest;
}

/** Metres that a body placed in a wall or in furniture may be moved, sideways and up or down. */
const PLACING = { radius: 2, rise: 0.6 };

/** A body with no floor at its height is left where it is, and falls. */
export const placedClear = (map: DepthMap, point: Vec3): Vec3 =>
  nearestStandingRoom(map, point, PLACING.radius, PLACING.rise) ?? point;
