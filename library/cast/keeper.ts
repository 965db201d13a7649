// The Keeper of the sluices, in standard diving dress. His air hose was cut in 1961.
import { profile } from '../../src/kit/Builder';
import { hex, mix, shade } from '../../src/kit/colour';
import { circle } from '../../src/kit/curves';
import { arms, feet, hands, legs, trunk, type Last } from '../../src/kit/figures/body';
import type { CharacterRecipe, FigureBuilder, Skinning } from '../../src/kit/figures/FigureBuilder';
import { cut, rings } from '../../src/kit/figures/loft';
import { creases, modelled, seam, SMOOTH } from '../../src/kit/figures/modelling';
import { chain } from '../../src/kit/figures/skins';
import { SIDES } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { masked } from '../../src/kit/materials/layers';
import { fistOf } from '../../src/kit/motion/skeleton';
import { bell, fractal, fraction } from '../../src/kit/noise';
import { inside } from '../../src/kit/shapes';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { keeperClips } from '../clips/keeperClips';
import { dyed } from './drownedBody';
import { corroded, helmet } from './keeperHelmet';
import { barnacles, drapedWeed, hangingWeed, seaChanged, wetFlesh } from './seaChange';

const [BELT, KNEE, ELBOW] = [1.2, 0.58, -0.37];

const DRESS = rings(
  [0.93, 0.16, 0.08, 0.11],
  [1.01, 0.27, 0.19, 0.2],
  [1.11, 0.28, 0.22, 0.2],
  [BELT, 0.25, 0.205, 0.175],
  [1.29, 0.28, 0.23, 0.195],
  [1.43, 0.295, 0.225, 0.215],
  [1.57, 0.29, 0.2, 0.22],
  [1.69, 0.26, 0.16, 0.19],
  [1.78, 0.16, 0.1, 0.13],
);

const SLEEVE = rings(
  [-0.72, 0.036, 0.042, 0.042],
  [-0.65, 0.046, 0.05, 0.05],
  [-0.61, 0.078, 0.08, 0.08],
  [-0.5, 0.088, 0.09, 0.09],
  [-0.42, 0.08, 0.078, 0.09],
  [ELBOW, 0.086, 0.074, 0.098],
  [-0.3, 0.084, 0.086, 0.09],
  [-0.18, 0.1, 0.104, 0.104],
  [-0.06, 0.1, 0.11, 0.11],
  [-0.01, 0.092, 0.112, 0.116],
  [0.04, 0.076, 0.11, 0.12],
  [0.14, 0.05, 0.08, 0.1],
);

const LEG = rings(
  [0.08, 0.07, 0.085, 0.075],
  [0.22, 0.072, 0.074, 0.078],
  [0.27, 0.104, 0.104, 0.112],
  [0.42, 0.104, 0.1, 0.12],
  [0.51, 0.094, 0.1, 0.1],
  [KNEE, 0.104, 0.12, 0.094],
  [0.66, 0.106, 0.112, 0.11],
  [0.84, 0.13, 0.138, 0.138],
  [1, 0.134, 0.15, 0.16],
  [1.14, 0.09, 0.1, 0.12],
);

const BOOT: Last = [
  [-0.105, 0, 0.05],
  [-0.1, 0.07, 0.12],
  [0, 0.088, 0.17],
  [0.1, 0.09, 0.15],
  [0.19, 0.094, 0.115],
  [0.27, 0.074, 0.09],
  [0.29, 0, 0.04],
];

const [CANVAS, PATCHING, LEATHER] = [dyed('#80765c'), dyed('#464034'), dyed('#2e241c')];

const twill = (cloth: Material): Material =>
  modelled(
    seaChanged(cloth, 1.15),
    (point) => creases(point, 0.013, -0.7, 17) + creases(point, 0.003, 0.8, 40) + seam(point[2]),
    0.35,
  );

const [RUST, HEMP] = ['#5e3620', '#7c6c48'].map(hex);
const IRON = modelled(
  seaChanged(
    ({ position }) =>
      mix(
        shade(RUST, 0.5 + fractal(position, 40, 3)),
        [0.13, 0.13, 0.13],
        smoothstep(0.4, 0.6, fractal(position, 12, 3)),
      ),
    0.6,
  ),
  SMOOTH,
  0.6,
);
const LEAD = modelled(seaChanged(dyed('#484a48')), (point) => 0.006 * fractal(point, 25, 2), 0.4);
const ROPE = modelled(
  seaChanged(({ across, up }) => shade(HEMP, 0.5 + 1.2 * Math.abs(fraction((across + up) / 0.035) - 0.5))),
);
const HOSE = modelled(seaChanged(dyed('#302824'), 0.7), ([, y]) => 0.0016 * Math.sin(y * 190), 0.5);

/** A lead weight on the chest and another on the back, each on its lanyards. */
function weights(figure: FigureBuilder): void {
  for (const facing of [0, 180]) {
    figure.at({ facing }, () => {
      figure.at({ position: [0, 1.44, 0.215], pitch: 90 }, () =>
        figure.lathe([0, 0, 0], profile([0.135, 0], [0.135, 0.045], [0.11, 0.07], [0, 0.08]), LEAD, { sides: 9 }),
      );
      for (const side of SIDES)
        figure.tube(
          [
            [side * 0.07, 1.52, 0.27],
            [side * 0.11, 1.66, 0.23],
            [side * 0.13, 1.78, 0.165],
          ],
          0.012,
          ROPE,
          { sides: 4 },
        );
    });
  }
}

