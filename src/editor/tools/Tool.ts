import type { Vec3 } from '../../math/vector';
import type { Zone } from '../../schema/fields';
import type { Path } from '../document/json';
import type { BlankContext } from '../model/blanks';
import type { EditContext } from '../model/EditContext';
import { apart, facingTo, pointAt, rectangleOf, snap, snapSpot, type Rectangle, type Spot } from '../model/places';

/** A press and a release on the plan, and what was chosen from the tool's palette. */
export interface Stroke {
  from: Spot;
  to: Spot;
  choice: string;
}

/** Adds something to a level. */
export interface Tool {
  /** One that needs no drag shows what it would make wherever the pointer rests. */
  needsDrag?: boolean;
  /** Gives the place of what it made. If it cannot work there, it throws with a message for the maker. */
  use(context: EditContext, stroke: Stroke): Path;
}

/** Metres. A shorter stroke is a click. */
const LEAST_DRAG = 0.3;
export const FACING_STEP = 15;
export const PLACING_STEP = 0.1;
export const ZONE_STEP = 0.5;
/** Metres below and above its floor: enough for a ramp, and clear of the next storey. */
const ZONE_HEIGHTS = [-0.5, 1.5];

export const isDrag = ({ from, to }: Stroke): boolean => apart(from, to) > LEAST_DRAG;

/** On the floor where the stroke began, and facing the way that it went. */
export function stance({ storey }: EditContext, stroke: Stroke): { position: Vec3; facing?: number } {
  const spot = snapSpot(stroke.from, PLACING_STEP);
  const facing = isDrag(stroke) ? snap(facingTo(stroke.from, stroke.to), FACING_STEP) : 0;
  return { position: pointAt(spot, storey.floorAt(spot)), facing: facing || undefined };
}

/** Between the nearest lines of a grid, and never less than one square of it. */
export function gridOutline({ from, to }: Stroke, step: number): Rectangle {
  const { low, high } = rectangleOf(snapSpot(from, step), snapSpot(to, step));
  for (const axis of [0, 1]) {
    if (low[axis] < high[axis]) continue;
    low[axis] = Math.floor(from[axis] / step) * step;
    high[axis] = low[axis] + step;
  }
  return { low, high };
}

export const zoneOutline = (stroke: Stroke): Rectangle => gridOutline(stroke, isDrag(stroke) ? ZONE_STEP : 1);

export const zoneOver = ({ low, high }: Rectangle, floor: number): Zone => ({
  from: pointAt(low, floor + ZONE_HEIGHTS[0]),
  to: pointAt(high, floor + ZONE_HEIGHTS[1]),
});

export const blankContextAt = ({ project, levelId, gameFile }: EditContext, near: Vec3): BlankContext => ({
  project,
  levelId,
  gameFile,
  near,
  key: '',
  row: {},
});
