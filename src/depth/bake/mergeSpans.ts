// Stage 2. Fragments that touch become spans; a span's top is a floor if it is gentle and has headroom.
import { MAX_LAYERS, UnbakeableError } from '../limits';
import { BODY_HEIGHT } from '../measures';
import { GENTLE, OPENWORK } from '../Soup';
import { FLOOR, SHOOT_THROUGH } from '../Tile';
import { AREA, NONE, SIDE, type Canvas, type Fragments, type Spans } from './Canvas';

/** Metres. Closer fragments than this are one surface. */
const TOUCHING = 0.01;
/** Metres. Lets a doorway of exactly a body's height through. */
export const ROUNDING = 0.001;
const MOST_SORTED_BY_INSERTION = 24;

let sorted = new Int32Array(64);

export function mergeSpans(canvas: Canvas): void {
  const { fragments, spans } = canvas;
  spans.count = 0;
  for (let texel = 0; texel < AREA; texel++) {
    const first = (spans.first[texel] = spans.count);
    const list = fragments.head[texel];
    if (list === NONE) continue;
    // Across a level floor, a texel holds just what the one before it does.
    if (texel > 0 && list === fragments.head[texel - 1]) {
      copyLast(spans, texel);
      continue;
    }
    const count = sortByBottom(fragments, texel);
    // With room for the rest of the row to copy what it makes.
    spans.reserve(count + MAX_LAYERS * SIDE);
    // Openwork is merged apart, or a railing would make the floor under it stop no bullets.
    if (mergeKind(canvas, texel, count, 0) < count) {
      mergeKind(canvas, texel, count, OPENWORK);
      sortByTop(spans, first);
    }
    if (spans.count - first > MAX_LAYERS) closeNarrowestGaps(spans, first);
    findHeadroom(spans, first);
  }
  spans.first[AREA] = spans.count;
}

function copyLast(spans: Spans, texel: number): void {
  const { first, bottom, top, ceiling, flags, texel: texels } = spans;
  const end = spans.count;
  let copy = end;
  for (let span = first[texel - 1]; span < end; span++, copy++) {
    texels[copy] = texel;
    bottom[copy] = bottom[span];
    top[copy] = top[span];
    ceiling[copy] = ceiling[span];
    flags[copy] = flags[span];
  }
  spans.count = copy;
}

function sortByBottom({ head, next, bottom }: Fragments, texel: number): number {
  let count = 0;
  for (let fragment = head[texel]; fragment !== NONE; fragment = next[fragment]) {
    if (count === sorted.length) sorted = Int32Array.from([...sorted, ...sorted]);
    let place = count++;
    if (count <= MOST_SORTED_BY_INSERTION) {
      for (; place > 0 && bottom[sorted[place - 1]] > bottom[fragment]; place--) sorted[place] = sorted[place - 1];
    }
    sorted[place] = fragment;
  }
  if (count > MOST_SORTED_BY_INSERTION) sortMany(count, bottom);
  return count;
}

function sortMany(count: number, bottom: Float64Array): void {
  sorted.subarray(0, count).sort((a, b) => bottom[a] - bottom[b]);
}

/** Returns how many fragments were of that kind. */
function mergeKind({ fragments, spans, step }: Canvas, texel: number, count: number, openwork: number): number {
  let merged = 0;
  let span = NONE;
  let gentleTop = -Infinity;
  for (let place = 0; place < count; place++) {
    const fragment = sorted[place];
    const kind = fragments.kind[fragment];
    if ((kind & OPENWORK) !== openwork) continue;
    merged++;
    const top = fragments.top[fragment];
    if (span === NONE || fragments.bottom[fragment] > spans.top[span] + TOUCHING) {
      span = spans.count++;
      spans.texel[span] = texel;
      spans.bottom[span] = fragments.bottom[fragment];
      spans.top[span] = top;
      gentleTop = -Infinity;
    } else if (top > spans.top[span]) spans.top[span] = top;
    if (kind & GENTLE && top > gentleTop) gentleTop = top;
    // A sill or a lip standing on a floor is stepped over, though it has no top of its own.
    spans.flags[span] = (spans.top[span] - gentleTop <= step ? FLOOR : 0) | (openwork ? SHOOT_THROUGH : 0);
  }
  return merged;
}

function sortByTop(spans: Spans, first: number): void {
  for (let span = first + 1; span < spans.count; span++) {
    for (let place = span; place > first && spans.top[place - 1] > spans.top[place]; place--) {
      for (const field of [spans.bottom, spans.top, spans.flags]) {
        [field[place - 1], field[place]] = [field[place], field[place - 1]];
      }
    }
  }
}

/** Foliage and louvres can stack hundreds of surfaces in one texel. Nobody stands between them. */
function closeNarrowestGaps(spans: Spans, first: number): void {
  const { bottom, top, flags } = spans;
  const gaps = Array.from(
    { length: spans.count - first - 1 },
    (_, below) => bottom[first + below + 1] - top[first + below],
  );
  const widestClosed = gaps.toSorted((a, b) => a - b)[gaps.length - MAX_LAYERS];
  if (widestClosed >= BODY_HEIGHT) {
    throw new UnbakeableError(`it has more than ${MAX_LAYERS} storeys above one place, which is the limit`);
  }
  let kept = first;
  gaps.forEach((gap, below) => {
    const span = first + below + 1;
    const isClosed = gap <= widestClosed;
    if (!isClosed) kept++;
    bottom[kept] = isClosed ? Math.min(bottom[kept], bottom[span]) : bottom[span];
    flags[kept] = isClosed ? flags[span] & (flags[kept] | FLOOR) : flags[span];
    top[kept] = top[span];
  });
  spans.count = kept + 1;
}

function findHeadroom(spans: Spans, first: number): void {
  let ceiling = Infinity;
  for (let span = spans.count - 1; span >= first; span--) {
    spans.ceiling[span] = ceiling;
    if (ceiling - spans.top[span] < BODY_HEIGHT - ROUNDING) spans.flags[span] &= ~FLOOR;
    if (spans.bottom[span] < ceiling) ceiling = spans.bottom[span];
  }
}
