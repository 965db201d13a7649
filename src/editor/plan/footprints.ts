// Where things lie on the plan, and so what a click finds.
import { radians, turned } from '../../math/angle';
import type { PiecePlan } from '../../schema/scenery';
import { isDoor } from '../model/companions';
import { shapeOfPiece } from '../model/pieceShapes';
import { apart, areaOf, facingTo, holds, offsetTo, pointAt, spotOf, type Rectangle, type Spot } from '../model/places';
import type { Storey } from '../model/Storey';
import { coversStorey, isOnStorey, thingsOf, type Thing } from '../model/things';

/** Pixels. */
export const BADGE = 11;
/** Metres. */
const OPENING_DEPTH = 0.3;
/** Square metres. */
const BACKDROP_AREA = 8;

/** A rectangle in a thing's own axes. */
export interface Footprint extends Rectangle {
  at: Spot;
  facing: number;
}

const centred = (at: Spot, facing: number, width: number, depth: number): Footprint => ({
  at,
  facing,
  low: [-width / 2, -depth / 2],
  high: [width / 2, depth / 2],
});

export function footprintOf(
  { kind, value, position, facing = 0, points }: Thing,
  storey: Storey,
): Footprint | undefined {
  if (kind === 'stairs') {
    const [foot, head] = points.map(({ at }) => spotOf(at));
    const half = Number(value.width) / 2;
    return { at: foot, facing: facingTo(foot, head), low: [-half, 0], high: [half, apart(foot, head)] };
  }
  if (!position) return undefined;
  const at = spotOf(position);
  const size = value.size as number[] | undefined;
  if (kind === 'piece') {
    const { low, high } = shapeOfPiece(value as PiecePlan);
    return { at, facing, low: spotOf(low), high: spotOf(high) };
  }
  if (!size) return undefined;
  if (kind === 'opening') return centred(at, storey.wallNear(at)?.facing ?? 0, size[0], OPENING_DEPTH);
  return centred(at, facing, size[0], value.on === 'wall' ? OPENING_DEPTH : size[size.length - 1]);
}

export const hasBadge = ({ kind, position }: Thing): boolean =>
  position !== undefined && !['piece', 'opening', 'decal'].includes(kind);

export const thingsOn = (storey: Storey): Thing[] => thingsOf(storey.plan).filter((thing) => isOnStorey(thing, storey));

/** A room, a zone or a stretch of road covers so much that it is dragged only once it is selected. */
export function isBackdrop(thing: Thing, storey: Storey): boolean {
  const footprint = footprintOf(thing, storey);
  return footprint ? areaOf(footprint) > BACKDROP_AREA : thing.position === undefined;
}

/** All that is under a spot, the smallest first. */
export function thingsAt(storey: Storey, spot: Spot, zoom: number): Thing[] {
  const slack = 3 / zoom;
  const sizeAt = (thing: Thing): number | undefined => {
    if (thing.position && hasBadge(thing) && apart(spotOf(thing.position), spot) < BADGE / zoom + slack) {
      return apart(spotOf(thing.position), spot) * slack * slack;
    }
    const footprint = footprintOf(thing, storey);
    if (footprint) {
      const local = spotOf(turned(pointAt(offsetTo(footprint.at, spot), 0), -radians(footprint.facing)));
      return holds(footprint, local, isDoor(thing) ? OPENING_DEPTH / 2 : slack) ? areaOf(footprint) : undefined;
    }
    const area = thing.position
      ? undefined
      : thing.areas.find((each) => coversStorey(each, storey) && holds(each, spot));
    return area && areaOf(area);
  };
  return thingsOn(storey)
    .map((thing) => ({ thing, size: sizeAt(thing) ?? Infinity }))
    .filter(({ size }) => size < Infinity)
    .sort((a, b) => a.size - b.size)
    .map(({ thing }) => thing);
}
