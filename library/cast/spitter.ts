// The spitter: a skin full of the sea and of what lives in it, on legs that can barely carry it.
import { hex, mix, shade } from '../../src/kit/colour';
import { arms, feet, hands, legs, neck } from '../../src/kit/figures/body';
import { stroke } from '../../src/kit/figures/brush';
import type { CharacterRecipe, FigureBuilder, Skinning } from '../../src/kit/figures/FigureBuilder';
import { cut, loft, onRing, ringAt, rings, swollen } from '../../src/kit/figures/loft';
import { modelled } from '../../src/kit/figures/modelling';
import { blend, chain, trunkSkin } from '../../src/kit/figures/skins';
import type { Material } from '../../src/kit/material';
import { bell, fractal, noise } from '../../src/kit/noise';
import { ball } from '../../src/kit/solids';
import { radians } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { spitterClips } from '../clips/spitterClips';
import { deadHead, type DeadFace } from './deadHead';
import { BARE_ARM, BARE_FOOT, dyed, sodden } from './drownedBody';
import { barnacles, deadFlesh, drapedWeed, puffy, rotted, seaChanged, wetFlesh } from './seaChange';

const FLESH = '#909882';

const FACE: DeadFace = {
  skull: {
    rings: rings(
      [-150, 0, 70, -70],
      [-144, 40, 104, -20],
      [-124, 64, 118, 20],
      [-90, 74, 116, 50],
      [-54, 72, 112, 68],
      [-26, 68, 92, 80],
      [0, 64, 78, 88],
      [20, 60, 74, 90],
      [44, 54, 58, 86],
      [66, 42, 34, 72],
      [80, 24, 6, 50],
      [85, 0, -22, 22],
    ),
    eyes: { apart: 34, socket: 8, bulge: 12, brow: 2 },
    nose: { tip: -18, length: 3, halfWidth: 12 },
    cheeks: { bone: 3, hollow: -6 },
    mouth: { top: -44, halfWidth: 38, gape: 70, lips: 14 },
    slip: 3,
  },
  flesh: FLESH,
  eyes: ['milky', 'milky'],
  teeth: { length: 15, count: 12, needles: true },
};

const TRUNK = rings(
  [0.46, 0, 0.22, -0.22],
  [0.5, 0.14, 0.35, -0.08],
  [0.61, 0.25, 0.43, 0.05],
  [0.74, 0.31, 0.45, 0.15],
  [0.85, 0.305, 0.43, 0.14],
  [0.97, 0.25, 0.34, 0.115],
  [1.09, 0.19, 0.22, 0.14],
  [1.2, 0.17, 0.15, 0.18],
  [1.3, 0.16, 0.1, 0.185],
  [1.38, 0.12, 0.066, 0.14],
  [1.42, 0.055, 0.04, 0.076],
);

const SAC = rings(
  [1.12, 0, 0.24, -0.24],
  [1.15, 0.08, 0.32, -0.14],
  [1.22, 0.13, 0.33, -0.06],
  [1.3, 0.125, 0.27, 0],
  [1.38, 0.092, 0.17, 0.02],
  [1.44, 0.07, 0.108, 0.02],
  [1.5, 0.06, 0.05, 0.02],
);

const NECK = rings([1.36, 0.08, 0.06, 0.095], [1.44, 0.06, 0.05, 0.07], [1.56, 0.054, 0.04, 0.066]);

const LEG = rings(
  [0.05, 0.036, 0.05, 0.046],
  [0.13, 0.032, 0.034, 0.038],
  [0.29, 0.048, 0.042, 0.062],
  [0.36, 0.044, 0.048, 0.046],
  [0.41, 0.052, 0.064, 0.046],
  [0.47, 0.05, 0.054, 0.052],
  [0.66, 0.08, 0.084, 0.09],
  [0.82, 0.08, 0.08, 0.1],
);

const [BILE, EEL, VESSEL] = ['#8e9062', '#161c16', '#3c2428'].map(hex);
const flesh = seaChanged(deadFlesh(FLESH), 0.5);

/** In centimetres, from the front. */
const EELS = [
  stroke([-22, 92, 1], [-12, 99, 2], [0, 94, 3], [-3, 84, 4], [-16, 78, 4.5], [-19, 68, 5], [-10, 63, 6], [-5, 65, 3]),
  stroke([4, 54, 1], [17, 60, 2], [23, 72, 3], [13, 76, 4], [8, 84, 4.5], [14, 91, 5.5], [18, 93, 3]),
  stroke([8, 118, 1], [-4, 119, 2], [-7, 126, 3], [3, 130, 3.5], [2, 138, 4]),
];

