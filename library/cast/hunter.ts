// The hunter: someone who lay in the cistern long enough to grow toward the eel. It is modelled upright and runs on all fours.
import { hex, mix, shade } from '../../src/kit/colour';
import { spaced } from '../../src/kit/curves';
import { arms, feet, hands, legs, neck, trunk, type Last } from '../../src/kit/figures/body';
import type { CharacterRecipe, FigureBuilder, Skinning } from '../../src/kit/figures/FigureBuilder';
import { loft, ringAt, rings, type Ring } from '../../src/kit/figures/loft';
import { modelled, type Relief } from '../../src/kit/figures/modelling';
import { chain, trunkSkin } from '../../src/kit/figures/skins';
import type { Mask, Material, Texel } from '../../src/kit/material';
import { bell, fractal, fraction, hash } from '../../src/kit/noise';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { hunterClips } from '../clips/hunterClips';
import { deadHead, type DeadFace } from './deadHead';
import { barnacles, deadFlesh, puffy, seaChanged } from './seaChange';

const FLESH = '#a8ac9e';

const FACE: DeadFace = {
  skull: {
    rings: rings(
      [-186, 0, 112, -112],
      [-180, 30, 142, -76],
      [-156, 54, 146, -24],
      [-116, 66, 128, 24],
      [-70, 70, 126, 60],
      [-30, 74, 132, 96],
      [0, 70, 112, 122],
      [22, 66, 96, 138],
      [46, 58, 66, 148],
      [68, 44, 24, 148],
      [82, 26, -24, 128],
      [88, 0, -76, 76],
    ),
    eyes: { apart: 36, socket: 12, bulge: 0, brow: 7 },
    nose: { tip: -14, length: 1, halfWidth: 10 },
    cheeks: { bone: 8, hollow: 6 },
    mouth: { top: -36, halfWidth: 52, gape: 104, lips: 4 },
    slip: 0,
  },
  flesh: FLESH,
  eyes: ['none', 'none'],
  teeth: { length: 40, count: 11, needles: true },
};

const TRUNK = rings(
  [0.76, 0.07, 0.03, 0.07],
  [0.83, 0.14, 0.07, 0.1],
  [0.9, 0.135, 0.066, 0.095],
  [0.98, 0.082, 0.04, 0.082],
  [1.06, 0.1, 0.06, 0.1],
  [1.13, 0.148, 0.135, 0.124],
  [1.23, 0.165, 0.15, 0.146],
  [1.32, 0.165, 0.115, 0.146],
  [1.39, 0.13, 0.07, 0.115],
  [1.45, 0.052, 0.04, 0.074],
);

const ARM = rings(
  [-0.82, 0.017, 0.026, 0.026],
  [-0.74, 0.018, 0.024, 0.024],
  [-0.52, 0.034, 0.038, 0.036],
  [-0.43, 0.031, 0.03, 0.042],
  [-0.385, 0.034, 0.028, 0.066],
  [-0.33, 0.025, 0.028, 0.03],
  [-0.17, 0.034, 0.044, 0.04],
  [-0.06, 0.05, 0.054, 0.054],
  [-0.01, 0.05, 0.056, 0.062],
  [0.05, 0.04, 0.054, 0.07],
  [0.14, 0.026, 0.03, 0.054],
);

const LEG = rings(
  [0.04, 0.024, 0.04, 0.044],
  [0.13, 0.02, 0.022, 0.028],
  [0.33, 0.036, 0.03, 0.058],
  [0.41, 0.03, 0.036, 0.036],
  [0.46, 0.04, 0.06, 0.032],
  [0.52, 0.034, 0.04, 0.038],
  [0.7, 0.06, 0.07, 0.066],
  [0.82, 0.064, 0.076, 0.08],
  [0.9, 0.03, 0.04, 0.05],
);

const NECK = rings(
  [1.39, 0.07, 0.05, 0.09],
  [1.46, 0.046, 0.034, 0.074],
  [1.53, 0.04, 0.036, 0.062],
  [1.6, 0.042, 0.04, 0.06],
  [1.68, 0.046, 0.03, 0.08],
);

const FOOT: Last = [
  [-0.055, 0, 0.04],
  [-0.04, 0.02, 0.07],
  [0.02, 0.025, 0.085],
  [0.13, 0.034, 0.04],
  [0.2, 0.052, 0.032],
  [0.29, 0.05, 0.012],
  [0.31, 0, 0.004],
];

const TAIL = rings(
  [-0.08, 0, -0.08, 0.08],
  [0.15, 0.01, -0.05, 0.11],
  [0.35, 0.02, -0.035, 0.115],
  [0.55, 0.032, -0.02, 0.11],
  [0.72, 0.046, 0, 0.104],
  [0.86, 0.06, 0, 0.1],
);

