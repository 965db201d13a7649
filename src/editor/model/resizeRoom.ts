// When a room's walls move, what is on or beside one goes with it. The rest stays, or closes up as far as it must to fit.
import { COMPASS, STEPS } from '../../kit/building/cells';
import { radians, turned } from '../../math/angle';
import { clamp } from '../../math/scalar';
import type { PiecePlan } from '../../schema/scenery';
import { isSamePath, type Path, type Row } from '../document/json';
import { misfitsOf, partnersOf } from './companions';
import { planNow, type EditContext } from './EditContext';
import { shapeOfPiece } from './pieceShapes';
import {
  apart,
  holds,
  middleOfCell,
  offsetTo,
  pointAt,
  rectangleOf,
  shifted,
  snap,
  spotOf,
  type Rectangle,
  type Spot,
} from './places';
import { changeSpots, endsOf, gripsOf } from './pointEdits';
import { contentsOf } from './roomContents';
import { anchorOf, thingsOf, type Thing } from './things';

/** Metres from a wall within which a thing keeps its distance from it. */
const BESIDE_WALL = 1;
/** Metres. What closes up moves by whole steps. */
const STEP = 0.05;
const AXES = [0, 1];

interface Resize {
  before: Rectangle;
  after: Rectangle;
}

/** `change` gives the room its new corners. */
export function resizeRoom(context: EditContext, room: Thing, change: () => void): void {
  const { plan } = context.storey;
  change();
  const [before] = room.areas;
  const after = thingsOf(planNow(context)).find(({ path }) => isSamePath(path, room.path))?.areas[0] ?? before;
  if (apart(before.low, after.low) + apart(before.high, after.high) === 0) return;
  const resize = { before, after };
  const { things, points, areas, cells } = contentsOf(room, plan);
  const leaderOf = (thing: Thing): Thing => {
    const holder = partnersOf(thing, plan).find(({ kind }) => kind === 'opening' || kind === 'piece');
    const support = holder ?? things.find((other) => standsOn(thing, other));
    return support && things.includes(support) ? leaderOf(support) : thing;
  };
  const leaders = new Map(things.map((thing) => [thing, leaderOf(thing)]));
  const anchor = (thing: Thing): Spot => spotOf(anchorOf(thing) ?? before.low);
  const free = [...leaders.values()].filter(({ kind }) => kind !== 'opening' && kind !== 'stairs');
  const stretch = stretching(resize, [...free.map(anchor), ...points.map(({ at }) => spotOf(at))]);
  const shiftOf = (thing: Thing): Spot => {
    if (thing.kind === 'stairs') return shiftInto(after, rectangleOf(...thing.points.map(({ at }) => spotOf(at))));
    const at = anchor(thing);
    return offsetTo(at, thing.kind === 'opening' ? alongWall(resize, at, (thing.value.size as Spot)[0]) : stretch(at));
  };

  for (const [thing, leader] of leaders) changeSpots(context, gripsOf(thing), (spot) => shifted(spot, shiftOf(leader)));
  changeSpots(context, [...points.map(({ path }) => path), ...areas.flatMap(endsOf)], stretch);
  for (const entry of cells.toReversed()) keepCellInside(context, resize, entry);

  // A wall that is pushed into a later room does not move, since that room keeps its cells.
  const lost = misfitsOf(planNow(context));
  for (const [thing, leader] of leaders) {
    const isLost = lost.some(({ path }) => isSamePath(path, leader.path)) && holds(after, anchor(leader));
    if (isLost) changeSpots(context, gripsOf(thing), () => anchor(thing));
  }
}

/** As a key on a table does. */
function standsOn({ position, kind }: Thing, other: Thing): boolean {
  if (!position || kind === 'opening' || other.kind !== 'piece' || !other.position) return false;
  const { low, high } = shapeOfPiece(other.value as PiecePlan);
  const rise = position[1] - other.position[1];
  const local = turned(pointAt(offsetTo(spotOf(other.position), spotOf(position)), 0), -radians(other.facing ?? 0));
  const isUpon = rise > 0 && rise <= high[1] + STEP;
  return kind !== 'lamp' && isUpon && holds({ low: spotOf(low), high: spotOf(high) }, spotOf(local));
}

/** Where each spot of the old room is in the new. The order of things is kept, and all of `occupied` ends up inside. */
function stretching({ before, after }: Resize, occupied: Spot[]): (spot: Spot) => Spot {
  const [across, down] = AXES.map((axis) => {
    const ends = ({ low, high }: Rectangle): Spot => [low[axis], high[axis]];
    const [was, is] = [ends(before), ends(after)];
    // Distances are from the wall that moves less.
    const [still, way] = Math.abs(is[0] - was[0]) <= Math.abs(is[1] - was[1]) ? [0, 1] : [1, -1];
    const [length, newLength] = [was[1] - was[0], is[1] - is[0]];
    const band = Math.min(BESIDE_WALL, length / 2, newLength / 2);
    const distanceOf = (spot: Spot): number => (spot[axis] - was[still]) * way;
    const furthest = Math.max(band, ...occupied.map(distanceOf).filter((metres) => metres < length - band));
    const squeeze = furthest > newLength - band ? (newLength - 2 * band) / (furthest - band) : 1;
    const placed = (metres: number): number => {
      if (metres <= band) return metres;
      if (metres >= length - band) return metres + newLength - length;
      return Math.min(newLength - band, metres - snap((metres - band) * (1 - squeeze), STEP));
    };
    return (spot: Spot) => is[still] + placed(distanceOf(spot)) * way;
  });
  return (spot) => [across(spot), down(spot)];
}

/** An opening goes with its wall, but slides along it only to stay in the room: it may lead somewhere. */
function alongWall({ before, after }: Resize, at: Spot, width: number): Spot {
  return at.map((metres, axis) => {
    if (Math.abs(metres - before.low[axis]) < STEP) return after.low[axis];
    if (Math.abs(metres - before.high[axis]) < STEP) return after.high[axis];
    return clamp(metres, after.low[axis] + width / 2, after.high[axis] - width / 2);
  }) as Spot;
}

/** The least shift that puts a rectangle inside another. */
const shiftInto = (outer: Rectangle, { low, high }: Rectangle): Spot =>
  AXES.map((axis) => Math.max(0, outer.low[axis] - low[axis]) + Math.min(0, outer.high[axis] - high[axis])) as Spot;

/** An edit to an outer wall goes with that wall. One that is left outside would be a loose cell, and is removed. */
function keepCellInside({ levelFile }: EditContext, { before, after }: Resize, entry: Path): void {
  const written = levelFile.get(entry) as Row;
  let at = written.at as Spot;
  const middle = middleOfCell(at);
  COMPASS.forEach((name, side) => {
    if (written[name] === undefined || holds(before, shifted(middle, STEPS[side]))) return;
    const axis = STEPS[side][0] === 0 ? 1 : 0;
    at = at.with(axis, STEPS[side][axis] < 0 ? after.low[axis] : after.high[axis] - 1) as Spot;
  });
  if (!holds(after, middleOfCell(at))) levelFile.set(entry, undefined);
  else if (at !== written.at) levelFile.set([...entry, 'at'], at);
}
