// The tools that make a building: rooms, openings, stairs and galleries.
import { range } from '../../kit/curves';
import type { Vec3 } from '../../math/vector';
import type { Path, Row } from '../document/json';
import { setCellKey } from '../model/cellEdits';
import { planNow, type EditContext } from '../model/EditContext';
import { apart, cellOf, middleOf, offsetTo, pointAt, rectangleOf, snap, spotOf, type Spot } from '../model/places';
import { cellsOf, NO_GRID, STOREY_HEIGHT, type WallPlace } from '../model/Storey';
import { KINDS } from '../model/things';
import { phrase } from '../text';
import { hangLamp } from './dressing';
import { gridOutline, isDrag, type Stroke, type Tool } from './Tool';

/** What each choice in the room tool's palette makes. */
export const ROOM_LOOKS = {
  parlour: { floor: 'boards', walls: 'panelled', ceiling: 'plaster' },
  ward: { floor: 'chequer', walls: 'tiled', ceiling: 'plaster' },
  corridor: { floor: 'parquet', walls: 'painted', ceiling: 'plaster' },
  cellar: { floor: 'flagstones', walls: 'brick', ceiling: 'planks' },
  works: { floor: 'rusty-plate', walls: 'concrete', ceiling: 'corrugated' },
  crypt: { floor: 'mud', walls: 'stone', ceiling: 'rock' },
  yard: { floor: 'cobbles', walls: 'stone', ceiling: null },
};

const NIGHT_SKY = {
  moon: { toward: [1, 0.9, 0.4], colour: '#b0ddff', power: 0.9 },
  sky: { colour: '#c4d8e8', power: 0.2 },
};

const WINDOW = { sill: 1, size: [1, 1.3] };
/** `run` is metres along for each metre up, at the least. */
const FLIGHT = { width: 1, run: 1 };

export const room: Tool = {
  needsDrag: true,
  use(context, stroke) {
    if (!isDrag(stroke)) throw new Error(phrase('hint.room'));
    const { levelFile, storey } = context;
    const outline = gridOutline(stroke, 1);
    const look = ROOM_LOOKS[stroke.choice as keyof typeof ROOM_LOOKS];
    const path = levelFile.add(KINDS.room.list, {
      from: outline.low,
      to: outline.high,
      y: storey.y || undefined,
      ...look,
    });
    if (look.ceiling !== null) hangLamp(context, middleOf(outline), storey.y + STOREY_HEIGHT);
    else if (!storey.plan.lighting?.moon && !storey.plan.lighting?.sky) {
      for (const [key, light] of Object.entries(NIGHT_SKY)) levelFile.set(['lighting', key], light);
    }
    const { stairs } = storey.plan.grid ?? NO_GRID;
    for (const { from, to, width } of stairs) if (to[1] === storey.y) cutStairwell(context, from, to, width);
    return path;
  },
};

function wallFor({ storey }: EditContext, { from }: Stroke): WallPlace {
  const wall = storey.wallNear(from);
  if (!wall) throw new Error(phrase('refusal.noWall'));
  return wall;
}

export const addOpening = (
  context: EditContext,
  { middle, cell }: WallPlace,
  type: string,
  rest: Row = {},
  sill = 0,
): Path => {
  const floor = context.storey.hasFloorAt(cell.span[0]) ? cell.span[0] : context.storey.y;
  return context.levelFile.add(KINDS.opening.list, { type, position: pointAt(middle, floor + sill), ...rest });
};

export const doorway: Tool = {
  use: (context, stroke) => addOpening(context, wallFor(context, stroke), 'doorway'),
};

export const window: Tool = {
  use: (context, stroke) => addOpening(context, wallFor(context, stroke), 'window', { size: WINDOW.size }, WINDOW.sill),
};

export const gallery: Tool = {
  needsDrag: true,
  use({ levelFile, storey }, stroke) {
    if (storey.cellAt(stroke.from)?.span[0] === storey.y) throw new Error(phrase('refusal.galleryOnFloor'));
    const { low, high } = gridOutline(stroke, KINDS.gallery.step);
    return levelFile.add(KINDS.gallery.list, { from: low, to: high, y: storey.y });
  },
};

/** Up a row of cells to the next storey. It is lengthened if it would be too steep. */
export const stairs: Tool = {
  needsDrag: true,
  use(context, stroke) {
    if (!isDrag(stroke)) throw new Error(phrase('hint.stairs'));
    const { storey } = context;
    const offset = offsetTo(stroke.from, stroke.to);
    const along = Math.abs(offset[0]) > Math.abs(offset[1]) ? 0 : 1;
    const bottom = storey.floorAt(stroke.from);
    const top = storey.above ?? bottom + STOREY_HEIGHT;
    const foot = stroke.from.map((value, axis) => (axis === along ? snap(value, 1) : Math.floor(value) + 0.5)) as Spot;
    const run = Math.max(Math.abs(snap(stroke.to[along], 1) - foot[along]), Math.ceil((top - bottom) * FLIGHT.run));
    const head = foot.with(along, foot[along] + run * Math.sign(offset[along])) as Spot;
    const [from, to] = [pointAt(foot, bottom), pointAt(head, top)];
    cutStairwell(context, from, to, FLIGHT.width);
    return context.levelFile.add(KINDS.stairs.list, { from, to, width: FLIGHT.width });
  },
};

/** Where there is a room on top, clears the ceiling and the floor that a flight passes through. */
function cutStairwell(context: EditContext, from: Vec3, to: Vec3, width: number): void {
  const [foot, head] = [spotOf(from), spotOf(to)];
  const length = apart(foot, head);
  const [across, down] = offsetTo(foot, head).map((part) => part / length);
  const cells = cellsOf(planNow(context));
  const half = width / 2;
  const { low, high } = rectangleOf(
    [foot[0] - down * half, foot[1] + across * half],
    [head[0] + down * half, head[1] - across * half],
  );
  const first = cellOf(low);
  for (const x of range(Math.ceil(high[0]) - first[0])) {
    for (const z of range(Math.ceil(high[1]) - first[1])) {
      const at: Spot = [first[0] + x, first[1] + z];
      const [under, over] = [cells.find(...at, from[1]), cells.find(...at, to[1])];
      if (!over || over.floor === null) continue;
      setCellKey(context, { at, y: to[1] }, 'floor', null);
      if (under) setCellKey(context, { at, y: from[1] }, 'ceiling', null);
    }
  }
}