const [EEL, GILL, SPINE] = ['#2c3634', '#3e1c1c', '#aca68e'].map(hex);
const pallid = seaChanged(deadFlesh(FLESH), 0.35);

const ribPhase = ([x, y]: Vec3): number => (y + 0.4 * Math.abs(x)) / 0.046;

/** Dark down the back, as a fish is, and open between the ribs. */
const hide: Material = (texel) => {
  const [x, y, z] = texel.position;
  const dorsal = smoothstep(0.45, 0.75, fractal(texel.position, 24, 3) + 0.4 * bell(x, 0.07) * smoothstep(0, -0.07, z));
  const gills =
    smoothstep(0.3, 0.12, Math.abs(fraction(ribPhase(texel.position)) - 0.5)) *
    bell(y - 1.19, 0.085) *
    bell(Math.abs(x) - 0.14, 0.045);
  return mix(mix(pallid(texel), EEL, 0.8 * dorsal), GILL, Math.min(1, 1.5 * gills));
};

const starved: Relief = (point) =>
  0.5 * puffy(point) +
  0.004 *
    Math.cos(2 * Math.PI * ribPhase(point)) *
    bell(point[1] - 1.2, 0.13) *
    smoothstep(0.22, 0.17, Math.abs(point[0]));

const [RAY_PITCH, RAY_RAKE] = [0.055, 0.5];
const offRay = ({ up }: Texel): number => 2 * Math.abs(fraction(up / RAY_PITCH) - 0.5);

const webbing: Material = (texel) =>
  mix(shade(GILL, 0.5 + fractal(texel.position, 40, 2)), SPINE, smoothstep(0.42, 0.18, offRay(texel)));

const spiked: Mask = (texel) => {
  const reach = (0.6 + 0.4 * hash(texel.up / RAY_PITCH)) * (0.35 + 0.65 * smoothstep(0.55, 0, offRay(texel)));
  return texel.across / texel.patch.width < reach ? 1 : 0;
};

/** A fin of bare spines, with rags of skin between them. */
function fin(figure: FigureBuilder, stack: Ring[], [from, to]: [number, number], tallest: number): void {
  const rows = spaced(0, 1, 6).map((share): Vec3[] => {
    const [y, , , back] = ringAt(stack, from + (to - from) * share);
    const height = tallest * (0.35 + 0.65 * Math.sin(Math.PI * share ** 1.5));
    return [
      [0, y, 0.008 - back],
      [0, y - RAY_RAKE * height, -back - height],
    ];
  });
  figure.patch(rows, webbing, { blend: 'cutOut', opacity: spiked, castsShadow: false, density: 1.5 });
}

const tailSkin: Skinning = ([, y]) => chain(y, { hips: 1 }, ['tail1', 0.76, 0.09], ['tail2', 0.4, 0.16]);

export const hunter: CharacterRecipe = {
  physique: {
    heights: { ankle: 0.07, knee: 0.46, hip: 0.84, waist: 0.98, chest: 1.16, shoulder: 1.35, neck: 1.44, eye: 1.68 },
    halfWidths: { hip: 0.095, shoulder: 0.165 },
    lengths: { upperArm: 0.385, forearm: 0.43, palm: 0.105, ball: 0.2, heel: 0.045 },
    loose: [
      { name: 'tail1', parent: 'hips', from: [0, 0.76, -0.05], to: [0, 0.4, -0.075], stiffness: 130 },
      { name: 'tail2', parent: 'tail1', from: [0, 0.4, -0.075], to: [0, -0.08, -0.08], stiffness: 60 },
    ],
  },
  texelsPerMetre: 160,
  build(figure) {
    const [skin, sinew] = [modelled(hide, starved, 0.8), modelled(hide, puffy, 0.8)];
    deadHead(figure, FACE);
    neck(figure, NECK, sinew);
    trunk(figure, TRUNK, skin, { sides: 14, squareness: 2, density: 1.2 });
    arms(figure, ARM, sinew, { sides: 7, bare: true });
    hands(figure, { thickness: 0.75, fingerLength: 1.9, splay: 15, clawed: true }, sinew);
    legs(figure, LEG, sinew, { sides: 7 });
    feet(figure, FOOT, sinew, { sides: 6 });
    barnacles(figure, [0.1, 1.33, -0.12], 7, 0.015);
    figure.skinned(trunkSkin(figure.skeleton), () => fin(figure, TRUNK, [0.9, 1.43], 0.2));
    figure.skinned(tailSkin, () => {
      loft(figure, TAIL, sinew, { sides: 6, squareness: 2 });
      fin(figure, TAIL, [-0.06, 0.84], 0.09);
    });
  },
  motions: hunterClips,
};
