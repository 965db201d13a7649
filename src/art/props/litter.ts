// What lies about. Each covers `length` by `depth` of floor, and none of it is solid.
import { atan2, cos, sin } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { flatLength, mix, type Vec3 } from '../../math/vector';
import type { Builder } from '../Builder';
import { hex, shade } from '../colour';
import { localPosition, type Mask, type Material, type Texel } from '../material';
import { LIGHT_WOOD, paint } from '../materials/basic';
import { bell, fractal, fraction, hash } from '../noise';
import type { Prop } from '../prop';
import { inside, masked, PAPER, printed, shaded } from './paintwork';
import { LOOSE, lump, scatter, SHADOWLESS, SHEET } from './parts';

const PAGES = [PAPER, paint('#a09470', 0), paint('#bdb9a8', 0)].map(printed);

export const papers: Prop = (builder, { length = 1.5, depth = length }) => {
  const [width, height] = [0.21, 0.3];
  scatter(builder, 3 + length * depth * 3, [length, depth], (index) => {
    const [lift, curl] = [0.006 + (index % 8) * 0.0015, builder.random(0, 0.05)];
    const pointAt = (across: number, up: number): Vec3 => [
      (across - 0.5) * width,
      lift + curl * across * up ** 3,
      (0.5 - up) * height,
    ];
    builder.surface([1, 2], pointAt, builder.pick(PAGES), { ...SHADOWLESS, density: 1.4 });
  });
};

const DUST = shaded(paint('#565246', 0), ({ position }) => 0.55 + 0.9 * fractal(position, 24, 2, 0.9));

/** Dust lies on what faces up, and dirt on what is low. */
const dusty = (base: Material): Material =>
  shaded(
    masked(base, ({ position, normal }) => smoothstep(0.45, 0.95, fractal(position, 14, 3) + 0.25 * normal[1]), DUST),
    ({ position }) => 0.65 + 0.6 * fractal(position, 18, 2),
  );

const DEBRIS = ['#86816f', '#5f5b4e', '#757060'].map((code) => dusty(paint(code, 0)));
const BRICK = dusty(paint('#68402f', 0));
const LATH = dusty(LIGHT_WOOD);

/** Fallen plaster, broken bricks and laths, sunk in a heap of their own dust. */
export const rubble: Prop = (builder, { length = 1.2, depth = length }) => {
  const area = length * depth;
  const peak = Math.min(0.16, 0.1 * Math.min(length, depth));
  /** 0 in the middle, and 1 at the middle of each side. */
  const spread = (x: number, z: number): number => 2 * flatLength(x / length, z / depth);
  const heightAt = (x: number, z: number): number => 0.008 + peak * smoothstep(0.75, 0, spread(x, z));
  const opacity: Mask = (texel) => {
    const [x, , z] = localPosition(texel);
    return inside(1.27 - spread(x, z) - fractal(texel.position, 16, 3, 0.9));
  };
  const strew = (count: number, reach: number, build: () => void): void => {
    for (let piece = 0; piece < count; piece++) {
      const [bearing, out] = [builder.random(0, 2 * Math.PI), builder.random(0.1, reach) / 2];
      const [x, z] = [sin(bearing) * out * length, cos(bearing) * out * depth];
      const position: Vec3 = [x, Math.max(0.005, heightAt(x, z) - 0.02), z];
      builder.at({ position, facing: builder.random(0, 360), roll: builder.random(0, 24) }, build);
    }
  };
  builder.with(LOOSE, () => {
    const heapAt = (across: number, up: number): Vec3 => {
      const [x, z] = [(across - 0.5) * length, (0.5 - up) * depth];
      return [x, heightAt(x, z), z];
    };
    builder.surface([4, 4], heapAt, DUST, { blend: 'cutOut', opacity });
    strew(2 + area, 0.45, () => lump(builder, builder.random(0.1, 0.19), 0.45, builder.pick(DEBRIS)));
    strew(4 + area * 2, 0.7, () => lump(builder, builder.random(0.04, 0.08), 0.7, builder.pick(DEBRIS)));
    strew(2 + area, 0.6, () => {
      builder.box([0, -0.01, 0], [builder.random(0.08, 0.17), 0.05, 0.085], BRICK, { faces: { bottom: null } });
    });
    strew(2, 0.3, () => builder.beam([-0.1, 0, 0], [0.42, 0, 0], 0.04, 0.012, LATH));
  });
};

const [OLIVE_KELP, BROWN_KELP, BLADDER, WET_GLEAM] = ['#22200f', '#38240f', '#75621f', '#b4bab0'].map(hex);
const CLUMP = { size: 0.95, fronds: 6, fan: 2.6 };
/** In shares of the clump's size. */
const FROND = { halfWidth: 0.048, bladderPitch: 0.17, bladderRadius: 0.018 };

/** Where a point lies on a frond: `reach` from the root, `aside` from the midrib, and that as a share of the half width. */
interface FrondPoint {
  luck: number;
  reach: number;
  aside: number;
  offset: number;
}

