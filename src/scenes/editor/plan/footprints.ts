// Where things lie on the plan: what a click finds, and what can be dragged.
import { radians, turned } from '../../../math/angle';
import type { PiecePlan } from '../../../world/schema/scenery';
import { isSamePath, type Path } from '../document/json';
import { isDoor } from '../model/companions';
import { shapeOfPiece } from '../model/pieceShapes';
import {
  apart,
  areaOf,
  cornersOf,
  facingTo,
  holds,
  offsetTo,
  pointAt,
  shifted,
  snap,
  snapSpot,
  spotOf,
  withSpot,
} from '../model/places';
import type { Rectangle, Spot } from '../model/places';
import type { Site } from '../model/Site';
import type { Storey } from '../model/Storey';
import { coversStorey, isOnStorey, KINDS, thingsOf, type Area, type Thing } from '../model/things';

/** Pixels. */
export const BADGE = 11;
const HANDLE_REACH = 9;
const FACING_HANDLE = 30;
/** Metres. */
const OPENING_DEPTH = 0.3;
const ZONE_STEP = 0.5;
const POINT_STEP = 0.1;
const FACING_STEP = 15;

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

export interface Handle {
  at: Spot;
  shape: 'corner' | 'point' | 'facing';
  dragTo(site: Site, spot: Spot): void;
}

export function handlesOf(thing: Thing, storey: Storey, zoom: number): Handle[] {
  const { kind, path, position, facing, points } = thing;
  const areas = thing.areas.filter((area) => coversStorey(area, storey));
  const handles: Handle[] = [
    ...areas.flatMap((area) => cornerHandles(area, isSamePath(area.path, path) ? KINDS[kind].step : ZONE_STEP)),
    ...points.map((point) => pointHandle(point.path, point.at, kind === 'stairs' ? KINDS.stairs.step : POINT_STEP)),
  ];
  if (!position || facing === undefined || (isDoor(thing) && storey.wallNear(spotOf(position)))) return handles;
  const reach = Math.max(0, footprintOf(thing, storey)?.high[1] ?? 0) + FACING_HANDLE / zoom;
  const at = shifted(spotOf(position), spotOf(turned([0, 0, reach], radians(facing))));
  const dragTo: Handle['dragTo'] = ({ levelFile }, spot) =>
    levelFile.set([...path, 'facing'], snap(facingTo(spotOf(position), spot), FACING_STEP));
  return [...handles, { at, shape: 'facing', dragTo }];
}

export const handleAt = (handles: Handle[], spot: Spot, zoom: number): Handle | undefined =>
  handles.find(({ at }) => apart(at, spot) < HANDLE_REACH / zoom);

const pointHandle = (path: Path, at: number[], step: number): Handle => ({
  at: spotOf(at),
  shape: 'point',
  dragTo: ({ levelFile }, spot) => levelFile.set(path, withSpot(at, snapSpot(spot, step))),
});

/** Of `from` and `to`, whichever lies on the dragged corner's side moves. An area is never squashed flat. */
const cornerHandles = (area: Area, step: number): Handle[] =>
  cornersOf(area).map((at) => ({
    at,
    shape: 'corner',
    dragTo({ levelFile }, spot) {
      const far = at.map((value, axis) => (value === area.low[axis] ? area.high : area.low)[axis]);
      const to = snapSpot(spot, step).map((value, axis) => (value === far[axis] ? at[axis] : value));
      for (const end of ['from', 'to']) {
        const corner = levelFile.get([...area.path, end]) as number[];
        const moved = spotOf(corner).map((value, axis) => (value === at[axis] ? to[axis] : value)) as Spot;
        levelFile.set([...area.path, end], withSpot(corner, moved));
      }
    },
  }));
