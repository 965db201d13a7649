// Detail that is painted on a prop rather than modelled.
import { cos, sin } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { flatLength, mix } from '../../math/vector';
import { hex, shade } from '../colour';
import { range } from '../curves';
import { distanceToSegment, lettering } from '../lettering';
import { edgeDistance, localPosition, type Mask, type Material } from '../material';
import { cloth, metal, paint, plain } from '../materials/basic';
import { bevel, dirty, risingDamp, waterStained } from '../materials/wear';
import { bell, fractal, fraction, hash, noise, streaks } from '../noise';
import type { Typeface } from '../typefaces';

export const SHADOW = plain('#0e0f0e');
export const PAPER = paint('#b5ad94', 0);
export const INK = paint('#1e1c18', 0);
export const CHINA = paint('#c4c2b2', 0);

/** A mask drawn in the X and Y of the axes that its patch was built in. */
export type Shape = (x: number, y: number) => number;

const SOFT_EDGE = 0.003;

/** 1 where `depth` is positive, with an edge soft enough not to show texels. */
export const inside = (depth: number): number => smoothstep(-SOFT_EDGE, SOFT_EDGE, depth);

export const rectangle =
  (middleX: number, middleY: number, width: number, height: number): Shape =>
  (x, y) =>
    inside(Math.min(width / 2 - Math.abs(x - middleX), height / 2 - Math.abs(y - middleY)));

export const spot =
  (middleX: number, middleY: number, radius: number): Shape =>
  (x, y) =>
    inside(radius - flatLength(x - middleX, y - middleY));

/** A line with round ends, `radius` to each side. */
export const capsule =
  (from: readonly number[], to: readonly number[], radius: number): Shape =>
  (x, y) =>
    inside(radius - distanceToSegment(x, y, from, to));

/** Where a clock's hand of length `reach` points at `hour`. */
export const onDial = (hour: number, reach: number): [x: number, y: number] => [
  sin((hour * Math.PI) / 6) * reach,
  cos((hour * Math.PI) / 6) * reach,
];

/** Twelve spots round a dial, `reach` from its middle. */
export function hourMarks(reach: number, radius: number): Shape {
  const spots = range(12).map((hour) => spot(...onDial(hour, reach), radius));
  return (x, y) => Math.max(...spots.map((mark) => mark(x, y)));
}

export function words(
  text: string,
  middleX: number,
  middleY: number,
  width: number,
  height: number,
  face?: Typeface,
): Shape {
  const ink = lettering(text, width, height, face);
  return (x, y) => ink(x - middleX, y - middleY);
}

export const band =
  (bottom: number, top: number): Shape =>
  (_, y) =>
    inside(Math.min(y - bottom, top - y));

/** Lays `top` over `base` wherever `mask` says. */
export const masked =
  (base: Material, mask: Mask, top: Material): Material =>
  (texel) => {
    const cover = mask(texel);
    return cover <= 0 ? base(texel) : cover >= 1 ? top(texel) : mix(base(texel), top(texel), cover);
  };

export const projected =
  (shape: Shape): Mask =>
  (texel) => {
    const [x, y] = localPosition(texel);
    return shape(x, y);
  };

/** As `projected`, but not mirrored when seen from behind. */
export const onBothSides =
  (shape: Shape): Mask =>
  (texel) => {
    const [x, y, z] = localPosition(texel);
    return shape(z < 0 ? -x : x, y);
  };

/** Paints shapes over a material, in order. */
export const decorated = (base: Material, ...layers: [Shape, Material][]): Material =>
  layers.reduce((under, [shape, top]) => masked(under, projected(shape), top), base);

export const shaded =
  (base: Material, light: Mask): Material =>
  (texel) =>
    shade(base(texel), light(texel));

/** Fills a patch with sunk panels, each about `width` by `height`. */
export const panelled = (base: Material, width: number, height: number, margin = 0.06): Material =>
  shaded(base, ({ across, up, patch }) => {
    const bayWidth = patch.width / Math.max(1, Math.round(patch.width / width));
    const bayHeight = patch.height / Math.max(1, Math.round(patch.height / height));
    const sunk = [margin, margin, bayWidth - margin, bayHeight - margin] as const;
    return bevel(across % bayWidth, up % bayHeight, sunk, Math.min(0.025, margin));
  });