/** The topmost frond at a point of a clump. Each is a ruffled ribbon with a round end. */
function frondAt({ across, up, patch }: Texel): FrondPoint {
  const [x, y] = [across / patch.width - 0.5, up / patch.height - 0.04];
  const [reach, bearing] = [flatLength(x, y), atan2(x, y)];
  for (let frond = 0; frond < CLUMP.fronds; frond++) {
    const luck = hash(frond, patch.seed * 999);
    const heading = ((frond + 0.5) / CLUMP.fronds - 0.5) * CLUMP.fan * (1 - 0.6 * reach);
    const along = reach / (0.95 - 0.3 * luck - 0.5 * Math.abs(heading));
    if (along >= 1) continue;
    const aside = (bearing - heading) * reach - 0.045 * along * sin(reach * 11 + luck * 40);
    const ruffle = 1 + 0.14 * sin(reach * 60 + luck * 9) * Math.sign(aside);
    const halfWidth = FROND.halfWidth * (0.2 + 0.8 * smoothstep(0, 0.45, along)) * Math.sqrt(1 - along ** 12) * ruffle;
    if (Math.abs(aside) < halfWidth) return { luck, reach, aside, offset: Math.abs(aside) / halfWidth };
  }
  return { luck: 0, reach, aside: 1, offset: 1 };
}

const kelp: Material = (texel) => {
  const { luck, reach, aside, offset } = frondAt(texel);
  // Thin edges let light through. Dark ones would make a frond look round.
  const blade = shade(
    mix(OLIVE_KELP, BROWN_KELP, luck),
    0.7 + 0.55 * offset ** 2 * (1 + sin(reach * 60 + luck * 9)) + 0.5 * bell(aside, 0.007),
  );
  const fold = smoothstep(0.5, 1, sin(reach * 34 + luck * 20 + aside * 40)) * bell(aside - 0.022, 0.012);
  const fromPair = (fraction(reach / FROND.bladderPitch + luck) - 0.5) * FROND.bladderPitch;
  const fromBladder = flatLength(fromPair, Math.abs(aside) - FROND.bladderRadius * 1.2) / FROND.bladderRadius;
  if (reach > 0.3 && luck > 0.35 && fromBladder < 1)
    return mix(shade(BLADDER, 1.1 - 0.6 * fromBladder ** 2), WET_GLEAM, 0.6 * bell(fromBladder, 0.35));
  return mix(blade, WET_GLEAM, 0.5 * fold);
};

const STRAP = { halfWidth: 0.05, perClump: 5, steps: 12 };
const [STRAP_BROWN, STRAP_AMBER] = ['#1a1309', '#4a3512'].map(hex);

/** Leathery, with a frilled edge that lets light through, and a wet gleam on each fold. */
const strapKelp: Material = ({ across, up, patch }) => {
  const edge = Math.abs((2 * across) / patch.width - 1);
  const fold = sin(up * 26 + patch.seed * 40 + across * 30);
  const blade = mix(STRAP_BROWN, STRAP_AMBER, 0.6 * patch.seed + 0.5 * edge * edge * (1 + sin(up * 70)));
  return mix(blade, WET_GLEAM, 0.55 * smoothstep(0.8, 1, fold) * bell(edge - 0.3, 0.3));
};

/** One long blade, which arches out of the heap and snakes away along -Z. */
function strap(builder: Builder): void {
  const [reach, arch, phase] = [builder.random(0.9, 1.5), builder.random(0.02, 0.1), builder.random(0, 7)];
  const pointAt = (across: number, along: number): Vec3 => {
    const aside = (2 * across - 1) * STRAP.halfWidth * (0.2 + sin(Math.PI * along ** 0.8)) * (1 - along ** 8);
    const twist = (0.4 * STRAP.halfWidth + 0.3 * aside * sin(along * 17 + phase)) * (1 - along ** 4);
    return [
      aside + 0.13 * along * sin(along * 8 + phase),
      0.012 + twist + arch * bell(along - 0.2, 0.14),
      0.3 - along * reach,
    ];
  };
  builder.surface([1, STRAP.steps], pointAt, strapKelp, SHEET);
}

/** Heaps of kelp. Each is a fan of wrack cut out of one card, under long blades that the ebb has combed one way. */
export const seaweed: Prop = (builder, { length = 1.2, depth = length }) => {
  const opacity: Mask = (texel) => smoothstep(1, 0.8, frondAt(texel).offset);
  scatter(builder, 0.6 + length * depth * 0.25, [length, depth], (index) => {
    const pointAt = (across: number, up: number): Vec3 => {
      const hump = 0.04 * sin(across * Math.PI) * sin(up * Math.PI);
      return [(across - 0.5) * CLUMP.size, 0.012 + (index % 4) * 0.006 + hump, (0.35 - up) * CLUMP.size];
    };
    builder.surface([2, 2], pointAt, kelp, { ...SHADOWLESS, blend: 'cutOut', opacity, density: 1.4 });
    for (let blade = 0; blade < STRAP.perClump; blade++) {
      builder.at({ position: [builder.random(-0.1, 0.1), 0, 0], facing: builder.random(-55, 55) }, () =>
        strap(builder),
      );
    }
  });
};
