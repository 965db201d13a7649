// The nurse's head: broad in the cheek, with black hair parted in the middle and pinned up under a starched cap.
import { radians } from '../../src/math/angle';
import { hex, mix, shade } from '../../src/kit/colour';
import { spaced } from '../../src/kit/curves';
import { mark, smudge, stroke } from '../../src/kit/figures/brush';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { loft, rings } from '../../src/kit/figures/loft';
import { modelled } from '../../src/kit/figures/modelling';
import { onSkull, type Skull } from '../../src/kit/figures/skull';
import { localPosition, type Material } from '../../src/kit/material';
import { bell, noise } from '../../src/kit/noise';
import { spline } from '../../src/kit/spline';
import { lerp, smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { bareSkin, womansHead, type WomansFace } from './womansHead';

const SKULL: Skull = {
  rings: rings(
    [-101, 0, 58, -58],
    [-97, 19, 76, -32],
    [-88, 35, 82, -6],
    [-76, 49, 83, 26],
    [-62, 58, 87, 54],
    [-40, 67, 85, 74],
    [-20, 71, 84, 86],
    [0, 69, 83, 94],
    [18, 69, 85, 97],
    [45, 69, 84, 97],
    [72, 62, 73, 88],
    [90, 47, 51, 70],
    [103, 22, 18, 40],
    [106, 0, -12, 12],
  ),
  eyes: { apart: 31, socket: 10, bulge: 4, brow: 1.5 },
  nose: { tip: -36, length: 25, halfWidth: 10.5 },
  cheeks: { bone: 7, hollow: 4 },
  mouth: { top: -62, halfWidth: 24, gape: 0, lips: 4.5 },
  slip: -0.5,
};

const HAIRLINE = [
  [0, 68],
  [14, 61],
  [36, 46],
  [58, 20],
  [76, -4],
  [90, 0],
  [106, -4],
  [126, -44],
  [180, -60],
];
const hairlineAt = (degrees: number): number => spline(HAIRLINE, Math.abs(degrees));

const [HAIR, SHEEN, STARCH, RIBBON] = ['#261c1a', '#6a6058', '#e4e2d8', '#2a3452'].map(hex);

/** It falls from the parting, and is then drawn back to the nape. */
const parted: Material = (texel) => {
  const [x, y, z] = localPosition(texel);
  const fall = Math.atan2(Math.abs(x), y + 20);
  const strand = (z + 42 * fall * fall) / 7;
  const locks = 0.6 * noise(strand, fall * 1.5, Math.sign(x) + 3) + 0.4 * noise(strand * 2.7, fall * 2, 8);
  const combed = mix(shade(HAIR, 0.5 + 1.1 * locks), SHEEN, 1.1 * locks * locks * bell(fall - 0.6, 0.25));
  return mix(combed, [0.5, 0.38, 0.32], 0.7 * bell(x, 1.6) * smoothstep(-10, 20, z));
};

const coiled: Material = (texel) => {
  const [x, y, z] = localPosition(texel);
  return shade(HAIR, 0.5 + 1.6 * noise(y / 4 + x / 14, z / 30));
};

const FACE: WomansFace = {
  skull: SKULL,
  skin: '#d0b09a',
  iris: '#5a4028',
  lips: ['#8c4444', '#a85650'],
  freckles: 0,
  marks: [
    mark(stroke([13, 18, 2.8], [24, 20, 3], [37, 20.5, 2.6], [46, 18, 1.8], [53, 14, 1]), '#201614', 0.85),
    mark(smudge(30, -10, 12, 4), '#74545c', 0.2),
    mark(stroke([17, -40, 1.4], [25, -50, 2], [29, -63, 1.4]), '#7c4c3c', 0.16),
  ],
  oddMarks: [],
  hairlineAt,
  hair: parted,
};

export const NURSE_SKIN = bareSkin(FACE.skin);

function hair(figure: FigureBuilder): void {
  const crown = SKULL.rings[SKULL.rings.length - 1][0];
  const rows = [0, 0.14, 0.38, 0.62, 0.82, 0.95, 1].map((share, row) =>
    spaced(-180, 180, 24).map((degrees) => {
      const overEars = 7 * bell(Math.abs(degrees) - 75, 45) * (1 - share) - 4 * bell(degrees, 10);
      return onSkull(SKULL, degrees, lerp(hairlineAt(degrees) + 3, crown, share), row === 0 ? 1 : 9 + overEars);
    }),
  );
  figure.patch(rows, parted, { density: 1.9 });
  const bun = rings([0, 34, 28, 28], [18, 44, 35, 35], [38, 36, 29, 29], [50, 16, 13, 13], [52, 0, 0, 0]);
  figure.at({ position: [0, -18, -84], pitch: -100 }, () => loft(figure, bun, coiled, { density: 1.5 }));
}

/** A stiff band stands across her crown, and the cloth is gathered down behind it. */
function cap(figure: FigureBuilder): void {
  const arch = (halfWidth: number, height: number, foot: Vec3, lean: number): Vec3[] =>
    spaced(-90, 90, 8).map((degrees) => {
      const rise = height * Math.max(0, Math.cos(radians(degrees))) ** 0.6;
      return [halfWidth * Math.sin(radians(degrees)), foot[1] + rise, foot[2] + lean * rise];
    });
  const brim = [arch(72, 58, [0, 52, -18], 0.85), arch(84, 88, [0, 62, -36], 0.6)];
  const banded = modelled(({ up, patch }) =>
    mix(STARCH, RIBBON, smoothstep(0.09, 0.05, Math.abs(up / patch.height - 0.72))),
  );
  figure.patch(brim, banded, { density: 1.5 });
  const cloth = [arch(76, 76, [0, 58, -32], 0.55), arch(66, 76, [0, 48, -66], 0.1), arch(30, 36, [0, 40, -102], 0)];
  figure.patch(
    cloth,
    modelled(({ across }) => shade(STARCH, 0.86 + 0.14 * noise(across * 90, 0))),
  );
}

export function nurseHead(figure: FigureBuilder): void {
  womansHead(figure, FACE);
  figure.skinned('head', () =>
    figure.inHead(() => {
      hair(figure);
      cap(figure);
    }),
  );
}
