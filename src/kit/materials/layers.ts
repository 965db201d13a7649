// Detail that is painted rather than modelled. Each takes a material, and gives one.
import { smoothstep } from '../../math/scalar';
import { mix } from '../../math/vector';
import { hex, shade } from '../colour';
import { edgeDistance, localPosition, type Mask, type Material } from '../material';
import { fractal, fraction, hash, noise, streaks } from '../noise';
import { inside, type Shape } from '../shapes';
import { bevel, risingDamp, waterStained } from './wear';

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
export const readBothWays =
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
export const typeset = (paper: Material): Material =>
  shaded(paper, (texel) => {
    const { across, up, patch } = texel;
    const isHeading = up > patch.height * 0.8;
    const line = up / (isHeading ? 0.07 : 0.03);
    const isWord = fraction(line) < 0.45 && noise(across * 45, Math.floor(line) * 3, patch.seed * 30) > 0.3;
    return edgeDistance(texel) > 0.025 && isWord ? (isHeading ? 0.35 : 0.55) : 1;
  });

const OLD_BLOOD = hex('#34100c');
const BLOOD_HALO = hex('#5c3c26');

/** Soaked through where `mask` is strong, with a brown halo. */
export const bloodied =
  (base: Material, mask: Mask): Material =>
  (texel) => {
    const soak = mask(texel) + (fractal(texel.position, 9, 3) - 0.5) * 0.9;
    return mix(mix(base(texel), BLOOD_HALO, smoothstep(0.3, 0.6, soak) * 0.7), OLD_BLOOD, smoothstep(0.55, 0.7, soak));
  };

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
