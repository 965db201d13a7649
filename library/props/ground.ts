// Ground to walk on, `length` by `depth` about the origin.
import { profile, type Builder } from '../../src/kit/Builder';
import { LOOSE } from '../../src/kit/finishes';
import { posts } from '../../src/kit/layout';
import { localPosition, type Mask, type Material } from '../../src/kit/material';
import { cloth, IRON, metal, paint } from '../../src/kit/materials/basic';
import { asphalt, cobbles, flagstones, mud } from '../../src/kit/materials/ground';
import { boarded, decorated, masked, shaded } from '../../src/kit/materials/layers';
import { concrete } from '../../src/kit/materials/masonry';
import { bell, fractal, fraction } from '../../src/kit/noise';
import { withVariants, type Prop } from '../../src/kit/prop';
import { inside, rectangle, words, type Shape } from '../../src/kit/shapes';
import { discOutline, plate } from '../../src/kit/solids';
import { smoothstep } from '../../src/math/scalar';
import { flatLength } from '../../src/math/vector';

/** Larger patches would not pack well into an atlas. */
export const LARGEST_PATCH = 9;

function tiled(builder: Builder, length: number, depth: number, material: Material, y = 0): void {
  const [xs, zs] = [posts(length, LARGEST_PATCH), posts(depth, LARGEST_PATCH)];
  for (const x of xs.slice(0, -1)) {
    for (const z of zs.slice(1)) builder.quad([x, y, z], [xs[1] - xs[0], 0, 0], [0, 0, zs[0] - zs[1]], material);
  }
}

const onGround =
  (shape: Shape): Mask =>
  (texel) => {
    const [x, , z] = localPosition(texel);
    return shape(x, z);
  };

const SILT = mud('#4c473a');

/** Tongues of the flood's silt, thickest against kerbs and walls. */
const silted = (base: Material): Material =>
  masked(
    base,
    ({ position, occlusion }) => 0.9 * smoothstep(0.63, 0.66, fractal(position, 0.45, 6, 0.75, 51) + occlusion * 0.35),
    SILT,
  );

export const SETTS = cobbles('#7b7b74');

/** From edge to edge, but for potholes that show the setts beneath, with a faded white line down the middle. */
function tarmac(depth: number, code = '#575857'): Material {
  const dashes = onGround((x, z) =>
    inside(Math.min(0.07 - Math.abs(z), (0.65 - fraction(x / 2)) * 2, fraction(x / 2) * 2)),
  );
  const wornLine: Mask = (texel) => dashes(texel) * 0.8 * smoothstep(0.75, 0.45, fractal(texel.position, 7, 3, 0.8));
  const gutters = onGround((_, z) => smoothstep(depth / 2 - 0.7, depth / 2, Math.abs(z)));
  const loss: Mask = (texel) => fractal(texel.position, 0.8, 4, 0.6, 77) + 0.07 * gutters(texel) - 0.73;
  const surface = masked(asphalt(code), wornLine, paint('#b8b6a8', 0));
  const broken = masked(surface, (texel) => smoothstep(0, 0.004, loss(texel)), SETTS);
  return shaded(broken, (texel) => 1 - 0.55 * bell(loss(texel) - 0.005, 0.007));
}

const ROUGH_GRASS = masked(
  mud(),
  ({ position }) => smoothstep(0.35, 0.55, fractal(position, 0.9, 4, 0.8)),
  shaded(cloth('#59603c'), ({ position }) => 0.55 + 0.9 * fractal(position, 14, 2, 0.9)),
);

/** A `road` runs along X. */
export const ground = withVariants(
  ['road', 'cobbles', 'grass'],
  (builder, variant, { length = 6, depth = 5, colour }) => {
    const surfaces = {
      road: silted(tarmac(depth, colour)),
      cobbles: silted(colour ? cobbles(colour) : SETTS),
      grass: ROUGH_GRASS,
    };
    tiled(builder, length, depth, surfaces[variant]);
  },
);

/** Flagstones, a step up from the road, with a kerb at the front and both ends. */
export const pavement: Prop = (builder, { length = 4, depth = 1.5, height = 0.12, colour = '#8a887c' }) => {
  const kerbWidth = Math.min(0.16, depth / 4, length / 4);
  const kerb = profile([0, 0], [-0.01, height - 0.02], [-0.03, height], [-kerbWidth, height]);
  const granite = shaded(boarded(concrete('#96948a'), 0.9), ({ normal }) => 0.6 + 0.45 * normal[1]);
  tiled(builder, length - 2 * kerbWidth, depth - 2 * kerbWidth, silted(flagstones(colour)), height);
  for (const facing of [0, 90, 180, 270]) {
    const [run, out] = facing % 180 === 0 ? [length, depth] : [depth, length];
    const cuts = posts(run, LARGEST_PATCH);
    builder.at({ facing }, () => {
      cuts.slice(0, -1).forEach((x, index) => {
        const mitres: [number, number] = [index === 0 ? 1 : 0, index === cuts.length - 2 ? 1 : 0];
        builder.moulding([x, 0, out / 2], cuts[1] - cuts[0], kerb, granite, { mitres });
      });
    });
  }
};

/** An iron cover, flush with the road. */
export const manhole: Prop = (builder) => {
  const radius = 0.38;
  const casting = shaded(metal('#45423c', 0.45), (texel) => {
    const [x, y] = localPosition(texel);
    const fromMiddle = flatLength(x, y);
    if (fromMiddle > radius - 0.07) return 1.2 - 0.9 * bell(fromMiddle - radius + 0.055, 0.012);
    return Math.min(fraction(x / 0.09), fraction(y / 0.09)) < 0.35 ? 0.5 : 1.25;
  });
  const named = decorated(
    casting,
    [rectangle(0, 0, 0.4, 0.14), IRON],
    [words('SEWER', 0, 0, 0.34, 0.09), paint('#8a8478', 0)],
  );
  builder.at({ pitch: -90 }, () =>
    plate(builder, [0, 0, 0.012], discOutline(radius), named, { ...LOOSE, density: 1.8 }),
  );
};
