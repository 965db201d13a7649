// Ines's face: tired, wary, and a little uneven.
import { hex, mix, shade, tint } from '../../src/kit/colour';
import { drawn, faceLit, frontShare, mark, smudge, stroke, within } from '../../src/kit/figures/brush';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { lidsAt, livingHead } from '../../src/kit/figures/livingHead';
import { rings } from '../../src/kit/figures/loft';
import { modelled } from '../../src/kit/figures/modelling';
import { ears, folded, type Skull } from '../../src/kit/figures/skull';
import { localPosition, type Material } from '../../src/kit/material';
import { bell, fractal, noise } from '../../src/kit/noise';
import { oval, type Shape } from '../../src/kit/shapes';
import { degrees } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength } from '../../src/math/vector';
import { combedBack, hairlineAt, inesHair } from './inesHair';

const SKULL: Skull = {
  rings: rings(
    [-103, 0, 60, -60],
    [-99, 17, 78, -36],
    [-90, 31, 84, -10],
    [-77, 45, 83, 22],
    [-62, 56, 87, 52],
    [-40, 65, 85, 72],
    [-20, 69, 84, 86],
    [0, 69, 83, 94],
    [18, 69, 85, 98],
    [45, 69, 83, 98],
    [72, 62, 71, 89],
    [92, 46, 48, 70],
    [105, 22, 16, 40],
    [108, 0, -12, 12],
  ),
  eyes: { apart: 31, socket: 10, bulge: 4, brow: 2 },
  nose: { tip: -34, length: 23, halfWidth: 11 },
  cheeks: { bone: 5, hollow: 2.5 },
  mouth: { top: -62, halfWidth: 24, gape: 0, lips: 5 },
  slip: 0.9,
};

const SKIN_COLOUR = hex('#cca890');

const skin: Material = ({ position }) => shade(SKIN_COLOUR, 0.94 + 0.12 * fractal(position, 70, 3, 0.8));
export const INES_SKIN = modelled((texel) => tint(skin(texel), [0.94, 0.88, 0.86]));

/** There is no skin here, but its colour runs on to the lids' edges. */
const eyeOpening: Shape = (x, y) => smoothstep(0, 1, Math.min(lidsAt(x).upper - y, y - lidsAt(x).lower));

const SHADING = [
  mark(smudge(31, 4, 19, 10), '#8a5c4c', 0.5),
  mark(smudge(16, 1, 6, 9), '#6a4438', 0.3),
  mark(stroke([20, -8, 3], [30, -11.5, 4], [42, -8, 3]), '#7a5658', 0.26),
  mark(smudge(42, -33, 19, 15), '#c87868', 0.32),
  mark(smudge(0, -32, 9, 8), '#d88c78', 0.3),
  mark(stroke([19, -41, 2], [26, -52, 3], [29, -61, 2]), '#7c4c3c', 0.13),
  mark(smudge(0, -77, 13, 3.5), '#6c4234', 0.32),
];

const FEATURES = [
  mark(eyeOpening, '#3c241c'),
  mark(
    stroke([17.5, -1, 1], [22, 3.4, 1.8], [30, 5.6, 2.4], [38, 5, 2.6], [45, 1.8, 2.2], [48, 2.4, 1]),
    '#1e100c',
    0.95,
  ),
  mark(stroke([22, -3.6, 0.8], [32, -4.6, 1.2], [41, -2.6, 1.5], [45, 0.5, 1.5]), '#54302a', 0.6),
  mark(stroke([20, 6, 1], [30, 9.6, 1.4], [43, 7.5, 1.2]), '#603a2e', 0.45),
  mark(stroke([12, 17.5, 3.6], [24, 18.5, 4], [39, 19.5, 3.2], [47, 17, 2.2], [53, 13, 1.2]), '#38221a', 0.8),
  mark(smudge(7.5, -40, 4, 2.1), '#381a14', 0.85),
  mark(stroke([14, -32, 1], [16, -37, 1.6], [13.5, -41, 1.2]), '#74443a', 0.4),
];

const LIPS = [
  mark(
    within(oval(0, -62.5, 23, 7.2), (x, y) => smoothstep(-63, -62, y) * (1 - oval(0, -54, 3.5, 3, 0.5)(x, y))),
    '#9a554e',
    0.9,
  ),
  mark(
    within(oval(0, -62, 20.5, 10), (_, y) => smoothstep(-62, -63, y)),
    '#b86c62',
    0.85,
  ),
  mark(smudge(0, -66.5, 9, 1.8), '#e4aa9c', 0.5),
  mark(stroke([0, -62, 2], [8, -61.8, 2], [17, -62.2, 1.6], [24, -63.2, 1.8]), '#2c1212', 0.95),
];

/** What is on one side only. */
const ODD_MARKS = [
  mark(smudge(37, -47, 1.5, 1.5), '#5a3426', 0.7),
  mark(stroke([-43, 25, 1.2], [-40, 13, 1.4]), '#d8b09c', 0.7),
];

const face: Material = (texel) => {
  const [x, y, z] = localPosition(texel);
  const [half, height] = folded(SKULL, x, y);
  const front = frontShare(texel);
  const freckles = smoothstep(0.62, 0.8, noise(x / 2.2, y / 2.2)) * smudge(16, -20, 34, 13)(half, height);
  const shaded = drawn(mix(skin(texel), [0.6, 0.4, 0.28], 0.4 * freckles), SHADING, half, height, front);
  const painted = drawn(drawn(shaded, [...FEATURES, ...LIPS], half, height, front), ODD_MARKS, x, y, front);
  const intoHair = y - hairlineAt(degrees(Math.atan2(x, z))) + 5 * (noise(x / 2, y / 14, z / 2) - 0.5);
  return mix(
    faceLit(painted, SKULL, texel, [0.52, 0.41, 0.39], 0.5),
    shade(combedBack(texel), 0.8),
    smoothstep(-8, 7, intoHair),
  );
};

const ear: Material = (texel) => {
  const [, y, z] = localPosition(texel);
  return tint(INES_SKIN(texel), [0.55, 0.36, 0.34], 0.25 + 0.8 * bell(flatLength(z + 6, (y + 9) * 0.55), 7));
};

export function inesHead(figure: FigureBuilder): void {
  livingHead(figure, SKULL, face, '#525c42');
  ears(figure, SKULL, ear);
  inesHair(figure, SKULL);
}
