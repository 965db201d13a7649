// Moves, turns, copies and removes things.
import { radians, turned } from '../../math/angle';
import { isList, isSamePath, type Path, type Row } from '../document/json';
import { isDoor, misfitsOf, partnersOf } from './companions';
import { freeId, planNow, type EditContext } from './EditContext';
import { freeName } from './freeName';
import { moveRoom, raiseFloor, raiseRoom, turnRoom } from './moveRoom';
import {
  middleOf,
  offsetTo,
  pointAt,
  rectangleOf,
  shifted,
  snapSpot,
  spotOf,
  withSpot,
  wrapDegrees,
  type Spot,
} from './places';
import { changePoints, changeSpots, gripsOf } from './pointEdits';
import { cellEntriesOf, standingIn } from './roomContents';
import { Storey } from './Storey';
import { anchorOf, KINDS, thingsOf, type Kind, type Thing } from './things';

/** Metres that a teleporter stands out from its wall. */
export const PROUD_OF_WALL = 0.05;

/** A thing and its partners as they are written, and where the first of them was. */
export interface Clipping {
  parts: { kind: Kind; name: string; written: Row }[];
  from: Spot;
  floor: number;
}

const withPartners = (thing: Thing, { storey }: EditContext): Thing[] => [thing, ...partnersOf(thing, storey.plan)];

/** Metres by which it is moved. A door keeps to its doorway's. */
export const stepOf = (thing: Thing, context: EditContext): number => coarsest(withPartners(thing, context));

const coarsest = (parts: { kind: Kind }[]): number => Math.max(...parts.map(({ kind }) => KINDS[kind].step));

/** A room takes along what is in it. A door or an opening goes to the nearest wall, if there is one. */
export function move(context: EditContext, thing: Thing, by: Spot): void {
  if (thing.kind === 'room') return moveRoom(context, thing, by);
  const group = withPartners(thing, context);
  const opening = group.find(({ kind }) => kind === 'opening');
  if (opening?.position) return rehang(context, group, shifted(spotOf(opening.position), by));
  changeSpots(context, group.flatMap(gripsOf), (spot) => shifted(spot, by));
}

function rehang(context: EditContext, group: Pick<Thing, 'kind' | 'path'>[], to: Spot): void {
  const { levelFile, storey } = context;
  const wall = storey.wallNear(to);
  const spot = wall?.spot ?? to;
  for (const { kind, path } of group) {
    const isProud = wall && levelFile.get([...path, 'type']) === 'teleporter';
    const out = spotOf(turned([0, 0, isProud ? PROUD_OF_WALL : 0], radians(wall?.facing ?? 0)));
    changeSpots(context, [[...path, 'position']], () => shifted(spot, out));
    const turnedBy = (wall?.facing ?? 0) - Number(levelFile.get([...path, 'facing']) ?? 0);
    if (wall && kind === 'object' && turnedBy % 180 !== 0) levelFile.set([...path, 'facing'], wall.facing);
  }
}

/** A room takes along what is in it. */
export function raise(context: EditContext, thing: Thing, metres: number): void {
  if (thing.kind === 'room') return raiseRoom(context, thing, metres);
  for (const each of withPartners(thing, context)) raisePart(context, each, metres);
}

function raisePart(context: EditContext, part: Pick<Thing, 'kind' | 'path'>, metres: number): void {
  if (metres === 0) return;
  if (part.kind === 'room' || part.kind === 'gallery') raiseFloor(context, part.path, metres);
  else changePoints(context, gripsOf(part), (point) => pointAt(spotOf(point), point[1] + metres));
}

