// Ines Varga, in the lifeboat station's oilskin. She is seen mostly from behind, so her back has the most in it.
import { hex, mix, shade, tint } from '../../src/kit/colour';
import { spaced } from '../../src/kit/curves';
import { arms, feet, hands, legs, neck, trunk, type Last } from '../../src/kit/figures/body';
import type { CharacterRecipe, FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { cut, onRing, ringAt, rings } from '../../src/kit/figures/loft';
import { creases, drapes, modelled, seam, type Relief } from '../../src/kit/figures/modelling';
import { trunkSkin } from '../../src/kit/figures/skins';
import { localPosition, type Material } from '../../src/kit/material';
import { bell, fractal, fraction, streaks } from '../../src/kit/noise';
import { inside, rectangle, spot, words } from '../../src/kit/shapes';
import { radians } from '../../src/math/angle';
import { lerp, smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { EXPRESSIONS } from '../clips/expressions';
import { inesActions } from '../clips/inesActions';
import { inesGaits } from '../clips/inesGaits';
import { inesGestures } from '../clips/inesGestures';
import { inesLabours } from '../clips/inesLabours';
import { inesWeapons } from '../clips/inesWeapons';
import { INES_SKIN, inesHead } from './inesHead';

const [HEM, BELT, ELBOW, CUFF] = [0.7, 1.055, -0.28, -0.515];

const COAT = rings(
  [HEM, 0.2, 0.132, 0.142],
  [0.78, 0.196, 0.128, 0.146],
  [0.87, 0.186, 0.12, 0.143],
  [0.95, 0.171, 0.114, 0.13],
  [1.02, 0.146, 0.104, 0.1],
  [BELT, 0.133, 0.097, 0.088],
  [1.095, 0.142, 0.106, 0.1],
  [1.16, 0.148, 0.122, 0.109],
  [1.24, 0.152, 0.138, 0.114],
  [1.31, 0.16, 0.12, 0.114],
  [1.365, 0.164, 0.088, 0.104],
  [1.408, 0.118, 0.06, 0.086],
  [1.44, 0.055, 0.042, 0.066],
);

const SLEEVE = rings(
  [CUFF + 0.012, 0.018, 0.02, 0.02],
  [CUFF, 0.035, 0.039, 0.039],
  [-0.46, 0.037, 0.041, 0.041],
  [-0.39, 0.044, 0.047, 0.047],
  [-0.32, 0.047, 0.046, 0.052],
  [ELBOW, 0.046, 0.043, 0.055],
  [-0.235, 0.049, 0.049, 0.053],
  [-0.14, 0.05, 0.054, 0.055],
  [-0.06, 0.051, 0.057, 0.058],
  [-0.028, 0.049, 0.058, 0.055],
  [0.002, 0.045, 0.06, 0.053],
  [0.035, 0.042, 0.061, 0.053],
  [0.075, 0.038, 0.056, 0.054],
  [0.125, 0.026, 0.032, 0.05],
);

const NECK = rings([1.45, 0.043, 0.034, 0.056], [1.5, 0.043, 0.04, 0.05], [1.56, 0.042, 0.04, 0.042]);

const COLLAR = rings(
  [1.38, 0.07, 0.07, 0.07],
  [1.43, 0.054, 0.048, 0.066],
  [1.472, 0.053, 0.048, 0.064],
  [1.482, 0.04, 0.032, 0.05],
);

const JEANS = rings(
  [0.33, 0.044, 0.044, 0.054],
  [0.39, 0.054, 0.052, 0.064],
  [0.445, 0.052, 0.056, 0.056],
  [0.49, 0.053, 0.062, 0.052],
  [0.545, 0.058, 0.064, 0.058],
  [0.66, 0.073, 0.077, 0.074],
  [0.78, 0.083, 0.083, 0.088],
  [0.9, 0.066, 0.06, 0.08],
);

const BOOT = rings(
  [0.045, 0.04, 0.06, 0.056],
  [0.1, 0.04, 0.056, 0.05],
  [0.15, 0.042, 0.046, 0.049],
  [0.25, 0.052, 0.052, 0.063],
  [0.36, 0.058, 0.058, 0.069],
  [0.362, 0.044, 0.044, 0.054],
);

const BOOT_FOOT: Last = [
  [-0.066, 0, 0.03],
  [-0.06, 0.03, 0.07],
  [-0.02, 0.041, 0.1],
  [0.045, 0.043, 0.105],
  [0.095, 0.047, 0.07],
  [0.135, 0.046, 0.055],
  [0.17, 0.032, 0.044],
  [0.182, 0, 0.02],
];

const [YELLOW, TAPE, STENCIL, MUD, STUD] = ['#d2a630', '#c4c8c4', '#23262c', '#4c422e', '#3a342a'].map(hex);
const [DENIM, WOOL, RUBBER, SOLE] = ['#384252', '#2c323e', '#323a34', '#8a7a58'].map(hex);

/** Rain has run down it, and the causeway's mud has splashed up it. */
const oilskin: Material = ({ position, occlusion }) => {
  const grime = smoothstep(0.38, 0.8, 0.6 * fractal(position, 7) + 0.4 * streaks(position, 28) + 0.25 * occlusion);
  const splashed = smoothstep(
    0.55,
    0.85,
    0.5 * fractal(position, 90, 2) + 0.5 * fractal(position, 12, 3) + 0.28 * smoothstep(0.92, HEM, position[1]) - 0.08,
  );
  const cloth = tint(shade(YELLOW, 0.92 + 0.14 * fractal(position, 16, 3)), [0.72, 0.64, 0.5], grime);
  return mix(cloth, MUD, 0.55 * splashed);
};

const STATION = words('LIFEBOAT', 0, 1.142, 0.215, 0.04);
const SHOULDER_TAPE = rectangle(0.108, 1.285, 0.026, 0.1);
const STUDS = [0.8, 0.93, 1.14, 1.24, 1.34].map((y) => spot(0.012, y, 0.007));

const coatColour: Material = (texel) => {
  const [x, y, z] = texel.position;
  const taped = mix(oilskin(texel), TAPE, 0.9 * SHOULDER_TAPE(Math.abs(x), y));
  if (z > 0) return mix(taped, STUD, Math.max(...STUDS.map((stud) => stud(x, y))));
  return mix(taped, STENCIL, 0.9 * STATION(-x, y) * smoothstep(0.8, 0.6, fractal(texel.position, 60, 2)));
};

const coatRelief: Relief = (point) => {
  const [x, y, z] = point;
  const half = Math.abs(x);
  const gathers = drapes(point, 0.012 * bell(y - BELT, 0.085) + 0.011 * smoothstep(BELT, 0.9, y), BELT);
  const pulls = creases(point, 0.0036 + 0.006 * smoothstep(0.07, 0.15, half) * bell(y - 1.19, 0.1), -1.2, 20);
  const yoke = seam(y - 1.205 - 0.18 * half) - 0.005 * bell(y - 1.195 - 0.18 * half, 0.009);
  const pocket = Math.min(0.052 - Math.abs(half - 0.112), 0.07 - Math.abs(y - 0.87));
  const front = seam(0.024 - Math.abs(x - 0.008)) + seam(pocket) + seam(y - 0.9) * inside(pocket);
  const back = seam(x) * smoothstep(BELT, BELT - 0.02, y) * (1 + 1.5 * smoothstep(0.88, 0.86, y));
  return gathers + pulls + yoke + seam(HEM + 0.025 - y) + (z > 0 ? front : back);
};

const sleeveColour: Material = (texel) =>
  mix(oilskin(texel), TAPE, 0.9 * inside(0.012 - Math.abs(localPosition(texel)[1] + 0.43)));

const sleeveRelief: Relief = (point) =>
  creases(point, 0.0045 + 0.008 * bell(point[1] - ELBOW, 0.08) + 0.003 * bell(point[1] + 0.08, 0.05), 0.9) +
  seam(CUFF + 0.035 - point[1]);

const GLOSS = 0.75;
const CRUMPLED = modelled(oilskin, (point) => creases(point, 0.006, -1.1, 34), GLOSS);

const belt = modelled(
  (texel) => {
    const [x, y, z] = texel.position;
    const buckle = z > 0 ? rectangle(0, BELT, 0.05, 0.05)(x, y) - rectangle(0, BELT, 0.032, 0.022)(x, y) : 0;
    return mix(shade(oilskin(texel), 0.86), STUD, buckle);
  },
  ([x, y]) => seam(0.014 - Math.abs(y - BELT)) + seam(0.008 - Math.abs(Math.abs(x) - 0.07)),
  GLOSS,
);

const jeans = modelled(
  ({ position }) =>
    shade(
      DENIM,
      0.72 + 0.35 * fractal(position, 14, 3) + 0.2 * streaks(position, 160) + 0.22 * bell(position[1] - 0.56, 0.12),
    ),
  (point) => creases(point, 0.002 + 0.006 * bell(point[1] - 0.44, 0.1), 0.7, 36) + 0.6 * seam(point[2]),
);

const wellington = modelled(
  ({ position }) => {
    const y = position[1];
    const rubber = mix(
      shade(RUBBER, 0.85 + 0.3 * fractal(position, 12, 2) + 0.5 * inside(y - 0.338)),
      SOLE,
      0.7 * inside(0.018 - y),
    );
    return mix(rubber, MUD, 0.7 * smoothstep(0.45, 0.75, fractal(position, 26, 3) + 0.16 - 1.6 * y));
  },
  (point) => creases(point, 0.004 * bell(point[1] - 0.13, 0.05), 0, 45),
  0.5,
);

const rollNeck = modelled(({ across }) => shade(WOOL, 0.8 + 0.9 * Math.abs(fraction(across / 0.014) - 0.5)));

/** It lies flat on her shoulders: a rolled rim round the neck, and a pouch that hangs to a point. */
function hood(figure: FigureBuilder): void {
  const [tip, top] = [1.235, 1.425];
  const pouch = (across: number, up: number): Vec3 => {
    const half = 0.118 * Math.sin(((0.04 + 0.96 * up) * Math.PI) / 2) ** 0.75;
    const [x, y] = [half * (1 - 2 * across), lerp(tip, top, up)];
    const [, halfWidth, , back] = ringAt(COAT, Math.min(y, 1.385));
    const fullness = 0.042 * Math.sin(Math.PI * across) ** 0.6 * smoothstep(0, 0.45, up) * (1 - 0.25 * bell(x, 0.02));
    return [x, y, -back * (1 - Math.min(0.95, Math.abs(x) / halfWidth) ** 2.4) ** 0.42 - fullness];
  };
  figure.surface(
    [8, 5],
    pouch,
    modelled(oilskin, (point) => creases(point, 0.008, -1.3, 28) + seam(point[0]), GLOSS),
    { density: 1.3 },
  );

  const angles = spaced(14, 346, 14);
  const rim = angles.map((degrees): Vec3 => {
    const behind = (1 - Math.cos(radians(degrees))) / 2;
    return onRing([1.392 + 0.056 * Math.sin(behind * 2.3) ** 0.7, 0.086, 0.072, 0.118], degrees, 2.2);
  });
  const radii = angles.map((degrees) => 0.004 + 0.022 * Math.sin(radians(degrees / 2)) ** 0.6);
  figure.tube(rim, radii, CRUMPLED, { sides: 6, density: 1.2 });
}

/** Below the belt the coat hangs in flutes. */
function fluted([x, y, z]: Vec3, degrees: number): Vec3 {
  const flare = 1 + 0.04 * smoothstep(BELT, HEM, y) * Math.sin(radians(degrees * 7) + 1);
  return [x * flare, y + 0.012 * smoothstep(0.78, HEM, y) * Math.cos(radians(degrees)), z * flare];
}

export const ines: CharacterRecipe = {
  physique: {
    heights: { ankle: 0.08, knee: 0.49, hip: 0.9, waist: 1.03, chest: 1.2, shoulder: 1.372, neck: 1.43, eye: 1.585 },
    halfWidths: { hip: 0.086, shoulder: 0.156 },
    lengths: { upperArm: -ELBOW, forearm: 0.245, palm: 0.085, ball: 0.125, heel: 0.055 },
    loose: [
      { name: 'tail1', parent: 'chest', from: [0, 1.5, -0.13], to: [0, 1.36, -0.168], stiffness: 35, liesOnBack: true },
      {
        name: 'tail2',
        parent: 'tail1',
        from: [0, 1.36, -0.168],
        to: [0, 1.17, -0.15],
        stiffness: 8,
        liesOnBack: true,
      },
      { name: 'hem', parent: 'hips', from: [0, 0.96, -0.1], to: [0, HEM, -0.16], stiffness: 90, liesOnBack: true },
    ],
    expressive: true,
  },
  texelsPerMetre: 210,
  build(figure) {
    inesHead(figure);
    neck(figure, NECK, INES_SKIN);
    neck(figure, COLLAR, rollNeck);
    trunk(figure, COAT, modelled(coatColour, coatRelief, GLOSS), { sides: 24, density: 1.25, warp: fluted });
    trunk(figure, cut(COAT, BELT - 0.021, BELT + 0.021, 0.004), belt, { sides: 16, density: 1.25 });
    figure.skinned(trunkSkin(figure.skeleton), () => hood(figure));
    arms(figure, SLEEVE, modelled(sleeveColour, sleeveRelief, GLOSS));
    hands(figure, { thickness: 0.95, fingerLength: 0.98, splay: 2 }, INES_SKIN);
    legs(figure, JEANS, jeans, { density: 0.8 });
    legs(figure, BOOT, wellington, { density: 0.8 });
    feet(figure, BOOT_FOOT, wellington, { density: 0.8 });
  },
  motions: (skeleton) => ({
    ...inesGaits(skeleton),
    ...inesWeapons(skeleton),
    ...inesActions(skeleton),
    ...inesGestures(skeleton),
    ...inesLabours(skeleton),
  }),
  expressions: EXPRESSIONS,
};
