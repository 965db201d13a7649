// A staff nurse of 1961, alive and starched. She has Ines's physique, and so her clips and her expressions.
import { hex, mix, shade } from '../../src/kit/colour';
import { arms, feet, hands, legs, neck, trunk, type Last } from '../../src/kit/figures/body';
import type { CharacterRecipe } from '../../src/kit/figures/FigureBuilder';
import { cut, rings } from '../../src/kit/figures/loft';
import { creases, drapes, modelled, seam, type Relief } from '../../src/kit/figures/modelling';
import type { Material } from '../../src/kit/material';
import { bell, fractal } from '../../src/kit/noise';
import { inside, oval, rectangle, spot } from '../../src/kit/shapes';
import { radians } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { ines } from './ines';
import { NURSE_SKIN, nurseHead } from './nurseHead';

const [HEM, WAIST, CUFF] = [0.47, 1.06, -0.19];

const DRESS = rings(
  [HEM, 0.212, 0.125, 0.17],
  [0.58, 0.206, 0.124, 0.165],
  [0.7, 0.197, 0.122, 0.155],
  [0.8, 0.188, 0.118, 0.146],
  [0.89, 0.179, 0.112, 0.136],
  [0.97, 0.156, 0.1, 0.113],
  [WAIST, 0.116, 0.083, 0.076],
  [1.15, 0.128, 0.1, 0.088],
  [1.24, 0.139, 0.128, 0.097],
  [1.31, 0.148, 0.106, 0.1],
  [1.365, 0.152, 0.074, 0.092],
  [1.405, 0.11, 0.05, 0.076],
  [1.44, 0.048, 0.036, 0.06],
);

const SLEEVE = rings(
  [CUFF, 0.041, 0.044, 0.045],
  [-0.13, 0.046, 0.051, 0.052],
  [-0.06, 0.047, 0.053, 0.053],
  [-0.028, 0.045, 0.052, 0.05],
  [0.002, 0.04, 0.051, 0.047],
  [0.035, 0.036, 0.05, 0.046],
  [0.075, 0.031, 0.044, 0.046],
  [0.125, 0.02, 0.026, 0.042],
);

const SLEEVE_CUFF = rings(
  [CUFF - 0.03, 0.03, 0.032, 0.032],
  [CUFF - 0.03, 0.042, 0.045, 0.046],
  [CUFF + 0.022, 0.048, 0.052, 0.053],
);

const ARM = rings(
  [-0.53, 0.017, 0.023, 0.023],
  [-0.48, 0.019, 0.025, 0.025],
  [-0.4, 0.028, 0.032, 0.032],
  [-0.325, 0.034, 0.036, 0.038],
  [-0.28, 0.032, 0.031, 0.038],
  [-0.235, 0.034, 0.036, 0.037],
  [CUFF, 0.036, 0.039, 0.039],
);

const NECK = rings([1.41, 0.046, 0.038, 0.058], [1.5, 0.041, 0.038, 0.048], [1.56, 0.042, 0.04, 0.042]);
const COLLAR = rings(
  [1.405, 0.09, 0.064, 0.086],
  [1.43, 0.072, 0.054, 0.076],
  [1.464, 0.051, 0.045, 0.062],
  [1.466, 0.04, 0.035, 0.05],
);

const LEG = rings(
  [0.05, 0.029, 0.04, 0.04],
  [0.13, 0.026, 0.029, 0.031],
  [0.24, 0.036, 0.036, 0.046],
  [0.36, 0.048, 0.043, 0.061],
  [0.445, 0.044, 0.046, 0.048],
  [0.49, 0.045, 0.052, 0.044],
  [0.545, 0.05, 0.054, 0.05],
  [0.72, 0.062, 0.06, 0.062],
);

const SHOE: Last = [
  [-0.06, 0, 0.03],
  [-0.054, 0.025, 0.07],
  [-0.02, 0.034, 0.08],
  [0.045, 0.036, 0.084],
  [0.095, 0.04, 0.052],
  [0.135, 0.037, 0.038],
  [0.165, 0.022, 0.028],
  [0.175, 0, 0.014],
];

