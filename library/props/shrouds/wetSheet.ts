import { hex, mix, shade } from '../../../src/kit/colour';
import { toLocal } from '../../../src/kit/frame';
import { localPosition, type Material } from '../../../src/kit/material';
import { dirty } from '../../../src/kit/materials/wear';
import { bell, fractal, noise } from '../../../src/kit/noise';
import { clamp, smoothstep } from '../../../src/math/scalar';
import { add, addScaled, dot, normalise, subtract, type Vec3 } from '../../../src/math/vector';
import { hollowsOfFace, type Field, type ShroudForm } from './form';

const [LINEN, SKIN_SHOWING, SEEPAGE, HOLLOW] = ['#d4d2c6', '#a39a88', '#585040', '#1a1210'].map(hex);
/** Off every axis, so that a fold shows whichever way it runs. */
const RAKING_LIGHT = normalise([-0.55, 0.8, 0.25]);
const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** Metres out from the cloth at which a crease, and the gutter beside a limb, are looked for. */
const [SLOPE_STEP, CREASE_REACH, GUTTER_REACH] = [0.004, 0.025, 0.09];

function normalOf(field: Field, point: Vec3, here: number): Vec3 {
  const [x, y, z] = AXES.map((axis) => field(addScaled(point, axis, SLOPE_STEP)) - here);
  return normalise([x, y, z]);
}

/** The eyes and mouth, and what has run from them. */
function faceStain({ head }: ShroudForm, point: Vec3): { hollow: number; seep: number } {
  const onHead = toLocal(head, point);
  const [x, y, z] = onHead;
  const onFace = smoothstep(0, 0.04, z) * smoothstep(0.2, 0.15, z);
  const runs = bell(x, 0.035) * bell(y + 0.14, 0.07) * 1.3 * noise(x * 70 + 9, y * 7 + 9);
  return { hollow: onFace * smoothstep(0.2, 0.8, hollowsOfFace(onHead)), seep: onFace * runs };
}

/** Paints the whole form on a mesh too coarse to hold it, so that it reads in flat light. */
export const wetSheet =
  (form: ShroudForm): Material =>
  (texel) => {
    const near = localPosition(texel);
    // The mesh cuts corners, and inside the form the field says little.
    const gap = form.cloth(near);
    const point =
      gap < 0
        ? addScaled(near, subtract(toLocal(texel.patch.frame, add(texel.position, texel.normal)), near), -gap)
        : near;
    const here = gap < 0 ? form.cloth(point) : gap;
    const normal = normalOf(form.cloth, point, here);
    const openness = (reach: number): number =>
      clamp((form.cloth(addScaled(point, normal, reach)) - here) / reach, 0, 1);
    const toSkin = form.skin(point);
    const clinging = smoothstep(0.012, 0, toSkin) * smoothstep(0.25, 0.6, fractal(texel.position, 7, 2));
    const soaked = smoothstep(0.5, 0.62, fractal(texel.position, 4, 3) + 0.22 * bell(toSkin - 0.05, 0.035));
    const { hollow, seep } = faceStain(form, point);
    const colour = mix(mix(LINEN, SKIN_SHOWING, 0.25 * clinging), SEEPAGE, Math.min(1, 0.22 * soaked + seep));
    const light = (0.74 + 0.38 * dot(normal, RAKING_LIGHT)) * (0.5 + 0.5 * openness(CREASE_REACH));
    const lit = shade(colour, light * (0.5 + 0.5 * openness(GUTTER_REACH)));
    return dirty(mix(lit, HOLLOW, 0.82 * hollow), texel, 0.35);
  };
