// What grows and rises in a room that is under water.
import { range } from '../../../src/kit/curves';
import { GLARE, SHADOWLESS, SHEET } from '../../../src/kit/finishes';
import { scatter } from '../../../src/kit/layout';
import type { Mask } from '../../../src/kit/material';
import { cloth, plain } from '../../../src/kit/materials/basic';
import { shaded } from '../../../src/kit/materials/layers';
import { bell, noise } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { ball } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';

/** A pale rib, and puckers that run out from it to dark edges. */
const FROND = shaded(cloth('#5c7434'), ({ across, up, patch }) => {
  const aside = Math.abs(across / patch.width - 0.5);
  return 0.95 + 0.55 * bell(aside, 0.09) - 0.7 * aside + 0.5 * aside * sin((up - 0.2 * aside) * 42);
});
const AIR = plain('#c4ecd8');

/** A clump of fronds that stand up in the current. */
export const kelp: Prop = (builder, { height = 2.4 }) => {
  const [fronds, spread, width, sway] = [6, 0.7, 0.16, 0.14];
  scatter(builder, fronds, [spread, spread], () => {
    const [tall, phase] = [height * builder.random(0.6, 1), builder.random(0, 6)];
    const pointAt = (across: number, up: number): Vec3 => {
      const blade = width * (across - 0.5) * (0.12 + sin(up * Math.PI)) * (1 + 0.25 * sin(up * 31));
      return [blade + sway * up * sin(up * 7 + phase), up * tall, sway * sin(up * 5 + phase) + blade * sin(up * 9)];
    };
    builder.surface([1, 14], pointAt, FROND, { ...SHEET, density: 0.9 });
  });
};

/** A thread of bubbles, which wander and swell as they rise. */
export const bubbles: Prop = (builder, { height = 1.6 }) => {
  const [count, smallest, wander] = [12, 0.008, 0.09];
  for (const index of range(count)) {
    const share = index === 0 ? 0 : (index + builder.random(-0.5, 0.5)) / count;
    const centre: Vec3 = [wander * share * sin(share * 11), share * height, wander * builder.random(-share, share)];
    const radius = smallest * (1 + 2 * share * builder.random());
    builder.lathe(centre, ball(radius, 3), AIR, { ...SHADOWLESS, sides: 5, emission: 0.7 });
  }
};

/** Rays that slant down from the surface: two cards that cross, so that neither is ever alone edge-on. */
export const sunbeams: Prop = (builder, { length = 2, height = 3.4, colour = '#9cf0c8' }) => {
  const [strength, slant] = [0.11, 0.3];
  const opacity: Mask = ({ across, up, patch }) =>
    strength *
    noise(across * 5, patch.seed * 30) ** 2 *
    2 *
    bell(across / patch.width - 0.5, 0.24) *
    (up / patch.height);
  builder.with({ ...GLARE, twoSided: true, opacity, density: 0.2 }, () => {
    for (const facing of [0, 90])
      builder.at({ facing }, () =>
        builder.quad(
          [-length / 2, -height, slant * height],
          [length, 0, 0],
          [0, height, -slant * height],
          plain(colour),
        ),
      );
  });
};
