// The plan's grid, floors, walls, openings and stairs.
import { COMPASS, type Cell } from '../../kit/building/cells';
import { range } from '../../kit/curves';
import type { Pictures } from '../../kit/materials/printed';
import { misfitsOf } from '../model/companions';
import { cornersOf, holds, type Rectangle, type Spot } from '../model/places';
import { floorHeights, hasWall, Storey } from '../model/Storey';
import { footprintOf, thingsOn, type Footprint } from './footprints';
import { INK, type Pen } from './Pen';
import { SWATCH, swatchOf } from './sprites';

/** Metres. */
const WALL = 0.11;
const TREAD = 0.28;
const MAJOR_LINES = 5;
/** Pixels a metre under which single cells are not ruled. */
const LEAST_RULED = 9;
const FLOOR_OPACITY = { own: 0.62, farBelow: 0.2, outdoors: 0.45 };

const outlineOf = ({ x, z }: Cell): Rectangle => ({ low: [x, z], high: [x + 1, z + 1] });

export function drawGrid(pen: Pen, { low, high }: Rectangle): void {
  const rule = (step: number, colour: string): void => {
    if (pen.zoom * step < LEAST_RULED) return;
    const stops = (axis: number): number[] =>
      range(Math.ceil((high[axis] - low[axis]) / step) + 1).map(
        (count) => (Math.floor(low[axis] / step) + count) * step,
      );
    const downs = stops(0).map((x): Spot[] => [
      [x, low[1]],
      [x, high[1]],
    ]);
    const acrosses = stops(1).map((z): Spot[] => [
      [low[0], z],
      [high[0], z],
    ]);
    pen.lines([...downs, ...acrosses], { colour });
  };
  rule(1, INK.grid);
  rule(MAJOR_LINES, INK.majorGrid);
}

export function drawFloors(pen: Pen, storey: Storey, shown: Rectangle, pictures: Pictures): void {
  const patterns = new Map<string, CanvasPattern | string>();
  const paintOf = (style: string): CanvasPattern | string => {
    const known = patterns.get(style);
    if (known) return known;
    const pattern = pen.context.createPattern(swatchOf(style, false, pictures), 'repeat');
    pattern?.setTransform(new DOMMatrix().scale(SWATCH.metres / SWATCH.pixels));
    patterns.set(style, pattern ?? INK.otherStorey);
    return pattern ?? INK.otherStorey;
  };
  for (const cell of storey.cells) {
    const { floor, span, ceiling } = cell;
    if (floor === null || !holds(shown, [cell.x, cell.z], 1)) continue;
    const opacity = !storey.hasFloorAt(span[0]) ? 'farBelow' : ceiling === null ? 'outdoors' : 'own';
    pen.faded(FLOOR_OPACITY[opacity], () => pen.fill(outlineOf(cell), paintOf(floor)));
    // A gap in a roof is crossed, as on a builder's plan.
    const [a, b, c, d] = cornersOf(outlineOf(cell));
    if (ceiling === null && cell.isIndoors)
      pen.lines(
        [
          [a, c],
          [b, d],
        ],
        { colour: INK.glass, isDashed: true },
      );
  }
  for (const thing of thingsOn(storey)) {
    const footprint = thing.kind === 'stairs' ? footprintOf(thing, storey) : undefined;
    if (footprint) drawFlight(pen, footprint);
    if (thing.kind !== 'gallery') continue;
    pen.faded(FLOOR_OPACITY.own, () => pen.fill(thing.areas[0], paintOf(String(thing.value.floor))));
    pen.frame(thing.areas[0], { colour: INK.wall, width: 1.5, isDashed: true });
  }
}

function drawFlight(pen: Pen, footprint: Footprint): void {
  const { at, facing, low, high } = footprint;
  pen.turned(at, facing, () => {
    pen.fill(footprint, '#4b4232e0');
    const treads = range(Math.ceil(high[1] / TREAD)).map((step): Spot[] => [
      [low[0], step * TREAD],
      [high[0], step * TREAD],
    ]);
    pen.lines(treads, { colour: '#e6e0cc70' });
    pen.frame(footprint, { colour: INK.wall });
    const tip: Spot = [0, high[1] - TREAD / 2];
    const barbs: Spot[] = [[-TREAD, tip[1] - TREAD], tip, [TREAD, tip[1] - TREAD]];
    pen.lines([[[0, TREAD / 2], tip], barbs], { colour: INK.wall, width: 2 });
  });
}

const wallsOf = ({ cells, grid }: Storey): Spot[][] =>
  cells.flatMap((cell) => {
    const corners = cornersOf(outlineOf(cell));
    return COMPASS.flatMap((_, side) => (hasWall(grid, cell, side) ? [[corners[side], corners[(side + 1) % 4]]] : []));
  });

/** The storey below shows faintly, to build on. */
export function drawWalls(pen: Pen, storey: Storey): void {
  const width = Math.max(2, WALL * pen.zoom);
  const under = floorHeights(storey.plan).findLast((y) => y < storey.y && !storey.hasFloorAt(y));
  pen.context.lineCap = 'square';
  if (under !== undefined) pen.lines(wallsOf(new Storey(storey.plan, under)), { colour: INK.otherStorey, width });
  pen.lines(wallsOf(storey), { colour: INK.wall, width });
  pen.context.lineCap = 'butt';
  for (const thing of thingsOn(storey)) {
    const footprint = thing.kind === 'opening' ? footprintOf(thing, storey) : undefined;
    if (!footprint) continue;
    const span: Spot[] = [
      [footprint.low[0], 0],
      [footprint.high[0], 0],
    ];
    const filling = misfitsOf(storey.plan).includes(thing)
      ? INK.fault
      : { window: INK.glass, door: '#8c7a5a' }[String(thing.value.type)];
    pen.turned(footprint.at, footprint.facing, () => {
      pen.lines([span], { colour: INK.paper, width: width + 2 });
      pen.lines([span], filling ? { colour: filling, width: width * 0.6 } : { colour: INK.wall, isDashed: true });
    });
  }
}
