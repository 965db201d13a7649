// A typeface is a way of drawing the font's strokes. Lengths are shares of a capital's height.
import { lerp } from '../math/scalar';
import { flatLength } from '../math/vector';
import type { Glyph } from './font';

export interface Typeface {
  /** The stroke where the pen is broadest, which is on uprights, and where it is narrowest. */
  thick: number;
  thin: number;
  /** Multiplies every letter's width. */
  stretch: number;
  /** The space between letters. */
  gap: number;
  /** Whether bowls are curved, or keep their cut corners. */
  isRounded?: boolean;
  /** How far a serif stands out from its stroke. */
  serif?: number;
  /** The width of the ties that hold a stencil together. */
  bridge?: number;
}

/** For small print. */
export const PLAIN: Typeface = { thick: 0.17, thin: 0.17, stretch: 1, gap: 0.13, isRounded: true };
/** A sign-writer's or a mason's capitals. */
export const ROMAN: Typeface = { thick: 0.25, thin: 0.085, stretch: 1.2, gap: 0.24, isRounded: true, serif: 0.105 };
/** For serifed letters only a few texels high, where a roman's fine strokes would vanish. */
export const SLAB: Typeface = { ...ROMAN, thick: 0.24, thin: 0.17, serif: 0.08 };
/** Broad and bold, for enamel plates. */
export const GROTESQUE: Typeface = { thick: 0.25, thin: 0.2, stretch: 1.15, gap: 0.13, isRounded: true };
/** Tall and square-shouldered, for boats, roads and warnings. */
export const BLOCK: Typeface = { thick: 0.21, thin: 0.19, stretch: 0.74, gap: 0.11 };
/** Set wide, so that letters can waver without touching. */
export const DAUBED: Typeface = { ...PLAIN, thick: 0.19, thin: 0.19, stretch: 0.9, gap: 0.3 };
export const STENCILLED: Typeface = { thick: 0.26, thin: 0.17, stretch: 1.05, gap: 0.14, isRounded: true, bridge: 0.1 };

type Point = [x: number, y: number];

/** A rectangle of ink, by its middle, the direction that it runs in, and its half sizes. */
interface Bar {
  middle: Point;
  run: Point;
  halfLength: number;
  halfWidth: number;
}

/** A letter as one typeface draws it. */
export interface Letter {
  width: number;
  /** How far a point lies outside the ink; negative inside it. */
  distance: (x: number, y: number) => number;
}

/** Cosines: a gentler turn than the first is part of a curve, and a sharper one than the second is a point. */
const [CURVE, POINT] = [0.3, -0.3];
/** Bars run into each other by this share of their half width, so that no seam shows. */
const OVERLAP = 0.25;
/** A corner is rounded over this distance at most. */
const ROUNDING = 0.16;