/** Parts a patch into boards, each of its own shade. They lie side by side along `axis`. */
export const boarded = (base: Material, width: number, axis: 'across' | 'up' = 'across'): Material =>
  shaded(base, (texel) => {
    const place = texel[axis] / width;
    const joint = (0.5 - Math.abs(fraction(place) - 0.5)) * width;
    return (0.8 + 0.4 * hash(Math.floor(place), texel.patch.seed * 99)) * (0.35 + 0.65 * smoothstep(0, 0.012, joint));
  });

/** Flutes, pleats or corrugations. */
export const ribbed = (base: Material, pitch: number, axis: 'across' | 'up' = 'across'): Material =>
  shaded(base, (texel) => 0.65 + 1.2 * Math.abs(fraction(texel[axis] / pitch) - 0.5));

export const striped = (first: Material, second: Material, width: number): Material =>
  masked(first, ({ across }) => Math.floor(across / width) & 1, second);

/** A line painted just inside a patch's border. */
export const lined = (base: Material, line: Material, inset: number, width = 0.012): Material =>
  masked(base, (texel) => inside(width / 2 - Math.abs(edgeDistance(texel) - inset)), line);

/** Blackened from the foot of the prop up, by standing in the wet. */
export const damp =
  (base: Material, reach = 0.35): Material =>
  (texel) =>
    risingDamp(waterStained(base(texel), texel), texel, localPosition(texel)[1], reach);

/** Lines of print, too small to read, under a heading. */
export const printed = (paper: Material): Material =>
  shaded(paper, (texel) => {
    const { across, up, patch } = texel;
    const isHeading = up > patch.height * 0.8;
    const line = up / (isHeading ? 0.07 : 0.03);
    const isWord = fraction(line) < 0.45 && noise(across * 45, Math.floor(line) * 3, patch.seed * 30) > 0.3;
    return edgeDistance(texel) > 0.025 && isWord ? (isHeading ? 0.35 : 0.55) : 1;
  });

/** Opaque, with the highlight of a bottle painted on. */
export function glazed(code: string): Material {
  const base = hex(code);
  const gleam = hex('#c8d2cc');
  return (texel) => {
    const [x, y, z] = texel.normal;
    return dirty(mix(base, gleam, 0.3 * bell(Math.abs(x + z) - 0.9, 0.16) + 0.25 * bell(y - 0.65, 0.2)), texel, 0.4);
  };
}

const DARK_ROOM = hex('#12171a');
const SKY_IN_GLASS = hex('#5d6b72');

/** A window from outside: the dark behind it, and the sky on its salted upper part. */
export const GLASS: Material = (texel) => {
  const height = texel.up / texel.patch.height;
  const sheen = 0.12 + 0.4 * height * fractal(texel.position, 1.1, 2) + 0.4 * (streaks(texel.position, 8) - 0.4);
  return mix(DARK_ROOM, SKY_IN_GLASS, sheen + 0.25 * smoothstep(0.06, 0, edgeDistance(texel)));
};

const OLD_BLOOD = hex('#34100c');
const BLOOD_HALO = hex('#5c3c26');

/** Soaked through where `mask` is strong, with a brown halo. */
export const bloodied =
  (base: Material, mask: Mask): Material =>
  (texel) => {
    const soak = mask(texel) + (fractal(texel.position, 9, 3) - 0.5) * 0.9;
    return mix(mix(base(texel), BLOOD_HALO, smoothstep(0.3, 0.6, soak) * 0.7), OLD_BLOOD, smoothstep(0.55, 0.7, soak));
  };

export const ROPE = ribbed(cloth('#857654'), 0.05, 'up');
export const CHAIN = ribbed(metal('#4a4038', 0.6), 0.09, 'up');

const [BLACK_WEED, GREEN_WEED, BARNACLES] = ['#23261a', '#3f4c28', '#a09c88'].map(hex);

/** Green weed at `tideLine`, measured in the patch's own axes, and black weed and barnacles below it. */
export const weedGrown =
  (base: Material, tideLine: number): Material =>
  (texel) => {
    const below = tideLine - localPosition(texel)[1] + (fractal(texel.position, 2.5, 4, 0.75) - 0.5) * 1.1;
    if (below < -0.2) return base(texel);
    const strands = 0.6 + 0.9 * streaks(texel.position, 16);
    const weed = shade(mix(GREEN_WEED, BLACK_WEED, smoothstep(0, 0.35, below)), strands);
    const crusted = mix(weed, BARNACLES, 0.6 * smoothstep(0.66, 0.74, fractal(texel.position, 16, 2)));
    return mix(base(texel), crusted, 0.85 * smoothstep(-0.2, 0.05, below));
  };
