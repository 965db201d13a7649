// What the drowned have in common. They share one physique, so that they can share their clips.
import { hex, shade } from '../../src/kit/colour';
import type { Last } from '../../src/kit/figures/body';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { rings } from '../../src/kit/figures/loft';
import { creases, drapes, modelled, SMOOTH, type Relief } from '../../src/kit/figures/modelling';
import { blend, chain } from '../../src/kit/figures/skins';
import type { Material } from '../../src/kit/material';
import type { Physique } from '../../src/kit/motion/skeleton';
import { bell, fractal } from '../../src/kit/noise';
import type { Vec3 } from '../../src/math/vector';
import { hangingWeed, seaChanged } from './seaChange';

/** Where weed hangs from each forearm. */
const SNAGS: Record<'tail1' | 'tail2', Vec3> = { tail1: [0.452, 1.078, -0.015], tail2: [-0.41, 1.13, -0.015] };
const below = ([x, y, z]: Vec3): Vec3 => [x, y - 0.28, z];

export const DROWNED: Physique = {
  heights: { ankle: 0.08, knee: 0.5, hip: 0.92, waist: 1.06, chest: 1.24, shoulder: 1.425, neck: 1.49, eye: 1.655 },
  halfWidths: { hip: 0.098, shoulder: 0.182 },
  lengths: { upperArm: 0.3, forearm: 0.27, palm: 0.098, ball: 0.135, heel: 0.055 },
  loose: [
    { name: 'tail1', parent: 'forearmL', from: SNAGS.tail1, to: below(SNAGS.tail1), stiffness: 0 },
    { name: 'tail2', parent: 'forearmR', from: SNAGS.tail2, to: below(SNAGS.tail2), stiffness: 0 },
  ],
};

export const BARE_ARM = rings(
  [-0.575, 0.023, 0.03, 0.03],
  [-0.52, 0.028, 0.033, 0.033],
  [-0.4, 0.043, 0.046, 0.046],
  [-0.34, 0.044, 0.044, 0.048],
  [-0.3, 0.04, 0.038, 0.05],
  [-0.255, 0.044, 0.046, 0.048],
  [-0.15, 0.05, 0.056, 0.056],
  [-0.06, 0.055, 0.059, 0.06],
  [-0.01, 0.054, 0.062, 0.064],
  [0.04, 0.048, 0.064, 0.07],
  [0.09, 0.042, 0.06, 0.07],
  [0.15, 0.032, 0.04, 0.058],
);

export const BARE_LEG = rings(
  [0.05, 0.036, 0.05, 0.046],
  [0.12, 0.037, 0.04, 0.042],
  [0.22, 0.046, 0.044, 0.055],
  [0.36, 0.06, 0.052, 0.076],
  [0.45, 0.054, 0.056, 0.058],
  [0.5, 0.056, 0.066, 0.054],
  [0.56, 0.062, 0.068, 0.062],
  [0.7, 0.083, 0.087, 0.085],
  [0.82, 0.092, 0.092, 0.1],
  [0.95, 0.07, 0.07, 0.085],
);

export const BARE_FOOT: Last = [
  [-0.064, 0, 0.025],
  [-0.052, 0.029, 0.06],
  [0, 0.038, 0.1],
  [0.06, 0.043, 0.08],
  [0.125, 0.051, 0.045],
  [0.185, 0.044, 0.026],
  [0.2, 0, 0.01],
];

export const THICK_NECK = rings(
  [1.44, 0.085, 0.065, 0.09],
  [1.5, 0.064, 0.056, 0.074],
  [1.555, 0.062, 0.058, 0.068],
  [1.63, 0.06, 0.04, 0.072],
);

export function dyed(code: string): Material {
  const dye = hex(code);
  return ({ position }) => shade(dye, 0.66 + 0.45 * fractal(position, 11, 4, 0.75) + 0.22 * fractal(position, 130, 1));
}

/** Wet cloth, which clings in creases and hangs in folds. */
export const sodden = (cloth: Material, tailoring: Relief = SMOOTH): Material =>
  modelled(
    seaChanged(cloth),
    (point) =>
      creases(point, 0.004 + 0.004 * bell(point[1] - 0.48, 0.1), -0.9) + drapes(point, 0.005, 1.3) + tailoring(point),
    0.2,
  );

export function weedOnArms(figure: FigureBuilder, left: number, right: number): void {
  for (const [bone, parent, length] of [
    ['tail1', 'forearmL', left],
    ['tail2', 'forearmR', right],
  ] as const) {
    const snag = SNAGS[bone];
    figure.skinned(
      ([, y]) => chain(y, blend({ [parent]: 1 }, { [bone]: 1 }, 0.5), [bone, snag[1] - 0.02, 0.02]),
      () => hangingWeed(figure, snag, length, 0.085),
    );
  }
}