/** Stretched until the bile shows through, and the eels that turn in it. */
const stretched: Material = (texel) => {
  const { position, normal } = texel;
  const [x, y, z] = position;
  const eels = Math.max(...EELS.map((eel) => eel(x * 100, y * 100)));
  const vessels = bell(fractal([x, y * 0.35, z], 20, 2, 0.4) - 0.5, 0.03);
  const membrane = mix(mix(shade(BILE, 0.4 + 1.05 * fractal(position, 9, 3)), EEL, 0.85 * eels), VESSEL, 0.7 * vessels);
  return mix(
    flesh(texel),
    membrane,
    smoothstep(0.35, 0.6, position[2] * 1.3 + 0.2 * normal[2] + 0.5 * (fractal(position, 10, 3) - 0.4)),
  );
};

const MEMBRANE = modelled(
  stretched,
  (point) =>
    puffy(point) +
    0.012 * Math.max(...EELS.map((eel) => eel(point[0] * 100, point[1] * 100))) * smoothstep(0.1, 0.2, point[2]),
  1,
);

/** The belly hangs from the spine and swings by its own weight; the legs have no say in it. */
const bellySkin =
  (figure: FigureBuilder): Skinning =>
  ([x, y, z]) =>
    blend(
      trunkSkin(figure.skeleton)([x, Math.max(y, 0.86), z]),
      { tail1: 1 },
      smoothstep(1.2, 0.75, y) * smoothstep(-0.05, 0.3, z),
    );

const sacSkin: Skinning = ([, y]) =>
  blend(chain(y, { jaw: 1 }, ['tail2', 1.4, 0.07]), { chest: 1 }, 0.6 * smoothstep(1.42, 1.2, y));

const lumpy = ([x, y, z]: Vec3, degrees: number): Vec3 => {
  const swell = 0.88 + 0.24 * noise(2 * Math.sin(radians(degrees)) + 4, y * 7, 2 * Math.cos(radians(degrees)));
  return [x * swell, y, z * swell];
};

/** Degrees round the trunk, height and radius. */
const BLISTERS = [
  [140, 1.33, 0.065],
  [-160, 1.25, 0.085],
  [165, 1.1, 0.06],
  [-115, 1.36, 0.05],
  [120, 1.18, 0.05],
];

export const spitter: CharacterRecipe = {
  physique: {
    heights: { ankle: 0.08, knee: 0.41, hip: 0.76, waist: 0.92, chest: 1.14, shoulder: 1.335, neck: 1.4, eye: 1.57 },
    halfWidths: { hip: 0.15, shoulder: 0.165 },
    lengths: { upperArm: 0.3, forearm: 0.27, palm: 0.09, ball: 0.135, heel: 0.055 },
    loose: [
      { name: 'tail1', parent: 'spine', from: [0, 1.08, 0.02], to: [0, 0.72, 0.3], stiffness: 260 },
      { name: 'tail2', parent: 'neck', from: [0, 1.44, 0.05], to: [0, 1.22, 0.22], stiffness: 240 },
    ],
  },
  texelsPerMetre: 150,
  build(figure) {
    const limb = wetFlesh(FLESH);
    deadHead(figure, FACE);
    neck(figure, NECK, limb);
    figure.skinned(bellySkin(figure), () => {
      loft(figure, TRUNK, MEMBRANE, { sides: 16, squareness: 2, warp: lumpy });
      drapedWeed(figure, TRUNK, 100, [1.15, 0.66], 14);
    });
    figure.skinned(sacSkin, () => loft(figure, SAC, MEMBRANE, { sides: 12, squareness: 2, warp: lumpy, density: 1.2 }));
    arms(
      figure,
      swollen(BARE_ARM, () => 0.68),
      limb,
      { sides: 7, bare: true },
    );
    hands(figure, { thickness: 0.85, fingerLength: 1.3, splay: 13, clawed: true }, limb);
    legs(figure, LEG, limb, { sides: 8, density: 0.8 });
    legs(figure, cut(LEG, 0.3, 0.82, 0.008), sodden(dyed('#4a4438')), {
      sides: 8,
      density: 0.7,
      blend: 'cutOut',
      opacity: rotted(0.14),
    });
    feet(figure, BARE_FOOT, limb, { sides: 8, density: 0.7 });
    barnacles(figure, [0.3, 0.95, -0.05], 9, 0.02);
    const blistered = modelled(
      (texel) => stretched({ ...texel, position: [texel.position[0], texel.position[1], 0.3 - texel.position[2]] }),
      puffy,
      1,
    );
    for (const [degrees, height, radius] of BLISTERS)
      figure.skinned(bellySkin(figure), () =>
        figure.lathe(onRing(ringAt(TRUNK, height, -0.35 * radius), degrees, 2), ball(radius, 5), blistered),
      );
  },
  motions: spitterClips,
};
