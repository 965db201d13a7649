// One of the drowned: a fisherman in gansey and thigh boots, wound in his own net. The crabs have had his face.
import { spaced } from '../../src/kit/curves';
import { arms, feet, hands, legs, neck, trunk } from '../../src/kit/figures/body';
import type { CharacterRecipe, FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { cut, loft, onRing, ringAt, rings, swollen } from '../../src/kit/figures/loft';
import { creases, modelled, seam, type Relief } from '../../src/kit/figures/modelling';
import { trunkSkin } from '../../src/kit/figures/skins';
import { onSkull } from '../../src/kit/figures/skull';
import type { Mask } from '../../src/kit/material';
import { bell, fractal, fraction, noise } from '../../src/kit/noise';
import { ball } from '../../src/kit/solids';
import { radians } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { deadHead, type DeadFace } from './deadHead';
import { BARE_ARM, BARE_FOOT, BARE_LEG, DROWNED, dyed, sodden, THICK_NECK, weedOnArms } from './drownedBody';
import { barnacles, drapedWeed, rotted, seaChanged, weed, wetFlesh } from './seaChange';

const FLESH = '#b0b29c';

const FACE: DeadFace = {
  skull: {
    rings: rings(
      [-136, 0, 58, -58],
      [-131, 44, 90, -14],
      [-112, 66, 96, 22],
      [-86, 72, 96, 48],
      [-56, 68, 96, 68],
      [-26, 79, 90, 86],
      [0, 78, 88, 98],
      [18, 77, 97, 103],
      [46, 73, 86, 103],
      [76, 62, 66, 90],
      [96, 38, 32, 60],
      [104, 0, -16, 16],
    ),
    eyes: { apart: 34, socket: 24, bulge: 0, brow: 9 },
    nose: { tip: -30, length: 2, halfWidth: 12 },
    cheeks: { bone: 11, hollow: 14 },
    mouth: { top: -60, halfWidth: 36, gape: 34, lips: 1 },
    slip: -2,
  },
  flesh: FLESH,
  eyes: ['empty', 'empty'],
  teeth: { length: 14, count: 10 },
};

const GANSEY = rings(
  [0.84, 0.205, 0.14, 0.148],
  [0.92, 0.208, 0.16, 0.146],
  [1.02, 0.206, 0.184, 0.132],
  [1.12, 0.206, 0.186, 0.134],
  [1.22, 0.206, 0.174, 0.148],
  [1.31, 0.204, 0.16, 0.162],
  [1.39, 0.194, 0.128, 0.158],
  [1.455, 0.16, 0.086, 0.132],
  [1.51, 0.076, 0.056, 0.09],
);

/** Ribs, and cables over the chest. */
const knitted: Relief = ([x, y, z]) => {
  const round = Math.atan2(x, z) * 26;
  return (
    0.0012 * Math.sin(round * 2) +
    0.002 * Math.sin(y * 150 + 3 * Math.sin(round)) * bell(y - 1.32, 0.11) +
    seam(0.9 - y)
  );
};

const mesh: Mask = ({ position, across, up }) => {
  const sag = 0.05 * fractal(position, 7, 2);
  const twine = (metres: number): number => Math.abs(fraction((metres + sag) / 0.062) - 0.5);
  const isOnSash = Math.abs(position[1] - 1.12 + 1.1 * position[0] + 3 * sag) < 0.2;
  return isOnSash ? smoothstep(0.15, 0.07, Math.min(twine(across + up), twine(across - up))) : 0;
};

const OILED = modelled(seaChanged(dyed('#3a3c34')), (point) => creases(point, 0.007, 0.6, 22), 0.7);

/** The brim is turned up a little in front, and runs far down the neck behind. */
function souwester(figure: FigureBuilder): void {
  const hat = rings(
    [22, 128, 128, 170],
    [44, 102, 116, 132],
    [54, 84, 98, 112],
    [90, 72, 76, 98],
    [116, 42, 36, 66],
    [124, 0, -14, 14],
  );
  const drooped = ([x, y, z]: Vec3, degrees: number): Vec3 => {
    const behind = (1 - Math.cos(radians(degrees))) / 2;
    return [
      x,
      y +
        smoothstep(60, 20, y) * (22 - 95 * behind + 9 * Math.sin(radians(degrees * 5))) -
        18 * behind * smoothstep(120, 50, y),
      z,
    ];
  };
  const felt = modelled(seaChanged(dyed('#4c4834')), ([x, y, z]) => 0.004 * noise(x / 22, y / 22, z / 22), 0.7);
  figure.skinned('head', () =>
    figure.inHead(() => loft(figure, hat, felt, { sides: 14, warp: drooped, density: 1.2 })),
  );
}

function beard(figure: FigureBuilder): void {
  const rows = [-300, -230, -165, -112].map((y, row) =>
    spaced(-80, 80, 6).map((degrees): Vec3 => {
      const [x, , z] = onSkull(FACE.skull, degrees, -108, 4);
      return [x * (0.7 + 0.1 * row), y + Math.abs(degrees) * 0.55, z + (3 - row) * 22];
    }),
  );
  figure.skinned('jaw', () => figure.inHead(() => figure.with({ density: 1.5 }, () => weed(figure, rows))));
}

export const fisherman: CharacterRecipe = {
  physique: DROWNED,
  texelsPerMetre: 150,
  build(figure) {
    const [flesh, wool] = [wetFlesh(FLESH), dyed('#404c5c')];
    const unravelled = { blend: 'cutOut', opacity: rotted(0.06) } as const;
    deadHead(figure, FACE);
    souwester(figure);
    neck(figure, THICK_NECK, flesh);
    neck(figure, rings([1.46, 0.1, 0.085, 0.11], [1.53, 0.082, 0.07, 0.094], [1.535, 0.06, 0.05, 0.07]), sodden(wool));
    trunk(figure, GANSEY, sodden(wool, knitted), { ...unravelled, sides: 14, density: 1.15 });
    arms(figure, cut(BARE_ARM, -0.575, -0.36), flesh, { sides: 8, bare: true });
    arms(figure, cut(BARE_ARM, -0.5, 0.15, 0.016), sodden(wool), { ...unravelled, sides: 8 });
    hands(figure, { thickness: 1.35, fingerLength: 1.05, splay: 9 }, flesh);
    legs(figure, cut(BARE_LEG, 0.62, 0.95, 0.004), sodden(dyed('#5a5444')), { sides: 8, density: 0.7 });
    legs(
      figure,
      [...cut(BARE_LEG, 0.05, 0.6, 0.014), ringAt(BARE_LEG, 0.602, 0.028), ringAt(BARE_LEG, 0.71, 0.022)],
      OILED,
      { sides: 8, density: 0.85 },
    );
    feet(
      figure,
      BARE_FOOT.map(([ahead, half, height]) => [ahead * 1.08, half * 1.25, height + 0.02]),
      OILED,
      { sides: 8, density: 0.7 },
    );
    barnacles(figure, [0.17, 1.47, 0.02], 9, 0.017);
    barnacles(figure, [-0.06, 1.75, 0.05], 5, 0.012);

    const net = swollen(cut(GANSEY, 0.84, 1.5), () => 1.07);
    trunk(figure, net, seaChanged(dyed('#887c58')), { sides: 12, blend: 'cutOut', opacity: mesh, castsShadow: false });
    for (const [degrees, height] of [
      [38, 0.92],
      [8, 1.03],
      [150, 0.98],
    ]) {
      const cork = onRing(ringAt(net, height, 0.02), degrees);
      figure.skinned(
        () => trunkSkin(figure.skeleton)(cork),
        () => figure.lathe(cork, ball(0.036), modelled(seaChanged(dyed('#6a5238'))), { sides: 6 }),
      );
    }
    beard(figure);
    drapedWeed(figure, net, -140, [1.49, 1], 18);
    weedOnArms(figure, 0.2, 0.36);
  },
};
