// A quarter turn of a stair round an open well. The origin is on the axis, and it climbs from +Z to +X.
import { profile } from '../../../src/kit/Builder';
import { USUAL_RISE } from '../../../src/kit/building/stairs';
import { range, spaced } from '../../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../../src/kit/finishes';
import { BRASS, IRON, metal } from '../../../src/kit/materials/basic';
import { shaded } from '../../../src/kit/materials/layers';
import { concrete, peelingPaint, plaster } from '../../../src/kit/materials/masonry';
import { withVariants } from '../../../src/kit/prop';
import type { Vec3 } from '../../../src/math/vector';
import { polar, QUARTER, sweep } from './round';

const SLAB = 0.25;
const RAIL = { height: 1, inset: 0.06, balusters: 13 };
const STONE = concrete('#8d897b');
/** Each tread's edge is worn pale, so that the steps can be told apart from above. */
const TREAD = shaded(STONE, ({ up }) => (up < 0.07 ? 1.3 : 0.95));
const RISER = shaded(STONE, () => 0.6);

/** `length` is the tower's diameter and `depth` the stair's width. A `landing` is level, whatever its `height`. */
export const spiralStair = withVariants(
  ['flight', 'landing'],
  (builder, variant, { length = 8, depth = 2.2, height = 2.4, colour = '#6e3428' }) => {
    const outer = length / 2;
    const inner = Math.max(0.1, outer - depth);
    const rise = variant === 'flight' ? height : 0;
    const steps = Math.ceil(rise / USUAL_RISE);
    const edge = (step: number, y: number): Vec3[] =>
      [inner, outer].map((radius) => polar(radius, (QUARTER * step) / steps, y));
    for (const step of range(steps)) {
      const [bottom, top] = [(rise * step) / steps, (rise * (step + 1)) / steps];
      builder.patch([edge(step, bottom), edge(step, top)], RISER);
      builder.patch([edge(step, top), edge(step + 1, top)], TREAD);
    }
    if (steps === 0) sweep(builder, profile([outer, 0], [inner, 0]), STONE);
    const string = profile([inner + 0.1, -SLAB], [inner + 0.1, 0.2], [inner, 0.2], [inner, -SLAB]);
    sweep(builder, string, metal(colour, 0.4), { rise });
    sweep(builder, profile([inner, -SLAB], [outer, -SLAB]), plaster('#b3ae9a'), { rise, density: 0.9 });
    const dado = profile([outer - 0.015, RAIL.height], [outer - 0.015, 0]);
    sweep(builder, dado, peelingPaint(colour, 0.35), { rise, ...LOOSE, density: 0.7 });

    const along = (radius: number, y: number, count: number): Vec3[] =>
      spaced(0, 1, count).map((share) => polar(radius, share * QUARTER, y + share * rise));
    const [feet, heads] = [0.2, 0.1 + RAIL.height].map((y) => along(inner + RAIL.inset, y, RAIL.balusters));
    builder.with(OPENWORK, () => {
      feet.forEach((foot, index) => builder.tube([foot, heads[index]], 0.023, IRON, { sides: 4 }));
      builder.tube(heads, 0.035, BRASS);
    });
    builder.tube(along(outer - 0.1, RAIL.height, 8), 0.025, BRASS, LOOSE);
  },
);
