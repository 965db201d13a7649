// Things made of light, which add to whatever is behind them.
import { profile } from '../../../src/kit/Builder';
import { GLARE } from '../../../src/kit/finishes';
import { around } from '../../../src/kit/layout';
import { localPosition, type Mask } from '../../../src/kit/material';
import { plain } from '../../../src/kit/materials/basic';
import { fractal, streaks } from '../../../src/kit/noise';
import type { ItemRecipe } from '../../../src/kit/thing';
import { smoothstep } from '../../../src/math/scalar';
import { FOCUS, LENS, lensOutline, prismAt } from '../../props/lighthouse/lantern';

const BEAM = { count: 4, length: 22, near: 0.4, far: 2.4 };

/** Stands at the origin of a `lens`, and lights it. */
export const lensBeams: ItemRecipe = {
  texelsPerMetre: 40,
  build(builder) {
    const flame = plain('#ffd890');
    builder.with(GLARE, () => {
      builder.lathe([0, 0, 0], lensOutline(0.05), flame, {
        sides: 16,
        opacity: (texel) => 0.6 + 0.4 * prismAt(localPosition(texel)),
      });
      builder.lathe([0, 0, 0], profile([4, 0], [LENS.radius, 0.03]), flame, {
        sides: 16,
        density: 0.2,
        opacity: ({ up, patch }) => 0.2 * (up / patch.height) ** 2,
      });
      around(builder, BEAM.count, () =>
        builder.at({ position: [0, FOCUS, LENS.radius], pitch: 90 }, () =>
          builder.lathe([0, 0, 0], profile([BEAM.near, 0], [BEAM.far, BEAM.length]), flame, {
            sides: 12,
            twoSided: true,
            density: 0.1,
            opacity: ({ up, patch }) => 0.4 * (1 - up / patch.height) ** 2,
          }),
        ),
      );
    });
  },
};

const PLUME = { length: 8, height: 6, lean: 2.2, sheets: [0, 0.7] };

/** Thick at the foot, and torn into spray toward the top and the ends. */
const foam: Mask = ({ across, up, patch, position }) => {
  const [sideways, high] = [(2 * across) / patch.width - 1, up / patch.height];
  const body = (1 - sideways * sideways) * (0.55 + 0.7 * streaks(position, 1.1)) - high;
  const torn = body + 0.7 * (fractal(position, 3.5, 4, 0.85) - 0.5);
  return 0.6 * smoothstep(0, 0.55, torn) * smoothstep(1, 0.8, Math.max(high, Math.abs(sideways)));
};

/** A wave bursting on a wall, and leaning over it toward +Z. A script raises it from under the water. */
export const breaker: ItemRecipe = {
  texelsPerMetre: 30,
  build(builder) {
    const { length, height, lean, sheets } = PLUME;
    for (const behind of sheets) {
      builder.surface(
        [6, 5],
        (across, up) => [(across - 0.5) * length, up * height, lean * up * up - behind - 6 * (across - 0.5) ** 2],
        plain('#a4bcc6'),
        { ...GLARE, twoSided: true, opacity: foam },
      );
    }
  },
};