function direction(from: Point, to: Point): Point {
  const length = flatLength(to[0] - from[0], to[1] - from[1]);
  return length === 0 ? [0, 1] : [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

function turnCosine(before: Point, corner: Point, after: Point): number {
  const [entry, exit] = [direction(before, corner), direction(corner, after)];
  return entry[0] * exit[0] + entry[1] * exit[1];
}

const rounded = (stroke: Point[]): Point[] =>
  stroke.flatMap((corner, index) => {
    const neighbours = [stroke[index - 1], stroke[index + 1]];
    if (index === 0 || index === stroke.length - 1 || turnCosine(neighbours[0], corner, neighbours[1]) < CURVE)
      return [corner];
    return neighbours.map(([x, y]): Point => {
      const share = Math.min(0.28, ROUNDING / flatLength(x - corner[0], y - corner[1]));
      return [lerp(corner[0], x, share), lerp(corner[1], y, share)];
    });
  });

/** As a broad pen draws: full on uprights and on strokes that fall to the right, and fine on those that rise. */
function halfWidthOf([x, y]: Point, { thick, thin }: Typeface): number {
  const fullness = x * y > 0 ? y ** 26 : Math.min(1, 1.5 * y * y);
  return lerp(thin, thick, fullness) / 2;
}

const isOnGuideline = ([, y]: Point): boolean => y === 0 || y === 1;
const isLevel = ([, y]: Point): boolean => Math.abs(y) < 0.3;

function barsOf(stroke: Point[], face: Typeface): Bar[] {
  const runs = stroke.slice(1).map((point, index) => direction(stroke[index], point));
  /** How far a bar runs on past a point: to fill a corner, or to be cut off square by a guideline. */
  const overrun = (point: number, run: Point, next: Point | undefined): number => {
    if (!next) return isOnGuideline(stroke[point]) && !isLevel(run) ? face.thick / 2 : face.thin / 2;
    const cosine = run[0] * next[0] + run[1] * next[1];
    if (cosine < POINT) return face.thin / 2;
    return halfWidthOf(next, face) * Math.min(1, Math.sqrt(Math.max(0, 1 - cosine) / (1 + cosine)) + OVERLAP);
  };
  return runs.map((run, index) => {
    const [from, to] = [stroke[index], stroke[index + 1]];
    const [before, after] = [overrun(index, run, runs[index - 1]), overrun(index + 1, run, runs[index + 1])];
    const halfLength = (flatLength(to[0] - from[0], to[1] - from[1]) + before + after) / 2;
    const middle: Point = [from[0] + run[0] * (halfLength - before), from[1] + run[1] * (halfLength - before)];
    return { middle, run, halfLength, halfWidth: halfWidthOf(run, face) };
  });
}

/** A foot on each stem that meets a guideline, and a beak on each arm that lies along one. */
function serifsOf(stroke: Point[], face: Typeface, reach: number, width: number): Bar[] {
  const halfWidth = face.thin / 2;
  const last = stroke.length - 1;
  const isLoop = stroke[0][0] === stroke[last][0] && stroke[0][1] === stroke[last][1];
  return stroke.flatMap((point, index): Bar[] => {
    const [x, y] = point;
    const isEnd = !isLoop && (index === 0 || index === last);
    const run = direction(point, stroke[index === 0 ? 1 : index - 1]);
    const isStemCorner =
      x === 0 && index > 0 && index < last && turnCosine(stroke[index - 1], point, stroke[index + 1]) < CURVE;
    const isOuter = x === 0 || x === width;
    const inward = y > 0.5 ? -1 : 1;
    if (isOnGuideline(point) && (isStemCorner || (isEnd && !isLevel(run)))) {
      const halfLength = (isEnd ? halfWidthOf(run, face) : face.thick / 2) + reach;
      const bracket: Bar = {
        middle: [x, y + inward * halfWidth],
        run: [1, 0],
        halfLength: halfLength - reach * 0.65,
        halfWidth,
      };
      return [{ middle: point, run: [1, 0], halfLength, halfWidth }, bracket];
    }
    const isArm = isEnd && isOuter && (isOnGuideline(point) || (!isLevel(run) && Math.abs(y - 0.5) === 0.375));
    return isArm ? [{ middle: [x, y + inward * reach * 0.7], run: [0, 1], halfLength: reach * 1.3, halfWidth }] : [];
  });
}

/** Where a stencil's tie runs down a letter: beside its stem if it has one at the left or in the middle. V and X need none. */
function bridgePlace(bars: Bar[], width: number, face: Typeface, bridge: number): number {
  const stem = bars.find(({ middle, run, halfLength }) => run[0] === 0 && halfLength > 0.45 && middle[0] <= width / 2);
  if (stem) return stem.middle[0] + (face.thick + bridge) / 2;
  return bars.some(({ run }) => isLevel(run)) ? width / 2 : Infinity;
}

export function drawLetter(glyph: Glyph, face: Typeface): Letter {
  const { stretch, serif, bridge } = face;
  const width = glyph.width * stretch;
  const strokes = glyph.strokes.map((stroke) => stroke.map(([x, y]): Point => [x * stretch, y]));
  const bars = strokes.flatMap((stroke) => barsOf(face.isRounded ? rounded(stroke) : stroke, face));
  if (serif && glyph.isLetter) bars.push(...strokes.flatMap((stroke) => serifsOf(stroke, face, serif, width)));
  const tie = bridge && glyph.isLetter ? bridgePlace(bars, width, face, bridge) : Infinity;
  const floor = Math.min(0, ...strokes.flat().map(([, y]) => y));
  return {
    width,
    distance(x, y) {
      let nearest = Infinity;
      for (const { middle, run, halfLength, halfWidth } of bars) {
        const [offX, offY] = [x - middle[0], y - middle[1]];
        const along = Math.abs(offX * run[0] + offY * run[1]) - halfLength;
        nearest = Math.min(nearest, Math.max(along, Math.abs(offX * run[1] - offY * run[0]) - halfWidth));
      }
      const pastGuidelines = Math.max(floor - y, y - 1) - face.thin / 2;
      return Math.max(nearest, pastGuidelines, (bridge ?? 0) / 2 - Math.abs(x - tie));
    },
  };
}
