import type { Builder } from '../../../src/kit/Builder';
import { mirrored } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { bays, path, SIDES } from '../../../src/kit/layout';
import { localPosition, type Mask, type Material } from '../../../src/kit/material';
import { plain } from '../../../src/kit/materials/basic';
import { decorated, masked, shaded } from '../../../src/kit/materials/layers';
import { bell, fraction } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { band, inside } from '../../../src/kit/shapes';
import { smoothstep } from '../../../src/math/scalar';
import type { Vec3 } from '../../../src/math/vector';

const PAIR = { pitch: 0.8, apart: 0.075, size: 1.25 };
const LEATHERS = ['#38302a', '#6a4024', '#8c5c30', '#a89c80', '#70342a', '#54402e'];
const SOLE = 0.018;

/** Each line runs round one side of a shoe, from its toe to its heel. */
const WELT = path(
  [0, 0, 0.15],
  [0.036, 0, 0.126],
  [0.051, 0, 0.07],
  [0.037, 0, -0.02],
  [0.035, 0, -0.115],
  [0, 0, -0.137],
);
const VAMP = path(
  [0, 0.038, 0.142],
  [0.03, 0.04, 0.12],
  [0.045, 0.042, 0.068],
  [0.038, 0.05, -0.02],
  [0.036, 0.05, -0.115],
  [0, 0.05, -0.14],
);
const THROAT = path(
  [0, 0.058, 0.07],
  [0.016, 0.057, 0.062],
  [0.028, 0.062, 0.03],
  [0.033, 0.072, -0.04],
  [0.032, 0.075, -0.11],
  [0, 0.078, -0.134],
);
const COLLAR = path(
  [0, 0.012, 0],
  [0.014, 0.01, -0.004],
  [0.026, 0, -0.02],
  [0.032, -0.012, -0.06],
  [0.029, -0.004, -0.108],
  [0, 0, -0.13],
);

/** `collar` is the height of the opening, and `squash` flattens the whole shoe. */
const STYLES = {
  laced: { collar: 0.098, squash: 1, isLaced: true },
  boots: { collar: 0.2, squash: 1.05, isLaced: true },
  slippers: { collar: 0.085, squash: 0.72, isLaced: false },
};
type Style = keyof typeof STYLES;
const MIXTURE: Style[] = ['laced', 'laced', 'boots', 'boots', 'slippers'];

const laces: Mask = (texel) => {
  const [x, y, z] = localPosition(texel);
  return fraction((y - z) / 0.03) < 0.45 ? inside(Math.min(0.019 - Math.abs(x), y - 0.06, z + 0.03)) : 0;
};

/** A gleam on the toe, behind which the cap's seam is dark. */
const polish: Mask = (texel) => {
  const [, , z] = localPosition(texel);
  return 0.8 + 0.7 * bell(z - 0.11, 0.025) * Math.max(0, texel.normal[1]) - 0.4 * bell(z - 0.075, 0.006);
};

const LINING = shaded(plain('#b09a74'), ({ up }) => 0.1 + 0.9 * smoothstep(0.025, 0.005, up));

function shoe(builder: Builder, style: Style, leather: Material): void {
  const { collar, squash, isLaced } = STYLES[style];
  const round = (line: Vec3[], lift = 0): Vec3[] => mirrored(line).map(([x, y, z]) => [x, (y + lift) * squash, z]);
  const soled = decorated(shaded(leather, polish), [band(-1, SOLE), plain('#16120e')]);
  const opening = round(COLLAR, collar);
  const upper = isLaced ? masked(soled, laces, plain('#d0c4a4')) : soled;
  builder.patch([round(WELT), round(VAMP), round(THROAT), opening], upper, { density: 1.8 });
  builder.patch([opening, opening.map((): Vec3 => [0, VAMP[0][1] * squash, -0.07])], LINING);
}

/** A row of pairs along X, one every 0.8 m, with their toes to +Z. Given a `colour`, they all match. */
export const shoeRow = withVariants(
  ['mixed', 'laced', 'boots', 'slippers'],
  (builder, variant, { length = 2, colour }) => {
    for (const x of bays(length, PAIR.pitch)) {
      const leather = plain(colour ?? builder.pick(LEATHERS));
      const style = variant === 'mixed' ? builder.pick(MIXTURE) : variant;
      const position: Vec3 = [x, 0, builder.random(-0.08, 0.08)];
      builder.at({ position, facing: builder.random(-25, 25), scale: PAIR.size * builder.random(0.9, 1.1) }, () => {
        for (const side of SIDES) {
          builder.at({ position: [side * PAIR.apart, 0, side * 0.015], facing: side * 7 }, () =>
            builder.with(LOOSE, () => shoe(builder, style, leather)),
          );
        }
      });
    }
  },
);
