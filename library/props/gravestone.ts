import { profile, type Builder } from '../../src/kit/Builder';
import { circle } from '../../src/kit/curves';
import { localPosition } from '../../src/kit/material';
import { paint } from '../../src/kit/materials/basic';
import { damp, decorated, masked } from '../../src/kit/materials/layers';
import { concrete } from '../../src/kit/materials/masonry';
import { SHADOW } from '../../src/kit/materials/stock';
import { fractal } from '../../src/kit/noise';
import { withVariants } from '../../src/kit/prop';
import { inside, words } from '../../src/kit/shapes';
import { discOutline, slab, squareLathe, symmetrical, type Silhouette } from '../../src/kit/solids';
import { SLAB } from '../../src/kit/typefaces';
import { smoothstep } from '../../src/math/scalar';

const LICHENED = masked(
  damp(concrete('#8a897e')),
  ({ position }) => 0.7 * smoothstep(0.6, 0.66, fractal(position, 7, 3)),
  paint('#8f8c54', 0),
);

function headstone(builder: Builder, text: string): void {
  const [half, shoulder] = [0.3, 0.72];
  const head = discOutline(half - 0.05)
    .slice(4)
    .map(([y, left, right]): Silhouette[number] => [y + shoulder, left, right]);
  const carved = decorated(
    LICHENED,
    [words('+', 0, shoulder + 0.08, 0.2, 0.36), SHADOW],
    [words(text, 0, 0.46, half * 1.6, 0.32, SLAB), SHADOW],
  );
  const face = masked(LICHENED, (texel) => 0.75 * inside(localPosition(texel)[2]), carved);
  slab(builder, [0, 0, 0], [[-0.08, -half, half], [shoulder, -half, half], ...head], 0.1, face, {
    rim: LICHENED,
    density: 1.4,
  });
}

function wheelCross(builder: Builder): void {
  const [height, crossing] = [1.6, 1.25];
  squareLathe(
    builder,
    [0, 0, 0],
    [0.3, 0.22],
    profile([0, -0.08], [0, 0.15], [-0.08, 0.15], [-0.1, 0.3], [-0.3, 0.3]),
    LICHENED,
  );
  slab(builder, [0, 0, 0], symmetrical(profile([0.1, 0.3], [0.065, crossing], [0.08, height])), 0.12, LICHENED);
  builder.block([0, crossing - 0.07, 0], [0.68, 0.14, 0.11], LICHENED);
  builder.tube(circle([0, crossing, 0], 0.22, 'z', 12), 0.045, LICHENED, { sides: 4 });
}

export const gravestone = withVariants(
  ['headstone', 'cross'],
  (builder, variant, { text = 'LOST TO\nTHE SEA\n1961' }) =>
    variant === 'cross' ? wheelCross(builder) : headstone(builder, text),
);