/** Clockwise as the plan shows it. What has corners turns only by right angles, and a door only end for end. */
export function turn(context: EditContext, thing: Thing, degrees: number): void {
  const { position, facing, path, kind } = thing;
  if (kind === 'room') return turnRoom(context, thing);
  const about = (middle: Spot, angle: number, step: number) => (point: number[]) => {
    const offset = pointAt(offsetTo(middle, spotOf(point)), 0);
    return withSpot(point, snapSpot(shifted(middle, spotOf(turned(offset, radians(-angle)))), step));
  };
  const partners = partnersOf(thing, context.storey.plan);
  if (facing !== undefined && position) {
    const angle = isDoor(thing) && partners.length > 0 ? 180 : degrees;
    context.levelFile.set([...path, 'facing'], wrapDegrees(facing - angle));
    if (kind === 'piece') changePoints(context, partners.flatMap(gripsOf), about(spotOf(position), angle, 0.01));
  } else if (position) changePoints(context, [[...path, 'target']], about(spotOf(position), degrees, 0.01));
  else {
    const ends = gripsOf(thing).flatMap((grip) => [context.levelFile.get(grip)].filter(isList) as number[][]);
    const middle = snapSpot(middleOf(rectangleOf(...ends.map(spotOf))), KINDS[kind].step);
    changePoints(context, gripsOf(thing), about(middle, 90 * Math.sign(degrees), 0.01));
  }
}

/** A room takes with it whatever it leaves with no floor or wall. */
export function remove(context: EditContext, thing: Thing): void {
  const { plan, y } = context.storey;
  removeAll(context, withPartners(thing, context));
  if (thing.kind !== 'room') return;
  const others = thingsOf(plan).filter((each) => each.kind === 'room' && each !== thing);
  const kept = others.flatMap((room) => cellEntriesOf(room, plan));
  const entries = cellEntriesOf(thing, plan).filter((entry) => !kept.some((each) => isSamePath(each, entry)));
  for (const entry of entries.toReversed()) context.levelFile.set(entry, undefined);
  const after = new Storey(planNow(context), y);
  const isNewMisfit = ({ path }: Thing): boolean =>
    misfitsOf(after.plan).some((each) => isSamePath(each.path, path)) &&
    !misfitsOf(plan).some((each) => isSamePath(each.path, path));
  const stranded = standingIn(thing, plan).filter((each) =>
    each.kind === 'opening' ? isNewMisfit(each) : !isDoor(each) && !after.cellAt(spotOf(anchorOf(each) ?? [0, 0])),
  );
  removeAll(context, [...new Set(stranded.flatMap((each) => withPartners(each, context)))]);
}

/** From the end of each list, so that no removal shifts the next. */
function removeAll({ levelFile }: EditContext, things: Thing[]): void {
  const index = ({ path }: Thing): number => Number(path.at(-1)) || 0;
  for (const { path } of things.toSorted((a, b) => index(b) - index(a))) levelFile.set(path, undefined);
}

export function clip(context: EditContext, thing: Thing): Clipping {
  const parts = withPartners(thing, context).map(({ kind, name, path }) => ({
    kind,
    name,
    written: context.levelFile.get(path) as Row,
  }));
  return { parts, from: spotOf(anchorOf(thing) ?? [0, 0]), floor: context.storey.y };
}

/** Gives the place of the first part. */
export function paste(context: EditContext, { parts, from, floor }: Clipping, to: Spot): Path {
  const { levelFile } = context;
  const by = snapSpot(offsetTo(from, to), coarsest(parts));
  const copies = parts.map(({ kind, name, written }) => {
    if (kind === 'spawn') {
      const path = ['spawns', freeName(name, Object.keys(context.storey.plan.spawns))];
      levelFile.set(path, written);
      return { kind, path };
    }
    // Rooms with one id are joined, so a copy has none.
    const id = typeof written.id === 'string' && kind !== 'room' ? freeId(context, written.id) : undefined;
    return { kind, path: levelFile.add(KINDS[kind].list, { ...written, id }) };
  });
  if (copies.some(({ kind }) => kind === 'opening')) rehang(context, copies, shifted(from, by));
  else changeSpots(context, copies.flatMap(gripsOf), (spot) => shifted(spot, by));
  for (const copy of copies) raisePart(context, copy, context.storey.y - floor);
  return copies[0].path;
}
