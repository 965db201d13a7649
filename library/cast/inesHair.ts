// Ines's dark hair, pulled back into a plait. Some of it has come loose.
import { hex, mix, shade, type Colour } from '../../src/kit/colour';
import { range, spaced } from '../../src/kit/curves';
import type { FigureBuilder, Skinning } from '../../src/kit/figures/FigureBuilder';
import { chain } from '../../src/kit/figures/skins';
import { onSkull, type Skull } from '../../src/kit/figures/skull';
import { localPosition, type Mask, type Material } from '../../src/kit/material';
import { bell, fraction, noise } from '../../src/kit/noise';
import { spline } from '../../src/kit/spline';
import { lerp, smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';

const HAIR_COLOUR = hex('#3a261c');

/** The height of the hairline, by degrees from the nose. */
const HAIRLINE = [
  [0, 66],
  [34, 60],
  [55, 26],
  [72, 4],
  [80, -12],
  [88, 12],
  [106, 6],
  [126, -42],
  [180, -62],
];
export const hairlineAt = (degrees: number): number => spline(HAIRLINE, Math.abs(degrees));

/** `strand` names a hair and `along` runs down it. */
function hairColour(strand: number, along: number, shine: number): Colour {
  const locks = 0.55 * noise(strand, along, 3) + 0.45 * noise(strand * 3.1, along * 1.5, 8);
  return mix(shade(HAIR_COLOUR, 0.35 + 1.25 * locks), [0.52, 0.41, 0.33], shine * locks * locks * 1.5);
}

/** Every hair runs back to the head of the plait. */
export const combedBack: Material = (texel) => {
  const [x, y, z] = localPosition(texel);
  const [rise, along] = [0.85 * (y + 25) - 0.52 * (z + 100), 0.52 * (y + 25) + 0.85 * (z + 100)];
  const strand = Math.atan2(x, rise) * 11;
  const shine = bell(y - 62 + 20 * noise(strand * 2, 1), 15) + 0.5 * bell(along - 30, 14);
  return shade(hairColour(strand, along / 70, shine), 0.7 + 0.3 * smoothstep(-60, 40, y));
};

const wispy: Mask = ({ across, up, patch }) =>
  up / patch.height - 0.55 * noise(across * 420, patch.seed * 30) - Math.abs(across / patch.width - 0.5) * 0.7 + 0.68;

const lock: Material = ({ across, up, patch }) =>
  hairColour(across * 170 + patch.seed * 20, up * 12, bell(up / patch.height - 0.62, 0.18));

/** Locks that have come loose, each from its parting to its tip, in degrees round the head and height. */
const LOOSE_LOCKS = [
  { from: [26, 84], to: [-26, 20], width: 17, lift: 17 },
  { from: [16, 90], to: [-54, -4], width: 17, lift: 21 },
  { from: [-10, 92], to: [-70, -66], width: 10, lift: 19 },
  { from: [26, 84], to: [56, 6], width: 15, lift: 18 },
  { from: [46, 84], to: [72, -58], width: 8, lift: 17 },
  { from: [-120, 20], to: [-138, -84], width: 8, lift: 13 },
  { from: [126, 10], to: [134, -76], width: 7, lift: 13 },
];

function hair(figure: FigureBuilder, skull: Skull): void {
  const crown = skull.rings[skull.rings.length - 1][0];
  const cap = [0, 0.14, 0.38, 0.62, 0.82, 0.95, 1].map((share, row) =>
    spaced(-180, 180, 24).map((degrees) => {
      const thickness = row === 0 ? 1 : 8 + 5 * noise(Math.abs(degrees) === 180 ? 0 : degrees / 22, row) + 3 * share;
      return onSkull(skull, degrees, lerp(hairlineAt(degrees) + 3, crown, share), thickness);
    }),
  );
  figure.patch(cap, combedBack, { density: 1.9 });
  for (const { from, to, width, lift } of LOOSE_LOCKS) {
    const rows = spaced(0, 1, 5).map((share) =>
      [-1, 1].map((edge): Vec3 => {
        const height = lerp(to[1], from[1], Math.sin((share * Math.PI) / 2));
        const degrees = lerp(to[0], from[0], share * share) + edge * width * (0.6 + 0.6 * share);
        const [x, y, z] = onSkull(skull, degrees, Math.max(height, -25), 5 + (lift - 5) * Math.sin(share * 2.3) ** 0.6);
        return [x, y + Math.min(0, height + 25), z];
      }),
    );
    figure.patch(rows, lock, { density: 2, blend: 'cutOut', opacity: wispy, castsShadow: false });
  }
}

/** The middle of the plait, by height: how far behind her it lies, and its radius. */
const PLAIT = [
  [1.165, -0.15, 0.003],
  [1.2, -0.152, 0.017],
  [1.245, -0.156, 0.009],
  [1.27, -0.16, 0.016],
  [1.38, -0.168, 0.021],
  [1.47, -0.146, 0.024],
  [1.535, -0.116, 0.025],
  [1.575, -0.07, 0.036],
];
const [TIE_HEIGHT, TWIST_LENGTH] = [1.245, 0.046];
const TIE = hex('#8c2c24');

const braided: Material = ({ position: [x, y] }) => {
  if (Math.abs(y - TIE_HEIGHT) < 0.009) return shade(TIE, 0.7 + 0.4 * noise(y * 400, 0));
  if (y < TIE_HEIGHT) return hairColour(x * 260, y * 9, 0.4);
  const twist = (y - 1.3 * Math.abs(x)) / TWIST_LENGTH + (x > 0 ? 0.5 : 0);
  const swell = Math.sin(Math.PI * fraction(twist)) ** 0.7 * smoothstep(-0.002, 0.006, Math.abs(x));
  return shade(hairColour(twist * 7, x * 30, swell * swell), 0.4 + 0.8 * swell);
};

const plaitSkin: Skinning = ([, y]) => chain(y, { head: 1 }, ['tail1', 1.5, 0.05], ['tail2', 1.36, 0.04]);

function plait(figure: FigureBuilder): void {
  const heights = [1.165, 1.2, ...range(15).map((half) => TIE_HEIGHT + (half * TWIST_LENGTH) / 2)];
  const wobble = (index: number): number => (index < 3 ? 0 : index % 2 ? 0.003 : -0.003);
  const path = heights.map((y, index): Vec3 => [wobble(index), y, spline(PLAIT, y, 1, true)]);
  const radii = heights.map((y) => spline(PLAIT, y, 2, true));
  figure.skinned(plaitSkin, () =>
    figure.tube(path, radii, braided, { sides: 6, squash: 0.8, density: 2.2, castsShadow: false }),
  );
}

export function inesHair(figure: FigureBuilder, skull: Skull): void {
  figure.skinned('head', () => figure.inHead(() => hair(figure, skull)));
  plait(figure);
}
