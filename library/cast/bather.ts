// One of the drowned: a patient from the baths, swollen round the straps that held him under.
import { hex, mix } from '../../src/kit/colour';
import { spaced } from '../../src/kit/curves';
import { arms, feet, hands, legs, neck, trunk } from '../../src/kit/figures/body';
import { mark, smudge, stroke } from '../../src/kit/figures/brush';
import type { CharacterRecipe, FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { cut, rings, swollen } from '../../src/kit/figures/loft';
import { modelled, seam, type Relief } from '../../src/kit/figures/modelling';
import { onSkull } from '../../src/kit/figures/skull';
import type { Mask, Material } from '../../src/kit/material';
import { masked } from '../../src/kit/materials/layers';
import { bell, fractal, noise } from '../../src/kit/noise';
import { inside, rectangle } from '../../src/kit/shapes';
import { smoothstep } from '../../src/math/scalar';
import { deadHead, type DeadFace } from './deadHead';
import { BARE_ARM, BARE_FOOT, BARE_LEG, DROWNED, dyed, sodden, THICK_NECK, weedOnArms } from './drownedBody';
import { barnacles, drapedWeed, puffy, seaChanged, wetFlesh } from './seaChange';

const FLESH = '#a2aeaa';

const FACE: DeadFace = {
  skull: {
    rings: rings(
      [-150, 0, 40, -40],
      [-144, 52, 74, 20],
      [-124, 80, 94, 50],
      [-94, 92, 99, 68],
      [-62, 93, 100, 80],
      [-30, 84, 92, 88],
      [0, 74, 86, 94],
      [20, 70, 86, 96],
      [46, 67, 78, 94],
      [72, 56, 60, 80],
      [90, 34, 28, 54],
      [97, 0, -14, 14],
    ),
    eyes: { apart: 35, socket: 11, bulge: 13, brow: 3 },
    nose: { tip: -26, length: 11, halfWidth: 17 },
    cheeks: { bone: 6, hollow: -8 },
    mouth: { top: -52, halfWidth: 41, gape: 40, lips: 9 },
    slip: 6,
  },
  flesh: FLESH,
  eyes: ['milky', 'empty'],
  teeth: { length: 12, count: 11 },
  marks: [
    mark(stroke([38, -72, 7], [56, -62, 6], [68, -40, 2]), '#240c10', 0.95),
    mark(smudge(0, -124, 60, 4), '#2c2c3a', 0.6),
  ],
};

const STRAPS = [1.01, 1.27];

const TRUNK = rings(
  [0.8, 0.14, 0.07, 0.1],
  [0.87, 0.228, 0.17, 0.165],
  [0.95, 0.246, 0.225, 0.17],
  [STRAPS[0], 0.218, 0.2, 0.135],
  [1.08, 0.25, 0.245, 0.155],
  [1.18, 0.242, 0.225, 0.158],
  [STRAPS[1], 0.2, 0.168, 0.14],
  [1.33, 0.216, 0.186, 0.164],
  [1.41, 0.2, 0.136, 0.158],
  [1.47, 0.16, 0.09, 0.134],
  [1.53, 0.085, 0.06, 0.095],
);

/** A woollen costume, with a scooped neck, that has rotted through in places. */
const costume: Mask = ({ position }) => {
  const [half, y] = [Math.abs(position[0]), position[1]];
  const top = Math.max(1.23 - y, 0.022 - Math.abs(half - 0.105) + 0.07 * smoothstep(1.36, 1.2, y));
  return inside(Math.min(top, 0.3 * (0.6 - fractal(position, 7, 4, 0.55, 5))));
};

const rolls: Relief = (point) => puffy(point) + STRAPS.reduce((sum, y) => sum - 0.008 * bell(point[1] - y, 0.035), 0);

const BUCKLE = hex('#8c8468');
const LEATHER = dyed('#33261c');

const buckled: Material = (texel) => {
  const { across, up, patch } = texel;
  const [x, y] = [across - patch.width * 0.54, up - patch.height / 2];
  return mix(LEATHER(texel), BUCKLE, rectangle(0, 0, 0.06, 0.05)(x, y) - rectangle(0, 0, 0.036, 0.024)(x, y));
};

function bathingCap(figure: FigureBuilder): void {
  const rubber = modelled(
    seaChanged(dyed('#5c463c'), 0.6),
    ([x, y, z]) => 0.003 * noise(x / 30, y / 25, z / 30) + seam(x / 1000),
    0.9,
  );
  const rows = [0, 0.3, 0.6, 0.82, 0.95, 1].map((share) =>
    spaced(-180, 180, 16).map((degrees) => {
      const edge = 32 - 80 * smoothstep(40, 85, Math.abs(degrees));
      return onSkull(FACE.skull, degrees, edge + (97 - edge) * share, 5);
    }),
  );
  figure.skinned('head', () => figure.inHead(() => figure.patch(rows, rubber, { density: 1.5 })));
}

export const bather: CharacterRecipe = {
  physique: DROWNED,
  texelsPerMetre: 150,
  build(figure) {
    const [flesh, wool, strap] = [wetFlesh(FLESH), sodden(dyed('#4c3632')), modelled(seaChanged(buckled, 0.6))];
    const arm = swollen(BARE_ARM, (y) => 1.1 + 0.25 * bell(y + 0.17, 0.13) + 0.22 * bell(y + 0.42, 0.08));
    const leg = swollen(BARE_LEG, (y) => 1.15 + 0.15 * bell(y - 0.25, 0.2));
    deadHead(figure, FACE);
    bathingCap(figure);
    neck(
      figure,
      swollen(THICK_NECK, () => 1.3),
      flesh,
    );
    trunk(figure, TRUNK, masked(wetFlesh(FLESH, rolls), costume, wool), { sides: 16, density: 1.1 });
    arms(figure, arm, flesh, { sides: 8, bare: true });
    hands(figure, { thickness: 1.55, fingerLength: 0.95, splay: 12 }, flesh);
    legs(
      figure,
      leg,
      masked(flesh, ({ position }) => inside(position[1] - 0.72), wool),
      { sides: 8, density: 0.85 },
    );
    feet(
      figure,
      BARE_FOOT.map(([ahead, half, height]) => [ahead, half * 1.15, height * 1.15]),
      flesh,
      { sides: 8, density: 0.7 },
    );
    barnacles(figure, [-0.16, 1.48, 0.03], 12, 0.019);
    barnacles(figure, [-0.08, 1.6, 0.06], 5, 0.009);
    barnacles(figure, [0.08, 1.36, -0.17], 6, 0.017);
    for (const y of STRAPS) trunk(figure, cut(TRUNK, y - 0.022, y + 0.022, 0.002), strap, { sides: 16 });
    arms(figure, cut(arm, -0.55, -0.5, 0.005), strap, { sides: 8 });
    drapedWeed(figure, TRUNK, -48, [1.5, 0.9], 13);
    drapedWeed(figure, TRUNK, -160, [1.52, 1], 22);
    weedOnArms(figure, 0.26, 0.3);
  },
};
