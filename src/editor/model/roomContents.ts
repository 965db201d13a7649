// What goes with a room when it is moved, raised, turned or resized.
import { radians, turned } from '../../math/angle';
import type { Vec3 } from '../../math/vector';
import type { LevelPlan } from '../../schema/level';
import { isSamePath, type Path } from '../document/json';
import { cornersOf, holds, middleOf, middleOfCell, shifted, spotOf, type Spot } from './places';
import { NO_GRID } from './Storey';
import { anchorOf, thingsOf, zoneArea, type Area, type Thing } from './things';

/** Metres by which a room's zone may reach past its walls. One that reaches further is the level's. */
const OVERHANG = 1.5;
/** Metres ahead of a thing on a wall at which its side of the wall is told. */
const AHEAD = 0.1;

export interface RoomContents {
  /** All that has a position, and flights of stairs. */
  things: Thing[];
  /** Cameras' targets and the places that scripts name, wherever their owners are. */
  points: Thing['points'];
  /** Zones of every kind, and galleries. */
  areas: Area[];
  /** Entries of `grid.cells`. */
  cells: Path[];
}

export function contentsOf(room: Thing, plan: LevelPlan): RoomContents {
  const [outline] = room.areas;
  const others = thingsOf(plan).filter(({ kind }) => kind !== 'room');
  const things = standingIn(room, plan).filter(({ kind, position }) => position ?? kind === 'stairs');
  const isOwn = (area: Area): boolean =>
    holds(outline, middleOf(area)) &&
    cornersOf(area).every((corner) => holds(outline, corner, OVERHANG)) &&
    sharesHeight(outline, area.heights);
  // A camera that films only this room is aimed with it, even at a point beyond its walls.
  const isOwnCamera = (thing: Thing): boolean =>
    thing.kind === 'camera' && things.includes(thing) && thing.areas.every(isOwn);
  const water = plan.water?.zone ? [zoneArea(['water', 'zone'], plan.water.zone)] : [];
  return {
    things,
    points: others
      .filter(({ kind }) => kind !== 'stairs')
      .flatMap((thing) => thing.points.filter(({ at }) => isOwnCamera(thing) || encloses(outline, at))),
    areas: [...others.flatMap(({ areas }) => areas), ...water].filter(isOwn),
    cells: cellEntriesOf(room, plan),
  };
}

/** What stands in a room, or is in its walls. What hangs on a neighbour's side of a wall is the neighbour's. */
export function standingIn(room: Thing, plan: LevelPlan): Thing[] {
  const [outline] = room.areas;
  const neighbours = thingsOf(plan).filter(({ kind, path }) => kind === 'room' && !isSamePath(path, room.path));
  const isNeighbours = ({ kind, position, facing = 0 }: Thing): boolean => {
    if (!position || (kind !== 'piece' && kind !== 'decal') || holds(outline, spotOf(position), -AHEAD / 2))
      return false;
    const [x, z]: Spot = shifted(spotOf(position), spotOf(turned([0, 0, AHEAD], radians(facing))));
    return !holds(outline, [x, z]) && neighbours.some(({ areas }) => encloses(areas[0], [x, position[1], z]));
  };
  return thingsOf(plan).filter((thing) => {
    const at = anchorOf(thing);
    if (!at || thing.kind === 'room' || isNeighbours(thing)) return false;
    const heights = (thing.position ? undefined : thing.areas.at(0)?.heights) ?? [at[1], at[1]];
    return holds(outline, spotOf(at)) && sharesHeight(outline, heights);
  });
}

/** The entries in `grid.cells` that change a room's cells. Without it, each would be a loose cell. */
export function cellEntriesOf({ areas: [area] }: Thing, { grid = NO_GRID }: LevelPlan): Path[] {
  return grid.cells.flatMap(({ at, y }, index) =>
    y === area.heights[0] && holds(area, middleOfCell(at)) ? [['grid', 'cells', index]] : [],
  );
}

const sharesHeight = ({ heights: [floor, ceiling] }: Area, [bottom, top]: Area['heights']): boolean =>
  top >= floor && bottom < ceiling;

const encloses = (outline: Area, at: Vec3): boolean =>
  holds(outline, spotOf(at)) && sharesHeight(outline, [at[1], at[1]]);
