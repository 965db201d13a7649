// Stage 4. A gap between planks, or a bevelled riser, breaks the floor for a few texels. A foot spans it.
import { BODY_HEIGHT } from '../measures';
import { DIRECTIONS, isOnCanvas, NONE, texelToward, type Canvas } from './Canvas';
import { floorBeside, TEXEL_RISE } from './linkFloors';
import { drawFilling } from './rasterise';

const WIDEST_CRACK_TEXELS = 3;
/** The filling lies just above what it covers, so that it is the floor there. */
const FILLING_LIFT = 0.0005;

/** Draws a floor over each crack, and says whether there was any. */
export function fillCracks(canvas: Canvas): boolean {
  const { spans, fragments } = canvas;
  const before = fragments.count;
  for (const span of canvas.brinks) {
    for (let direction = 0; direction < 2; direction++) {
      const next = spans.links[span * DIRECTIONS + direction];
      if (next === NONE || spans.top[span] - spans.top[next] > TEXEL_RISE) fillToward(canvas, span, direction, next);
    }
  }
  return fragments.count > before;
}

/** `dip` is the floor at the bottom of the crack, if that is within a step. */
function fillToward(canvas: Canvas, span: number, direction: number, dip: number): void {
  const { spans } = canvas;
  const start = spans.texel[span];
  for (let width = 0; width <= WIDEST_CRACK_TEXELS && isOnCanvas(start, direction, width + 1); width++) {
    const farSide = floorBeside(canvas, span, texelToward(start, direction, width + 1));
    if (farSide === NONE || (dip !== NONE && spans.top[farSide] - spans.top[dip] <= TEXEL_RISE)) continue;
    const height = Math.max(spans.top[span], spans.top[farSide]) + FILLING_LIFT;
    for (let along = 1; along <= width; along++) {
      if (!hasRoom(canvas, texelToward(start, direction, along), height)) return;
    }
    for (let along = 1; along <= width; along++) drawFilling(canvas, texelToward(start, direction, along), height);
    return;
  }
}

function hasRoom({ spans }: Canvas, texel: number, height: number): boolean {
  for (let span = spans.first[texel]; span < spans.first[texel + 1]; span++) {
    if (spans.top[span] > height && spans.bottom[span] < height + BODY_HEIGHT) return false;
  }
  return true;
}
