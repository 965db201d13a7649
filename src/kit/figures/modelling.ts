// The game lights a figure softly, so its folds, seams and highlights are painted on, lit from above.
import { smoothstep } from '../../math/scalar';
import { addScaled, dot, normalise, subtract, type Vec3 } from '../../math/vector';
import { hex, mix, shade, tint } from '../colour';
import { toLocal } from '../frame';
import type { Material } from '../material';
import { bell, noise } from '../noise';

/** Metres above the surface, at a point in the axes that the patch was built in. */
export type Relief = (point: Vec3) => number;

export const SMOOTH: Relief = () => 0;

const PROBE = 0.0015;
const LIGHT_FROM: Vec3 = [0.18, 1, 0];
const SKY = hex('#f2f4ea');
/** Shadows keep some of the colour that they fall on, rather than going grey. */
const SHADOW_TINT: Vec3 = [0.5, 0.42, 0.36];

/** `gloss` runs from 0 for wool to 1 for something wet. */
export const modelled =
  (base: Material, relief: Relief = SMOOTH, gloss = 0): Material =>
  (texel) => {
    const { position, normal, patch } = texel;
    const heightAt = (axis: Vec3): number => relief(toLocal(patch.frame, addScaled(position, axis, PROBE)));
    const height = heightAt([0, 0, 0]);
    const rise: Vec3 = [heightAt([1, 0, 0]) - height, heightAt([0, 1, 0]) - height, heightAt([0, 0, 1]) - height];
    const tilted = normalise(addScaled(normal, addScaled(rise, normal, -dot(rise, normal)), -1 / PROBE));

    const light = 0.95 * dot(subtract(tilted, normal), LIGHT_FROM) + 0.17 * normal[1] + 26 * height - 0.03;
    const colour =
      light < 0 ? tint(base(texel), SHADOW_TINT, Math.min(1.3, -1.7 * light)) : shade(base(texel), 1 + 0.55 * light);
    const gleam = gloss * bell(dot(tilted, LIGHT_FROM) - 0.52, 0.16) * smoothstep(0.5, 0.1, texel.occlusion);
    return mix(colour, SKY, 0.3 * gleam);
  };

/** From about -0.5 to 0.5, with sharp crests and round troughs, as cloth has. */
const ridge = (value: number): number => 0.45 - Math.sqrt((2 * value - 1) ** 2 + 0.015);

/** Creases that run round a limb. `slant` tilts them into chevrons. */
export function creases([x, y, z]: Vec3, depth: number, slant = 0, frequency = 26): number {
  const wander = 1.6 * noise(x * 11 + 7, y * 7, z * 11);
  return depth * ridge(noise(x * 8 + 3, (y + slant * Math.abs(x)) * frequency + wander, z * 8 + 5));
}

/** Folds that hang, fanning out with distance from the height at which the cloth is gathered. */
export function drapes([x, y, z]: Vec3, depth: number, gatheredAt: number): number {
  const fan = 30 / (0.8 + 1.3 * Math.abs(y - gatheredAt));
  return depth * ridge(noise(x * fan + 11, y * 2.5, z * fan + 3));
}

/** A sewn edge: a step up, on the side where `offset` is positive, with a furrow along it. */
export const seam = (offset: number): number =>
  0.0011 * (smoothstep(-0.003, 0.003, offset) - 0.5) * bell(offset, 0.03) - 0.0034 * bell(offset, 0.0032);
