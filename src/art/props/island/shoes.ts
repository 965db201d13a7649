import type { Vec3 } from '../../../math/vector';
import { localPosition, type Mask } from '../../material';
import { paint } from '../../materials/basic';
import type { Prop } from '../../prop';
import { inside, masked, SHADOW } from '../paintwork';
import { bays, LOOSE, SIDES } from '../parts';

const PAIR_PITCH = 0.4;
const LEATHERS = ['#2a2420', '#5a3820', '#7a5230', '#a89c80', '#6e2a24', '#38404c'];
/** From heel to toe. */
const LAST = [
  { z: -0.135, half: 0.004, top: 0.085 },
  { z: -0.11, half: 0.036, top: 0.09 },
  { z: 0, half: 0.042, top: 0.09 },
  { z: 0.06, half: 0.05, top: 0.055 },
  { z: 0.125, half: 0.032, top: 0.04 },
  { z: 0.145, half: 0.004, top: 0.005 },
];
const UPPER = LAST.map(({ z, half, top }): Vec3[] => [
  [half, 0, z],
  [half * 0.8, top, z],
  [-half * 0.8, top, z],
  [-half, 0, z],
]);

const opening: Mask = (texel) => {
  const [x, y, z] = localPosition(texel);
  return inside(Math.min(y - 0.08, 0.024 - Math.abs(x), 0.055 - Math.abs(z + 0.06)));
};

/** A row of pairs along X, one every 0.4 m, with their toes to +Z. Given a `colour`, they all match. */
export const shoeRow: Prop = (builder, { length = 2, colour }) => {
  for (const x of bays(length, PAIR_PITCH)) {
    const leather = masked(paint(colour ?? builder.pick(LEATHERS), 0), opening, SHADOW);
    const position: Vec3 = [x, 0, builder.random(-0.06, 0.06)];
    builder.at({ position, facing: builder.random(-10, 10), scale: builder.random(0.9, 1.15) }, () => {
      for (const side of SIDES) {
        builder.at({ position: [side * 0.058, 0, 0], facing: side * 5 }, () =>
          builder.patch(UPPER, leather, { ...LOOSE, density: 1.4 }),
        );
      }
    });
  }
};
