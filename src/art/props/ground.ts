// Ground to walk on, `length` by `depth` about the origin.
import { smoothstep } from '../../math/scalar';
import { flatLength, type Vec3 } from '../../math/vector';
import { profile, type Builder } from '../Builder';
import { localPosition, type Mask, type Material } from '../material';
import { cloth, IRON, metal, paint } from '../materials/basic';
import { asphalt, cobbles, flagstones, mud, sand } from '../materials/ground';
import { concrete, stone } from '../materials/masonry';
import { courses } from '../materials/pattern';
import { bell, fractal, fraction, noise } from '../noise';
import type { Prop } from '../prop';
import { band, boarded, decorated, inside, masked, rectangle, shaded, weedGrown, words, type Shape } from './paintwork';
import { discOutline, drum, LOOSE, outline, path, plate, posts, SIDES, slab, turned, withVariants } from './parts';

/** Larger patches would not pack well into an atlas. */
const LARGEST_PATCH = 9;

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
    ({ position, occlusion }) => 0.85 * smoothstep(0.56, 0.68, fractal(position, 0.45, 5, 0.7, 51) + occlusion * 0.4),
    SILT,
  );

const SETTS = cobbles('#7b7b74');

/** Worn through to the setts beneath, most of all at its edges, with a broken white line down the middle. */
function tarmac(length: number, depth: number, code = '#606265'): Material {
  const dashes = onGround((x, z) =>
    inside(Math.min(0.06 - Math.abs(z), (0.55 - fraction(x / 3)) * 3, fraction(x / 3) * 3)),
  );
  const wornLine: Mask = (texel) => dashes(texel) * smoothstep(0.62, 0.48, fractal(texel.position, 5, 4, 0.8));
  const gutters = onGround((_, z) => smoothstep(depth / 2 - 1, depth / 2 - 0.2, Math.abs(z)));
  const ends = onGround((x) => smoothstep(length / 2 - 1.4, length / 2, Math.abs(x)));
  const loss: Mask = (texel) =>
    fractal(texel.position, 0.4, 5, 0.6, 77) + 0.2 * gutters(texel) + 0.45 * ends(texel) - 0.66;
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
      road: silted(tarmac(length, depth, colour)),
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
  for (const [facing, run, out] of path(
    [0, length, depth],
    [90, depth, length],
    [180, length, depth],
    [270, depth, length],
  )) {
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

const SHINGLE: Material = (texel) => {
  const [x, , z] = texel.position;
  const pebble = courses(x + noise(x * 9, z * 9) * 0.07, z + noise(x * 8, z * 8, 4) * 0.09, 0.13, 0.1, 'random');
  const grey = (0.3 + 0.32 * pebble.luck) * (0.45 + 0.55 * smoothstep(0, 0.035, pebble.joint));
  return [grey * 1.03, grey, grey * 0.92];
};

/** Shingle, then sand. The origin is the middle of its top edge; it runs out by `depth` along +Z, and falls by `height`. */
export const shore: Prop = (builder, { length = 8, depth = 6, height = 1.2, colour = '#837b66' }) => {
  const bank: Mask = (texel) =>
    smoothstep(0.52, 0.44, localPosition(texel)[2] / depth + (fractal(texel.position, 0.8, 4, 0.7) - 0.5) * 1.1 + 0.22);
  const wetted = shaded(
    masked(sand(colour), bank, SHINGLE),
    (texel) => 1 - 0.4 * smoothstep(0.1, 0.55, localPosition(texel)[2] / depth),
  );
  const cuts = posts(length, LARGEST_PATCH);
  for (const left of cuts.slice(0, -1)) {
    const pointAt = (across: number, up: number): Vec3 => {
      const [x, z] = [left + across * (cuts[1] - cuts[0]), (1 - up) * depth];
      return [x, -height * (1 - up) - 0.25 * noise(x * 0.45, z * 0.45) * (1 - up ** 4), z];
    };
    builder.surface([6, 8], pointAt, wetted);
  }
};

/** A stone ramp into the sea. The origin is the middle of its top edge; it runs out by `depth`, and falls by `height`. */
export const slipway: Prop = (builder, { length = 4, depth = 8, height = 1.6 }) => {
  const side = outline([-height - 0.6, 0, depth], [-height, 0, depth], [0, 0, 0]);
  const [setts, flank] = [weedGrown(SETTS, -height * 0.45), weedGrown(stone(), -0.75)];
  builder.quad([-length / 2, -height, depth], [length, 0, 0], [0, height, -depth], setts);
  for (const sign of SIDES) {
    const x = (sign * length) / 2;
    builder.at({ position: [x, 0, 0], facing: -90 }, () =>
      slab(builder, [0, 0.1, 0], side, 0.3, flank, { density: 0.4 }),
    );
    for (const share of [0.45, 0.95]) {
      const marker = decorated(paint('#a8a698', 0.5), [band(1.7, 2), paint('#8c2c20')]);
      builder.at({ position: [x, -height * share, depth * share], roll: builder.random(-4, 4) }, () => {
        turned(builder, [0, 0, 0], drum(0.07, 2.3), weedGrown(marker, 0.8), { sides: 6, density: 0.7 });
      });
    }
  }
};
