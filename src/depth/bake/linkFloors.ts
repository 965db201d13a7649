// Stage 3. Steps are measured between neighbouring texels: against a body's centre, the second stair would be a wall.
import { BODY_HEIGHT, MAX_SLOPE, TEXEL } from '../measures';
import { FLOOR } from '../Tile';
import { DIRECTIONS, NONE, SIDE, type Canvas } from './Canvas';
import { ROUNDING } from './mergeSpans';

/** The most that a floor may slope in one texel. */
export const TEXEL_RISE = MAX_SLOPE * TEXEL;
/** How many texels of a climb are checked for being too steep as a whole. */
const CLIMB_TEXELS = 5;

/** Each link that rises more than a slope could, as `span * DIRECTIONS + direction`. */
const risers: number[] = [];

export function linkFloors(canvas: Canvas): void {
  const { first, flags, links, count } = canvas.spans;
  links.fill(NONE, 0, count * DIRECTIONS);
  risers.length = 0;
  for (let row = 0, texel = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++, texel++) {
      for (let span = first[texel]; span < first[texel + 1]; span++) {
        if (!(flags[span] & FLOOR)) continue;
        if (column + 1 < SIDE) link(canvas, span, 0, texel + 1);
        if (row + 1 < SIDE) link(canvas, span, 1, texel + SIDE);
      }
    }
  }
  for (const riser of risers.filter((each) => isLadder(canvas, each))) {
    links[links[riser] * DIRECTIONS + ((riser % DIRECTIONS) ^ 2)] = NONE;
    links[riser] = NONE;
  }
}

/** The floor in `texel` that a body could step to from `span`, or NONE. */
export function floorBeside({ spans, step }: Canvas, span: number, texel: number): number {
  const { first, flags, top, ceiling } = spans;
  const highestStep = (step > TEXEL_RISE ? step : TEXEL_RISE) + ROUNDING;
  for (let other = first[texel]; other < first[texel + 1]; other++) {
    const rise = top[other] - top[span];
    if (rise > highestStep || rise < -highestStep || !(flags[other] & FLOOR)) continue;
    const headroom = rise > 0 ? ceiling[span] - top[other] : ceiling[other] - top[span];
    return headroom >= BODY_HEIGHT - ROUNDING ? other : NONE;
  }
  return NONE;
}

function link(canvas: Canvas, span: number, direction: number, texel: number): void {
  const other = floorBeside(canvas, span, texel);
  if (other === NONE) return;
  const { links, top } = canvas.spans;
  const forward = span * DIRECTIONS + direction;
  const backward = other * DIRECTIONS + (direction ^ 2);
  links[forward] = other;
  links[backward] = span;
  const rise = top[other] - top[span];
  if (rise > TEXEL_RISE) risers.push(forward);
  else if (rise < -TEXEL_RISE) risers.push(backward);
}

/** Shelves, rungs and mouldings are each a small step, yet together no stair. */
function isLadder({ spans, step }: Canvas, riser: number): boolean {
  const direction = riser % DIRECTIONS;
  const foot = (riser - direction) / DIRECTIONS;
  let span = spans.links[riser];
  for (let run = 1; run < CLIMB_TEXELS; run++) {
    span = spans.links[span * DIRECTIONS + direction];
    if (span === NONE) return false;
    if (spans.top[span] - spans.top[foot] > step + (run + 0.5) * TEXEL_RISE) return true;
  }
  return false;
}
