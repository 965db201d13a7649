// One of the drowned: the night matron, in her long dress and apron, with her keys still at her waist.
import { hex, mix, shade } from '../../src/kit/colour';
import { circle, spaced } from '../../src/kit/curves';
import { arms, feet, hands, legs, neck, trunk } from '../../src/kit/figures/body';
import type { CharacterRecipe, FigureBuilder, Skinning } from '../../src/kit/figures/FigureBuilder';
import { cut, rings, swollen } from '../../src/kit/figures/loft';
import { drapes, modelled, seam } from '../../src/kit/figures/modelling';
import { chain } from '../../src/kit/figures/skins';
import { onSkull } from '../../src/kit/figures/skull';
import type { Mask, Material } from '../../src/kit/material';
import { masked } from '../../src/kit/materials/layers';
import { bell, fractal, noise, streaks } from '../../src/kit/noise';
import { inside } from '../../src/kit/shapes';
import { radians } from '../../src/math/angle';
import { lerp, smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { deadHead, type DeadFace } from './deadHead';
import { BARE_ARM, BARE_FOOT, BARE_LEG, DROWNED, dyed, sodden, THICK_NECK, weedOnArms } from './drownedBody';
import { barnacles, drapedWeed, rotted, seaChanged, wetFlesh } from './seaChange';

const FLESH = '#b8c0b8';

const FACE: DeadFace = {
  skull: {
    rings: rings(
      [-168, 0, 58, -58],
      [-162, 20, 74, -34],
      [-140, 38, 82, -4],
      [-104, 48, 84, 28],
      [-64, 54, 88, 56],
      [-28, 68, 84, 82],
      [0, 68, 82, 94],
      [20, 67, 87, 99],
      [54, 68, 84, 100],
      [86, 58, 68, 88],
      [108, 36, 34, 60],
      [117, 0, -14, 14],
    ),
    eyes: { apart: 30, socket: 16, bulge: 7, brow: 4 },
    nose: { tip: -36, length: 20, halfWidth: 9 },
    cheeks: { bone: 9, hollow: 13 },
    mouth: { top: -62, halfWidth: 20, gape: 70, lips: 3 },
    slip: -5,
  },
  flesh: FLESH,
  eyes: ['milky', 'milky'],
  teeth: { length: 9, count: 6 },
};

const WAIST = 1.1;

const DRESS = rings(
  [0.4, 0.235, 0.17, 0.18],
  [0.56, 0.228, 0.165, 0.176],
  [0.72, 0.218, 0.155, 0.17],
  [0.86, 0.204, 0.15, 0.16],
  [0.98, 0.182, 0.15, 0.13],
  [WAIST, 0.142, 0.118, 0.092],
  [1.2, 0.152, 0.134, 0.108],
  [1.29, 0.162, 0.158, 0.122],
  [1.38, 0.162, 0.116, 0.124],
  [1.445, 0.138, 0.072, 0.104],
  [1.5, 0.058, 0.044, 0.072],
);

const BILE = hex('#22281a');
const [SERGE, LINEN] = [dyed('#404048'), dyed('#b8b4a0')];

/** A bib and a skirt in front, and straps that cross behind. */
const apron: Mask = ({ position: [x, y, z] }) => {
  const half = Math.abs(x);
  const band = 0.022 - Math.abs(y - WAIST);
  if (z < 0) return inside(Math.max(band, y > WAIST ? 0.02 - Math.abs(half - 0.55 * Math.abs(y - 1.24)) : -1));
  return inside(
    Math.max(
      band,
      y < WAIST ? 0.12 + 0.11 * (WAIST - y) - half : y < 1.37 ? 0.1 - half : 0.018 - Math.abs(half - 0.085),
    ),
  );
};

/** What she brought up has run down it. */
const soiledLinen: Material = (texel) => {
  const [x, y, z] = texel.position;
  const run = streaks(texel.position, 42) + (z > 0 ? 0.36 * bell(x - 0.01, 0.07) * smoothstep(0.6, 1.4, y) : 0);
  return mix(LINEN(texel), BILE, 0.9 * smoothstep(0.56, 0.74, run));
};

const WET_HAIR = hex('#242622');

const lank: Material = ({ across, up, position }) =>
  shade(
    WET_HAIR,
    0.3 + 1.2 * noise(across * 150, up * 5) + 1.3 * bell(position[1] - 1.73, 0.03) * noise(across * 220, up * 9),
  );

const ratsTails: Mask = ({ across, up, patch, position }) =>
  noise((across + 0.02 * fractal(position, 9, 1)) * 60, up * 2) + 0.62 * smoothstep(0, 0.85, up / patch.height) - 0.12;

const hairSkin: Skinning = ([, y]) => chain(y, { head: 1 }, ['chest', 1.5, 0.1]);

/** It has come down, and hangs over half her face. */
function hair(figure: FigureBuilder): void {
  const [widest, shoulders] = [10, -150];
  const rows = [-380, -270, shoulders, -70, widest, 60, 95, 117].map((height) =>
    spaced(16, 316, 16).map((degrees): Vec3 => {
      const parted = lerp(degrees, ((degrees - 16) * 360) / 300, smoothstep(40, 90, height));
      const [x, y, z] = onSkull(FACE.skull, parted, Math.max(height, widest), 9);
      const ahead = Math.cos(radians(degrees));
      // It is long only where it clears the shoulders.
      const hangs = Math.max(height, lerp(shoulders, -380, smoothstep(0.3, 0.8, Math.abs(ahead))));
      const clear = Math.sign(ahead) * (ahead > 0 ? 85 : 48) * smoothstep(-120, -340, hangs);
      return [x, height < widest ? Math.min(hangs, height * 0.4) : y, z + clear];
    }),
  );
  figure.skinned(hairSkin, () =>
    figure.inHead(() =>
      figure.patch(rows, lank, { blend: 'cutOut', opacity: ratsTails, density: 1.4, castsShadow: false }),
    ),
  );
}

function keys(figure: FigureBuilder): void {
  const iron = modelled(dyed('#7a6040'));
  const ring: Vec3 = [-0.125, 1.01, 0.135];
  figure.at({ position: ring, facing: -35, pitch: -12 }, () => {
    figure.tube(circle([0, 0, 0], 0.04, 'z', 8), 0.005, iron, { sides: 3 });
    for (const roll of [-18, 4, 22])
      figure.at({ roll }, () => figure.beam([0, -0.035, 0.01], [0, -0.15, 0.01], 0.012, 0.008, iron));
  });
}

export const matron: CharacterRecipe = {
  physique: DROWNED,
  texelsPerMetre: 150,
  build(figure) {
    const flesh = wetFlesh(FLESH);
    const thin = swollen(BARE_ARM, () => 0.82);
    const puffed = swollen(cut(thin, -0.44, 0.15, 0.006), (y) => 1 + 0.16 * bell(y + 0.1, 0.1));
    const dress = sodden(
      masked(SERGE, apron, soiledLinen),
      (point) =>
        drapes(point, 0.009 * smoothstep(WAIST, 0.95, point[1]), WAIST) + seam(0.022 - Math.abs(point[1] - WAIST)),
    );
    deadHead(figure, FACE);
    neck(
      figure,
      swollen(THICK_NECK, () => 0.74),
      flesh,
    );
    neck(figure, rings([1.46, 0.07, 0.058, 0.082], [1.535, 0.054, 0.05, 0.064]), sodden(soiledLinen));
    trunk(figure, DRESS, dress, { sides: 16, blend: 'cutOut', opacity: rotted(0.17) });
    arms(figure, cut(thin, -0.575, -0.3), flesh, { sides: 8, bare: true });
    arms(figure, puffed, sodden(SERGE), { sides: 8, blend: 'cutOut', opacity: rotted(0.09) });
    hands(figure, { thickness: 0.85, fingerLength: 1.25, splay: 11, clawed: true }, flesh);
    legs(
      figure,
      swollen(cut(BARE_LEG, 0.05, 0.8), () => 0.85),
      flesh,
      { sides: 8, density: 0.7 },
    );
    feet(figure, BARE_FOOT, modelled(seaChanged(dyed('#26221e'))), { sides: 8, density: 0.7, only: 'L' });
    feet(figure, BARE_FOOT, flesh, { sides: 8, density: 0.7, only: 'R' });
    barnacles(figure, [0.19, 1.46, 0], 6, 0.013);
    figure.skinned('hips', () => keys(figure));
    hair(figure);
    drapedWeed(figure, DRESS, 62, [1.1, 0.42], 13);
    drapedWeed(figure, DRESS, -150, [1.12, 0.45], 16);
    weedOnArms(figure, 0.4, 0.4);
  },
};
