import type { Builder } from '../../src/kit/Builder';
import { circle, range } from '../../src/kit/curves';
import { LOOSE } from '../../src/kit/finishes';
import { RUBBER, STEEL } from '../../src/kit/materials/basic';
import { add, raised, type Vec3 } from '../../src/math/vector';

/** `count` lines through the middle of a `circle` that has an even number of sides. */
export function diameters(rim: Vec3[], count: number): Vec3[][] {
  const half = (rim.length - 1) / 2;
  const step = Math.floor(half / count);
  return range(count).map((index) => [rim[index * step], rim[index * step + half]]);
}

/** A spoked wheel that rolls along Z. */
export function spokedWheel(builder: Builder, hub: Vec3, radius: number, spokes: number): void {
  const tyre = 0.018;
  builder.tube(circle(hub, radius - tyre, 'x', 16), tyre, RUBBER, { sides: 4 });
  builder.tube(circle(hub, radius - 2 * tyre, 'x', 16), 0.009, STEEL, { sides: 3 });
  builder.tube([add(hub, [-0.03, 0, 0]), hub, add(hub, [0.03, 0, 0])], [0, 0.035, 0], STEEL);
  const rim = circle(hub, radius - 2 * tyre, 'x', spokes);
  for (const spoke of diameters(rim, spokes / 2)) {
    builder.tube(spoke, 0.005, STEEL, { sides: 3, density: 0.4, ...LOOSE });
  }
}

/** A small wheel and its fork, standing on `foot`. The leg it carries starts three radii up. */
export function castor(builder: Builder, foot: Vec3, radius: number): void {
  const axle = raised(foot, radius);
  const across = [-0.016, -0.014, 0.014, 0.016].map((x) => add(axle, [x, 0, 0]));
  builder.tube(across, [0, radius, radius, 0], RUBBER, { sides: 8 });
  builder.beam(axle, raised(foot, radius * 3), 0.045, 0.022, STEEL);
}