const [COTTON, LINEN, PETERSHAM, SILVER] = ['#7690b0', '#dedcd2', '#222a44', '#c8c8c0'].map(hex);
const [STOCKING, LEATHER, DARK] = ['#3a3232', '#1e1a1a', '#30302e'].map(hex);

/** Metres inside the apron's edge: a bib, a skirt that goes most of the way round, and straps that cross behind. */
function intoApron([x, y, z]: Vec3): number {
  const half = Math.abs(x);
  if (y < WAIST) return Math.min(y - HEM - 0.04, z + 0.055);
  if (z < 0) return 0.016 - Math.abs(half - 0.5 * Math.abs(y - 1.22));
  return Math.max(
    Math.min(0.066 + 0.14 * (y - WAIST) - half, 1.335 - y),
    y > 1.3 ? 0.016 - Math.abs(half - 0.088) : -1,
  );
}

const WATCH = {
  strap: rectangle(0.066, 1.3, 0.008, 0.03),
  rim: spot(0.066, 1.274, 0.015),
  dial: spot(0.066, 1.274, 0.011),
};

const uniform: Material = ({ position }) => {
  const [x, y, z] = position;
  const cloth = shade(mix(COTTON, LINEN, inside(intoApron(position))), 0.95 + 0.1 * fractal(position, 14, 3));
  if (z < 0) return cloth;
  return mix(mix(cloth, DARK, Math.max(WATCH.strap(x, y), WATCH.rim(x, y))), LINEN, WATCH.dial(x, y));
};

const pressed: Relief = (point) => {
  const [x, y, z] = point;
  const pocket = z > 0 ? Math.min(0.045 - Math.abs(x + 0.1), 0.055 - Math.abs(y - 0.86)) : -1;
  const gathers = drapes(point, 0.005 * bell(y - WAIST, 0.08) + 0.007 * smoothstep(WAIST, 0.9, y), WAIST);
  return gathers + 0.6 * (seam(intoApron(point)) + seam(pocket));
};

const belt = modelled(({ position: [x, y, z] }) => {
  const half = Math.abs(x);
  const clasp = oval(0.016, WAIST, 0.017, 0.021)(half, y) - 0.6 * oval(0.016, WAIST, 0.007, 0.01)(half, y);
  return mix(PETERSHAM, SILVER, z > 0 ? clasp : 0);
});

const starched = modelled(({ position: [x, y, z] }) =>
  shade(LINEN, z > 0 ? 1 - 0.45 * inside(0.2 * (1.465 - y) - Math.abs(x)) : 1),
);
const sleeve = modelled(
  () => COTTON,
  (point) => creases(point, 0.004, 0.9),
);
const stocking = modelled(({ normal }) => shade(STOCKING, 0.75 + 0.6 * normal[2] ** 2));
const polished = modelled(() => LEATHER, undefined, 0.6);

function pleated([x, y, z]: Vec3, degrees: number): Vec3 {
  const flare = 1 + 0.03 * smoothstep(0.95, HEM, y) * Math.sin(radians(degrees * 7));
  return [x * flare, y, z * flare];
}

export const nurse: CharacterRecipe = {
  physique: ines.physique,
  texelsPerMetre: 200,
  build(figure) {
    nurseHead(figure);
    neck(figure, NECK, NURSE_SKIN);
    neck(figure, COLLAR, starched, { density: 1.4 });
    trunk(figure, DRESS, modelled(uniform, pressed), { sides: 24, density: 1.2, warp: pleated });
    trunk(figure, cut(DRESS, WAIST - 0.028, WAIST + 0.028, 0.004), belt, { sides: 24, density: 1.5 });
    arms(figure, SLEEVE, sleeve);
    arms(
      figure,
      SLEEVE_CUFF,
      modelled(() => LINEN),
    );
    arms(figure, ARM, NURSE_SKIN, { sides: 8, bare: true });
    hands(figure, { thickness: 0.92, fingerLength: 0.98, splay: 2 }, NURSE_SKIN);
    legs(figure, LEG, stocking, { density: 0.5 });
    feet(figure, SHOE, polished, { density: 0.7 });
  },
};
