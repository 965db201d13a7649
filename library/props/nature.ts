import type { Builder } from '../../src/kit/Builder';
import { hex, shade } from '../../src/kit/colour';
import { circle, creased } from '../../src/kit/curves';
import { LOOSE, SHEET } from '../../src/kit/finishes';
import { scatter } from '../../src/kit/layout';
import type { Mask, Material } from '../../src/kit/material';
import { wood } from '../../src/kit/materials/basic';
import { shaded, weedGrown } from '../../src/kit/materials/layers';
import { rock } from '../../src/kit/materials/masonry';
import { bell, fractal, fraction, hash, noise, streaks } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { panel } from '../../src/kit/solids';
import { smoothstep } from '../../src/math/scalar';
import { add, addScaled, mix, normalise, type Vec3 } from '../../src/math/vector';

const BARK = shaded(wood('#474034'), ({ position }) => 0.6 + 0.8 * streaks(position, 14));
const BRANCH_ORDERS = 5;
/** The prevailing wind combs every branch toward +X. */
const WIND: Vec3 = [0.08, 0.02, 0];

function branch(builder: Builder, from: Vec3, heading: Vec3, reach: number, radius: number, order: number): void {
  const wander = (direction: Vec3, amount: number): Vec3 =>
    normalise(
      add(add(direction, WIND), [
        builder.random(-amount, amount),
        builder.random(-amount, amount) * 0.6,
        builder.random(-amount, amount),
      ]),
    );
  const [first, second] = [wander(heading, order === 0 ? 0.05 : 0.2), wander(heading, 0.3)];
  const elbow = addScaled(from, first, reach / 2);
  const tip = addScaled(elbow, second, reach / 2);
  const isTwig = order === BRANCH_ORDERS - 1;
  const radii = [radius * (order === 0 ? 1.45 : 1), radius * 0.82, radius * 0.66];
  const finish = order === 0 ? { sides: 7 } : { sides: order === 1 ? 5 : 3, density: 0.5 / order, ...LOOSE };
  if (isTwig) return builder.tube([from, tip], [radius, 0], BARK, finish);
  builder.tube([from, elbow, tip], radii, BARK, finish);
  const grow = (start: Vec3, spread: number, vigour: number): void =>
    branch(builder, start, wander(second, spread), reach * builder.random(0.65, 0.88), radius * vigour, order + 1);
  grow(addScaled(tip, second, -radius), 0.45, 0.66);
  grow(addScaled(tip, second, -radius), 1.1, 0.55);
  grow(order === 0 ? mix(elbow, tip, 0.6) : elbow, 1.3, 0.48);
}

/** Bare. `height` is rough, as it grows at random. */
export const tree: Prop = (builder, { height = 6 }) =>
  branch(builder, [0, -0.1, 0], [-0.1, 1, 0], height * 0.36, height * 0.036, 0);

/** One splintered block, too steep to climb. Every block leans the same way, as beds of rock do. */
function crag(builder: Builder, [length, height, depth]: Vec3, material: Material): void {
  const [sides, lean, sunk] = [5, 0.16, -0.2];
  const plan = circle([0, 0, 0], 0.55, 'y', sides).slice(1);
  const ring = (girth: number, rise: number): Vec3[] => {
    const points = plan.map(([x, , z]): Vec3 => {
      const out = girth * builder.random(0.72, 1.15);
      const y = rise * height * (1 + x * out * 0.8 + girth * builder.random(-0.2, 0.2));
      return [x * out * length + (y - height / 2) * lean, rise === 0 ? sunk : y, z * out * depth];
    });
    return creased([...points, points[0]]);
  };
  builder.patch(creased([ring(1, 0), ring(0.85, 0.5), ring(0.5, 0.85), ring(0, 0.9)]), material);
}

/** Thin beds that dip one way, each with a lit lip and a shadow under it. */
const strata: Mask = ({ position, normal }) => {
  const level = (position[1] - position[0] * 0.55) * 2.4 + fractal(position, 0.7, 4) * 2.6;
  const [bed, share] = [Math.floor(level), fraction(level)];
  const joint = bell(
    fraction(position[0] * 0.9 + position[2] * 1.3 + hash(bed) + noise(level * 3, bed) * 0.15) - 0.5,
    0.035,
  );
  return (0.6 + 0.4 * hash(bed, 3)) * (0.5 + 0.7 * share ** 0.5) * (1 - 0.55 * joint) * (0.85 + 0.3 * normal[1]);
};

/** An outcrop that fills about `length` by `depth`. */
export const rocks: Prop = (builder, { length = 2.4, height = 1.4, depth = length * 0.75, colour = '#6c6a62' }) => {
  const material = weedGrown(shaded(rock(colour), strata), Math.min(0.7, height * 0.2));
  crag(builder, [length * 0.6, height, depth * 0.7], material);
  for (const [x, , z] of circle([0, 0, 0], 0.3, 'y', 5).slice(1)) {
    const share = builder.random(0.35, 0.55);
    builder.at({ position: [x * length, 0, z * depth], facing: builder.random(-25, 25) }, () =>
      crag(builder, [length * share, height * builder.random(0.3, 0.75), depth * share], material),
    );
  }
};

const [STRAW, GREEN_BLADE] = [hex('#847c54'), hex('#3e4a2a')];

const blades: Mask = ({ across, up, patch }) => {
  const rise = up / patch.height;
  const fan = (across / patch.width - 0.5) / (0.4 + 0.6 * rise);
  const blade = (fan + 0.5) * 7;
  const top = (0.45 + 0.55 * hash(Math.floor(blade), patch.seed * 99)) * (1 - fan * fan);
  return Math.abs(fan) > 0.5
    ? 0
    : smoothstep(-0.15, 0.15, 0.5 * (1 - (rise / top) ** 2) - Math.abs(fraction(blade) - 0.5));
};

const grass: Material = ({ up, patch, across }) =>
  shade(
    mix(GREEN_BLADE, STRAW, (up / patch.height) * (0.4 + patch.seed)),
    0.7 + 0.6 * noise(across * 25, patch.seed * 30),
  );

/** Tufts of coarse grass, over `length` by `depth` of ground. */
export const weeds: Prop = (builder, { length = 1.2, depth = 0.4, height = 0.45 }) => {
  scatter(builder, 2 + length * (0.6 + depth), [length * 1.3, depth], () => {
    const tall = height * builder.random(0.6, 1.1);
    for (const facing of [0, 90]) {
      builder.at({ facing }, () =>
        panel(builder, [0, tall / 2, 0], [tall * 1.3, tall], grass, {
          ...SHEET,
          blend: 'cutOut',
          opacity: blades,
          castsShadow: false,
          density: 0.6 / Math.max(0.3, tall),
        }),
      );
    }
  });
};
