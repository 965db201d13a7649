// Moves, raises and turns a room and all that is in it, as one rigid body.
import { COMPASS, turn } from '../../kit/building/cells';
import type { Path, Row } from '../document/json';
import type { EditContext } from './EditContext';
import {
  cellOf,
  middleOf,
  middleOfCell,
  offsetTo,
  pointAt,
  shifted,
  spotOf,
  tidy,
  wrapDegrees,
  type Spot,
} from './places';
import { changePoints, changeSpots, endsOf, gripsOf } from './pointEdits';
import { contentsOf, type RoomContents } from './roomContents';
import type { Thing } from './things';

const placesIn = ({ things, points, areas }: RoomContents): Path[] => [
  ...things.flatMap(gripsOf),
  ...points.map(({ path }) => path),
  ...areas.flatMap(endsOf),
];

function carry(context: EditContext, room: Thing, contents: RoomContents, to: (spot: Spot) => Spot): void {
  const corners = contents.cells.map((entry) => [...entry, 'at']);
  changeSpots(context, [...gripsOf(room), ...placesIn(contents)], to);
  changeSpots(context, corners, (corner) => cellOf(to(middleOfCell(corner))));
}

export function moveRoom(context: EditContext, room: Thing, by: Spot): void {
  carry(context, room, contentsOf(room, context.storey.plan), (spot) => shifted(spot, by));
}

export function raiseFloor({ levelFile }: EditContext, path: Path, metres: number): void {
  const y = [...path, 'y'];
  levelFile.set(y, tidy(Number(levelFile.get(y) ?? 0) + metres));
}

export function raiseRoom(context: EditContext, room: Thing, metres: number): void {
  const contents = contentsOf(room, context.storey.plan);
  const galleries = contents.areas.filter(({ path }) => path[0] === 'grid');
  const areas = contents.areas.filter((area) => !galleries.includes(area));
  // A flight's other end is on another storey.
  const things = contents.things.filter(({ kind }) => kind !== 'stairs');
  for (const path of [room.path, ...contents.cells, ...galleries.map(({ path }) => path)])
    raiseFloor(context, path, metres);
  changePoints(context, placesIn({ ...contents, things, areas }), (point) => pointAt(spotOf(point), point[1] + metres));
}

/** A right angle, clockwise as the plan shows it. It stays on the grid, and four turns bring it back to where it was. */
export function turnRoom(context: EditContext, room: Thing): void {
  const { levelFile, storey } = context;
  const [outline] = room.areas;
  const [width, depth] = offsetTo(outline.low, outline.high);
  const inset = Math.trunc((width - depth) / 2);
  const middle = shifted(outline.low, [inset + depth / 2, width / 2 - inset]);
  const contents = contentsOf(room, storey.plan);
  carry(context, room, contents, (spot) => {
    const [across, down] = offsetTo(middleOf(outline), spot);
    return shifted(middle, [-down, across]);
  });
  for (const { path, facing } of contents.things)
    if (facing !== undefined) levelFile.set([...path, 'facing'], wrapDegrees(facing - 90) || undefined);
  for (const entry of contents.cells) {
    const walls = levelFile.get(entry) as Row;
    COMPASS.forEach((name, side) => levelFile.set([...entry, name], walls[COMPASS[turn(side, -1)]]));
  }
}
