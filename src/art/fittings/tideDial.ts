import { atan2 } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { flatLength } from '../../math/vector';
import { hex, mix } from '../colour';
import { creased } from '../curves';
import { lettering } from '../lettering';
import { localPosition, type Material } from '../material';
import { BRASS, DARK_WOOD, IRON } from '../materials/basic';
import { dirty, waterStained } from '../materials/wear';
import { bell, fraction } from '../noise';
import type { Prop } from '../prop';

const RADIUS = 0.9;
const [IVORY, SEA, INK] = ['#c8c0a0', '#3f6068', '#1c1812'].map(hex);
const [HIGH, LOW] = ['HIGH WATER', 'LOW WATER'].map((words) => lettering(words, 1.05, 0.15));

/** The face is a lathe tipped forward, so that its own -Z is up. */
const face: Material = (texel) => {
  const [x, , down] = localPosition(texel);
  const [y, radius] = [-down, flatLength(x, down)];
  const crest = -0.1 + 0.25 * (fraction(x * 4) - 0.5) ** 2;
  const isSea = y < crest && radius < 0.72;
  const tick =
    radius > 0.74 && radius < 0.85
      ? smoothstep(0.14, 0.08, Math.abs(fraction((atan2(y, x) / Math.PI) * 12 + 0.5) - 0.5))
      : 0;
  const ground = isSea ? mix(SEA, IVORY, LOW(x, y + 0.36)) : IVORY;
  return dirty(
    waterStained(mix(ground, INK, Math.max(tick, bell(radius - 0.73, 0.012), HIGH(x, y - 0.33))), texel),
    texel,
    0.5,
  );
};

/** A wall clock that tells the tide, 2 m across. Its origin is its middle. */
export const tideDial: Prop = (builder) => {
  builder.at({ pitch: 90 }, () => {
    const sides = 24;
    builder.lathe(
      [0, 0, 0],
      creased([
        [RADIUS + 0.16, 0],
        [RADIUS + 0.16, 0.1],
        [RADIUS + 0.05, 0.15],
      ]),
      DARK_WOOD,
      { sides },
    );
    builder.lathe(
      [0, 0, 0],
      [
        [RADIUS + 0.05, 0.15],
        [RADIUS + 0.01, 0.15],
        [RADIUS - 0.02, 0.06],
      ],
      BRASS,
      { sides },
    );
    builder.lathe(
      [0, 0.06, 0],
      [
        [RADIUS, 0],
        [0, 0],
      ],
      face,
      { sides, density: 1.3 },
    );
    builder.lathe(
      [0, 0.06, 0],
      [
        [0.07, 0],
        [0.06, 0.06],
        [0, 0.08],
      ],
      BRASS,
    );
  });
  builder.at({ position: [0, 0, 0.1], roll: 125 }, () =>
    builder.tube(
      [-0.25, 0, 0.52, 0.53, 0.8].map((y) => [0, y, 0]),
      [0.035, 0.025, 0.018, 0.07, 0],
      IRON,
      { sides: 4, squash: 0.3 },
    ),
  );
};
