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
  const { brinks } = canvas;
  const { first, flags, links, top, count } = canvas.spans;
  links.fill(NONE, 0, count * DIRECTIONS);
  risers.length = brinks.length = 0;
  for (let row = 0, texel = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++, texel++) {
      for (let span = first[texel], end = first[texel + 1]; span < end; span++) {
        if (!(flags[span] & FLOOR)) continue;
        const own = span * DIRECTIONS;
        let isBrink = (column > 0 && links[own + 2] === NONE) || (row > 0 && links[own + 3] === NONE);
        for (let direction = 0; direction < 2; direction++) {
          if ((direction === 0 ? column : row) === SIDE - 1) continue;
          const beside = texel + (direction === 0 ? 1 : SIDE);
          // Nearly always, the floor goes on at the same height and as the same layer.
          const twin = first[beside] + span - first[texel];
          const isLevel = twin < first[beside + 1] && top[twin] === top[span] && (flags[twin] & FLOOR) !== 0;
          const other = isLevel ? twin : floorBeside(canvas, span, beside);
          if (other !== NONE) {
            links[own + direction] = other;
            links[other * DIRECTIONS + direction + 2] = span;
          }
          if (!isLevel && (other === NONE || noteRiser(canvas, span, direction))) isBrink = true;
        }
        if (isBrink) brinks.push(span);
      }
    }
  }
  for (const riser of risers.filter((each) => isLadder(canvas, each))) {
    brinks.push(Math.floor(riser / DIRECTIONS), links[riser]);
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

/** Says whether the link is a step down. */
function noteRiser({ spans }: Canvas, span: number, direction: number): boolean {
  const other = spans.links[span * DIRECTIONS + direction];
  const rise = spans.top[other] - spans.top[span];
  if (rise > TEXEL_RISE) risers.push(span * DIRECTIONS + direction);
  if (rise < -TEXEL_RISE) risers.push(other * DIRECTIONS + (direction ^ 2));
  return rise < -TEXEL_RISE;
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
