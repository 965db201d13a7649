// One of the drowned: a patient, whose belly has burst the buttons of his pyjamas.
import { mix } from '../../src/kit/colour';
import { arms, feet, hands, legs, neck, trunk } from '../../src/kit/figures/body';
import { mark, stroke } from '../../src/kit/figures/brush';
import type { CharacterRecipe } from '../../src/kit/figures/FigureBuilder';
import { cut, rings, swollen } from '../../src/kit/figures/loft';
import type { Relief } from '../../src/kit/figures/modelling';
import { ears } from '../../src/kit/figures/skull';
import type { Mask, Material } from '../../src/kit/material';
import { bell, fraction, noise, streaks } from '../../src/kit/noise';
import { smoothstep } from '../../src/math/scalar';
import { drownedClips } from '../clips/drownedClips';
import { deadHead, type DeadFace } from './deadHead';
import { BARE_ARM, BARE_FOOT, BARE_LEG, DROWNED, dyed, sodden, THICK_NECK, weedOnArms } from './drownedBody';
import { barnacles, drapedWeed, puffy, rotted, wetFlesh } from './seaChange';

const FLESH = '#acb4a0';

const FACE: DeadFace = {
  skull: {
    rings: rings(
      [-142, 0, 50, -50],
      [-136, 36, 78, -6],
      [-118, 60, 90, 30],
      [-90, 76, 93, 56],
      [-60, 83, 95, 72],
      [-30, 81, 91, 88],
      [0, 76, 88, 98],
      [20, 75, 92, 102],
      [50, 75, 87, 102],
      [80, 64, 70, 90],
      [102, 40, 36, 62],
      [112, 0, -14, 14],
    ),
    eyes: { apart: 33, socket: 13, bulge: 10, brow: 6 },
    nose: { tip: -34, length: 17, halfWidth: 15 },
    cheeks: { bone: 8, hollow: -3 },
    mouth: { top: -62, halfWidth: 26, gape: 38, lips: 7 },
    slip: 4,
  },
  flesh: FLESH,
  eyes: ['swollen', 'milky'],
  teeth: { length: 10, count: 7 },
  marks: [mark(stroke([-20, 84, 4], [-34, 62, 9], [-30, 46, 7], [-44, 28, 3]), '#281616', 0.9)],
};

const TRUNK = rings(
  [0.8, 0.12, 0.04, 0.07],
  [0.9, 0.192, 0.125, 0.135],
  [0.98, 0.196, 0.18, 0.128],
  [1.06, 0.2, 0.218, 0.115],
  [1.14, 0.196, 0.21, 0.114],
  [1.22, 0.184, 0.17, 0.122],
  [1.31, 0.18, 0.146, 0.132],
  [1.39, 0.174, 0.115, 0.13],
  [1.45, 0.145, 0.078, 0.11],
  [1.5, 0.07, 0.05, 0.08],
);

const [FLANNEL, CHECK] = [dyed('#74787a'), dyed('#383438')];

const checked: Material = (texel) => {
  const line = (metres: number): number => smoothstep(0.2, 0.32, Math.abs(fraction(metres / 0.06) - 0.5));
  return mix(FLANNEL(texel), CHECK(texel), 0.4 * (line(texel.across) + line(texel.up)));
};

const belly: Relief = (point) => {
  const [x, y] = point;
  const stretchMarks = 0.002 * noise(x * 90, y * 9) * bell(y - 1.05, 0.1);
  return (
    puffy(point) +
    stretchMarks -
    0.012 * bell(x, 0.012) * bell(y - 1.06, 0.012) -
    0.008 * bell(y - 1.26 + 0.3 * Math.abs(x), 0.014)
  );
};

/** The jacket hangs open, wider over the belly. */
const unbuttoned: Mask = (texel) => {
  const [x, y, z] = texel.position;
  const gap = 0.035 + 0.11 * bell(y - 1.02, 0.24) + 0.03 * streaks([y, x, z], 30);
  return z > 0 && Math.abs(x) < gap ? 0 : rotted(0.1, 0.09)(texel);
};

export const patient: CharacterRecipe = {
  physique: DROWNED,
  texelsPerMetre: 150,
  build(figure) {
    const [flesh, pyjamas] = [wetFlesh(FLESH), sodden(checked)];
    const torn = { blend: 'cutOut', opacity: rotted(0.1) } as const;
    deadHead(figure, FACE);
    ears(
      figure,
      FACE.skull,
      wetFlesh(FLESH, () => -0.004),
    );
    neck(figure, THICK_NECK, flesh);
    trunk(figure, cut(TRUNK, 0.95, 1.5), wetFlesh(FLESH, belly), { sides: 14, density: 1.15 });
    trunk(figure, cut(TRUNK, 0.8, 0.975, 0.003), pyjamas, { sides: 14, density: 0.8 });
    trunk(figure, cut(TRUNK, 0.88, 1.5, 0.012), pyjamas, {
      sides: 14,
      blend: 'cutOut',
      opacity: unbuttoned,
      castsShadow: false,
    });
    arms(figure, cut(BARE_ARM, -0.575, -0.15), flesh, { sides: 8, bare: true });
    arms(figure, cut(BARE_ARM, -0.42, 0.15, 0.009), pyjamas, { ...torn, sides: 8, only: 'L' });
    arms(figure, cut(BARE_ARM, -0.27, 0.15, 0.009), pyjamas, { ...torn, sides: 8, only: 'R' });
    hands(figure, { thickness: 1.25, fingerLength: 1.05, splay: 10 }, flesh);
    legs(figure, cut(BARE_LEG, 0.05, 0.36), flesh, { sides: 8, density: 0.8 });
    legs(
      figure,
      swollen(cut(BARE_LEG, 0.2, 0.95, 0.012), (y) => 1 + 0.3 * smoothstep(0.4, 0.2, y)),
      pyjamas,
      { ...torn, sides: 8, density: 0.85 },
    );
    feet(figure, BARE_FOOT, flesh, { sides: 8, density: 0.7 });
    barnacles(figure, [0.06, 1.72, 0.04], 7, 0.011);
    barnacles(figure, [-0.15, 1.48, 0], 7, 0.016);
    const jacket = cut(TRUNK, 0.82, 1.5, 0.012);
    drapedWeed(figure, jacket, 42, [1.49, 1.02]);
    drapedWeed(figure, jacket, 150, [1.49, 0.95], 20);
    weedOnArms(figure, 0.34, 0.22);
  },
  motions: drownedClips,
};
