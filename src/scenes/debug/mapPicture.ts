import type { DepthMap } from '../../depth/DepthMap';
import { clearanceOf, spansAt, type Span } from '../../depth/floors';
import { BODY_HEIGHT, BODY_RADIUS } from '../../depth/measures';
import { FLOOR, SHOOT_THROUGH } from '../../depth/Tile';
import { clamp } from '../../math/scalar';
import { mix, type Vec3 } from '../../math/vector';

const COLOURS = {
  nothing: [10, 12, 16],
  wall: [190, 70, 56],
  railing: [222, 160, 60],
  low: [24, 52, 92],
  high: [226, 236, 226],
  margin: [150, 60, 50],
} satisfies Record<string, Vec3>;
/** Metres above and below the feet over which floors run from dark to light. */
const SHADED_RANGE = 3;

/** The depth texture of the layer at one height, as RGBA: +X to the right and +Z down, as seen from above. */
export function mapPicture(
  map: DepthMap,
  left: number,
  back: number,
  texels: number,
  height: number,
): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(texels * texels * 4).fill(255);
  for (let row = 0; row < texels; row++) {
    for (let column = 0; column < texels; column++) {
      pixels.set(colourOf(spansAt(map, left + column, back + row), height), (row * texels + column) * 4);
    }
  }
  return pixels;
}

function colourOf(spans: Span[], height: number): Vec3 {
  const seen = spans.findLast(({ bottom }) => bottom < height + BODY_HEIGHT);
  if (!seen) return COLOURS.nothing;
  if (!(seen.traits & FLOOR) || seen.top > height + SHADED_RANGE)
    return seen.traits & SHOOT_THROUGH ? COLOURS.railing : COLOURS.wall;
  const floor = mix(COLOURS.low, COLOURS.high, clamp(0.4 + (seen.top - height) / (2 * SHADED_RANGE), 0, 1));
  return clearanceOf(seen.traits) < BODY_RADIUS ? mix(floor, COLOURS.margin, 0.35) : floor;
}
