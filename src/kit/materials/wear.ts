// What time does to any surface. Each takes a colour and returns it aged.
import { clamp, smoothstep } from '../../math/scalar';
import type { Vec3 } from '../../math/vector';
import { hex, mix, shade, tint, type Colour } from '../colour';
import { edgeDistance, type Texel } from '../material';
import { bell, fractal, noise, streaks } from '../noise';

const DIRT: Colour = [0.44, 0.37, 0.27];
const WATER_STAIN: Colour = [0.4, 0.33, 0.22];
const DAMP = hex('#22261a');
const RUST_STAIN: Colour = [0.88, 0.64, 0.46];
const FRESH_RUST = hex('#5a3c26');
const OLD_RUST = hex('#33241b');

/** Dirt that gathers in corners, and a fine speckle. Nearly every material ends with this. */
export function dirty(colour: Colour, { position, occlusion }: Texel, strength = 0.7): Colour {
  const dirt = smoothstep(0.42, 0.8, fractal(position, 1.3, 4, 0.65, 3) + occlusion * 0.4);
  const speckle = 0.88 + 0.24 * noise(position[0] * 43, position[1] * 43, position[2] * 43);
  return shade(tint(colour, DIRT, clamp(dirt * strength, 0, 1)), speckle);
}

/** Runs of water, in patches: streaks everywhere would read as striped wallpaper. */
export function waterStained(colour: Colour, { position }: Texel, strength = 0.9): Colour {
  const leak = smoothstep(0.35, 0.62, fractal(position, 0.5, 2, 0.5, 31));
  return leak === 0
    ? colour
    : tint(colour, WATER_STAIN, smoothstep(0.48, 0.82, streaks(position, 6)) * leak * strength);
}

/** Darkens below a ragged line; `height` is measured from the floor. */
export function risingDamp(colour: Colour, { position }: Texel, height: number, reach = 0.9): Colour {
  if (height > reach * 1.6) return colour;
  return mix(colour, DAMP, smoothstep(reach, 0, height + (fractal(position, 2.5, 3) - 0.5) * reach * 1.8) * 0.65);
}

/** `amount` is from 0 to 1. Rust eats seams, corners and the foot of a patch, and its stain runs down from the top. */
export function rusted(colour: Colour, texel: Texel, amount: number): Colour {
  const { position, normal, patch, occlusion } = texel;
  const [first, last] = [patch.points[0][1], patch.points[patch.points.length - 1][1]];
  const rise = Math.abs(last - first) + 0.01;
  const height = position[1] - Math.min(first, last);
  const upright = 1 - Math.abs(normal[1]);
  const runs = streaks(position, 22);

  const weeping =
    runs + 0.3 * amount + 0.14 * smoothstep(0.7, 0, rise - height) + 0.3 * (fractal(position, 2, 1) - 0.5);
  const stained = tint(colour, RUST_STAIN, smoothstep(0.66, 0.9, weeping) * upright);

  const foot = upright * smoothstep(Math.min(0.45, rise * 0.4), 0, height);
  const seam = patch.edged ? smoothstep(0.04, 0, edgeDistance(texel)) : 0;
  const pitting = 0.45 * fractal(position, 26, 2, 0.8) + 0.3 * fractal(position, 4, 2) + 0.25 * runs;
  const decay = pitting + 0.22 * Math.max(foot, seam) + 0.12 * occlusion - (0.78 - 0.36 * amount);
  return mix(stained, mix(FRESH_RUST, OLD_RUST, smoothstep(0.03, 0.18, decay)), 0.9 * smoothstep(-0.02, 0.05, decay));
}

/** 1 on a hairline crack, 0 away from one. */
export function cracks(position: Vec3, frequency = 1.1): number {
  const region = smoothstep(0.45, 0.6, fractal(position, 0.6, 2, 0.5, 20));
  return region === 0 ? 0 : region * bell(fractal(position, frequency, 4, 0.55, 11) - 0.5, 0.004);
}

/** The shade of a sunk panel painted on a flat face, lit from above: 1 outside it. */
export function bevel(
  x: number,
  y: number,
  [left, bottom, right, top]: readonly [left: number, bottom: number, right: number, top: number],
  width = 0.025,
): number {
  const inset = Math.min(x - left, right - x, y - bottom, top - y);
  if (inset < 0) return 1;
  if (inset < width) return inset === y - bottom ? 1.45 : inset === top - y ? 0.4 : 0.62;
  return inset < width * 2.4 ? 0.85 : 1;
}
