// The shape and place of an opening.
import { cos, sin } from '../../math/angle';
import type { OpeningPlan } from '../../schema/scenery';
import { spaced } from '../curves';
import { toLocal } from '../frame';
import type { WallRun } from './runs';
import { overlaps, type WallSpan } from './spans';

export const CASING_WIDTH = 0.14;
/** An opening may be given this far off its wall, as the door that stands in it is. */
const REACH = 0.2;
const ARCH_STEPS = 10;

/** An opening in a run's own frame. */
export interface Hole {
  opening: OpeningPlan;
  across: WallSpan;
  up: WallSpan;
}

export function holesIn(run: WallRun, openings: OpeningPlan[]): Hole[] {
  return openings.flatMap((opening) => {
    const [x, y, z] = toLocal(run.frame, opening.position);
    const [width, height] = opening.size;
    const hole: Hole = { opening, across: [x - width / 2, x + width / 2], up: [y, y + height] };
    return Math.abs(z) <= REACH && overlaps(hole.across, [0, run.length]) && overlaps(hole.up, run.span) ? [hole] : [];
  });
}

/** A point on an opening's edge, measured from the middle of its base, and the way that a casing widens from it. */
export interface OutlinePoint {
  x: number;
  y: number;
  outX: number;
  outY: number;
}

/** The height at which an opening's sides end: its top, unless it is arched. */
export const springing = ({ size: [width, height], arched }: OpeningPlan): number =>
  arched ? height - Math.min(width / 2, height / 3) : height;

/** From the bottom left, over the top, to the bottom right. */
export function outline(opening: OpeningPlan): OutlinePoint[] {
  const [half, height] = [opening.size[0] / 2, opening.size[1]];
  const spring = springing(opening);
  const head = opening.arched
    ? spaced(Math.PI, 0, ARCH_STEPS).map((angle) => {
        const [outX, outY] = [cos(angle), sin(angle)];
        return { x: half * outX, y: spring + (height - spring) * outY, outX, outY };
      })
    : [-1, -1, 1, 1].map((side) => ({ x: side * half, y: height, outX: side, outY: 1 }));
  return [{ x: -half, y: 0, outX: -1, outY: 0 }, ...head, { x: half, y: 0, outX: 1, outY: 0 }];
}