/** He carries a kedge anchor by its ring, as another man would a lamp. */
function anchor(figure: FigureBuilder): void {
  const crown = -0.62;
  figure.tube(
    [
      [0, 0.07, 0],
      [0, crown, 0],
      [0, crown - 0.07, 0],
    ],
    [0.02, 0.034, 0],
    IRON,
  );
  figure.tube(circle([0, 0.1, 0], 0.05, 'x', 8), 0.012, IRON, { sides: 4 });
  figure.tube(
    [
      [-0.15, -0.13, 0],
      [-0.14, -0.13, 0],
      [0.14, -0.13, 0],
      [0.15, -0.13, 0],
    ],
    [0, 0.018, 0.018, 0],
    IRON,
    { sides: 5 },
  );
  for (const side of SIDES) {
    const arm: Vec3[] = [
      [0, crown, 0],
      [0, crown + 0.03, side * 0.13],
      [0, crown + 0.11, side * 0.23],
      [0, crown + 0.15, side * 0.255],
      [0, crown + 0.32, side * 0.3],
    ];
    figure.tube(arm, [0.036, 0.03, 0.024, 0.062, 0], IRON, { squash: 0.6 });
  }
}

const hoseSkin: Skinning = ([, y]) => chain(y, { neck: 1 }, ['tail1', 1.8, 0.08], ['tail2', 1.2, 0.15]);

const HOSE_PATH: Vec3[] = [
  [0.06, 1.88, -0.3],
  [0.1, 1.72, -0.35],
  [0.15, 1.48, -0.37],
  [0.17, 1.2, -0.33],
  [0.14, 0.92, -0.31],
  [0.16, 0.66, -0.33],
  [0.21, 0.44, -0.38],
];

export const keeper: CharacterRecipe = {
  physique: {
    heights: { ankle: 0.11, knee: KNEE, hip: 1.06, waist: 1.22, chest: 1.44, shoulder: 1.66, neck: 1.8, eye: 1.97 },
    halfWidths: { hip: 0.145, shoulder: 0.31 },
    lengths: { upperArm: -ELBOW, forearm: 0.35, palm: 0.135, ball: 0.19, heel: 0.09 },
    loose: [
      { name: 'tail1', parent: 'chest', from: [0.08, 1.8, -0.33], to: HOSE_PATH[3], stiffness: 30 },
      { name: 'tail2', parent: 'tail1', from: HOSE_PATH[3], to: HOSE_PATH[6], stiffness: 5 },
      { name: 'hem', parent: 'forearmL', from: [0.62, 1.26, -0.015], to: [0.62, 0.86, -0.015], stiffness: 0 },
    ],
  },
  texelsPerMetre: 140,
  build(figure) {
    const { skeleton } = figure;
    const kneePatched = masked(
      CANVAS,
      ({ position: [, y, z] }) => inside(Math.min(z - 0.03, 0.13 - Math.abs(y - KNEE))),
      PATCHING,
    );
    const boot = masked(
      modelled(seaChanged(LEATHER), ([, , z]) => 0.003 * bell(fraction(z / 0.06) - 0.5, 0.2)),
      ({ position: [, y, z] }) => inside(Math.max(0.04 - y, z - 0.17)),
      corroded('#6c6040'),
    );
    helmet(figure, [0, 1.98, 0.02]);
    trunk(figure, DRESS, twill(CANVAS), { sides: 16 });
    trunk(figure, cut(DRESS, BELT - 0.045, BELT + 0.045, 0.004), modelled(seaChanged(LEATHER)), { sides: 16 });
    arms(figure, SLEEVE, twill(masked(CANVAS, ({ up }) => inside(0.09 - up), LEATHER)));
    hands(figure, { thickness: 1.3, fingerLength: 1, splay: 7 }, wetFlesh('#849088'));
    legs(figure, LEG, twill(masked(kneePatched, ({ position }) => inside(0.235 - position[1]), LEATHER)), {
      density: 0.85,
    });
    feet(figure, BOOT, boot, { squareness: 4, density: 0.85 });
    barnacles(figure, [-0.13, 2.13, 0.03], 12, 0.021);
    barnacles(figure, [0.36, 1.72, 0], 12, 0.026);
    barnacles(figure, [-0.2, 0.75, 0.1], 6, 0.02);
    figure.skinned('chest', () => weights(figure));
    figure.skinned(hoseSkin, () => figure.tube(HOSE_PATH, 0.027, HOSE));
    const [x, y] = fistOf(skeleton, 'R');
    figure.skinned('handR', () =>
      figure.alongArm('R', () =>
        figure.at({ position: [x, y + ELBOW - skeleton.lengths.forearm, 0] }, () => anchor(figure)),
      ),
    );
    drapedWeed(figure, DRESS, -42, [1.66, 1], 14);
    drapedWeed(figure, DRESS, -140, [1.66, 0.98], 16);
    figure.skinned('hem', () => hangingWeed(figure, skeleton.loose[2].from, 0.48, 0.13));
  },
  motions: keeperClips,
};
