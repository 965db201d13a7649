import { profile } from '../../src/kit/Builder';
import { circle } from '../../src/kit/curves';
import { path } from '../../src/kit/layout';
import { edgeDistance } from '../../src/kit/material';
import { masked } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { fractal } from '../../src/kit/noise';
import { inside } from '../../src/kit/shapes';
import { drum, sharpLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { CARD, CHROME, gleaming, GUNMETAL, titled, worn } from './handled';

/** Brown with age, but rubbed bright on top, which is what shows from across a room. */
const OLD_BRASS = masked(
  worn('#4a432e'),
  ({ position, normal }) => smoothstep(0.65, 1.1, 0.45 * normal[1] + fractal(position, 150, 3, 0.9)),
  worn('#a4966e', 0.2),
);

/** A mortice key, lying flat with its bit toward +X. */
export const key: ItemRecipe = {
  texelsPerMetre: 500,
  build(builder) {
    const [shank, tip, bow, bowRadius] = [0.0042, 0.085, -0.058, 0.025];
    const stem = profile(
      [bow + bowRadius, shank],
      [-0.024, shank * 1.6],
      [-0.016, shank],
      [0.028, shank],
      [0.033, shank * 1.5],
      [0.038, shank],
      [tip, shank],
      [tip + 0.004, 0],
    );
    const height = shank * 1.6;
    builder.tube(circle([bow, height, 0], bowRadius, 'y', 12), shank * 0.9, OLD_BRASS, { sides: 5 });
    builder.tube(
      stem.map(([x]): Vec3 => [x, height, 0]),
      stem.map(([, radius]) => radius),
      OLD_BRASS,
    );
    [0.028, 0.016, 0.028, 0.021].forEach((ward, index) => {
      const x = 0.052 + index * 0.007;
      builder.box([x, height - 0.0018, 0], [x + 0.007, height + 0.0018, ward], OLD_BRASS, {
        faces: { back: null },
      });
    });
  },
};

/** A flat steel key, on a ring with a numbered tag. */
export const wardKey: ItemRecipe = {
  texelsPerMetre: 600,
  build(builder) {
    const thickness = 0.005;
    sharpLathe(builder, [0, 0, 0], drum(0.017, thickness), CHROME, { sides: 10 });
    [0.013, 0.008, 0.012, 0.007, 0.011, 0.006].forEach((cut, index) => {
      const x = 0.015 + index * 0.009;
      builder.box([x, 0, -0.005], [x + 0.009, thickness, cut - 0.005], CHROME, { faces: { bottom: null, left: null } });
    });
    builder.tube(circle([-0.026, thickness, 0], 0.016, 'y', 10), 0.0018, CHROME, { sides: 4 });
    builder.at({ position: [-0.072, 0, 0.012], facing: 18 }, () => {
      const tag = worn('#94342a');
      builder.block([0, 0, 0], [0.07, thickness, 0.036], tag, {
        faces: { top: titled(tag, 'WARD', 0.056, 0.02, CARD), bottom: null },
      });
    });
  },
};

/** A T-handled iron key with a square socket, for the sluices. */
export const sluiceKey: ItemRecipe = {
  texelsPerMetre: 320,
  build(builder) {
    const [half, reach, height] = [0.17, 0.1, 0.022];
    const iron = gleaming(
      masked(GUNMETAL, ({ position }) => (fractal(position, 40, 3) > 0.5 ? 1 : 0), worn('#6a4024')),
      0.2,
    );
    builder.tube(path([-half, height, 0], [half - 0.05, height, 0]), 0.01, iron);
    builder.tube(
      [-reach - 0.006, -reach, 0, reach, reach + 0.006].map((z) => [-half, height, z]),
      [0, 0.011, 0.015, 0.011, 0],
      iron,
    );
    builder.block([half - 0.03, 0, 0], [0.06, 2 * height, 2 * height], iron, {
      faces: { right: masked(iron, (texel) => inside(edgeDistance(texel) - 0.009), SHADOW) },
    });
  },
};
