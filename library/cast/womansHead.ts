// What the heads of the living women share: how eyes, nose and lips are drawn, and how skin runs into hair.
import { hex, mix, shade, tint } from '../../src/kit/colour';
import { drawn, faceLit, frontShare, mark, smudge, stroke, within, type BrushMark } from '../../src/kit/figures/brush';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { lidsAt, livingHead } from '../../src/kit/figures/livingHead';
import { modelled } from '../../src/kit/figures/modelling';
import { ears, folded, type Skull } from '../../src/kit/figures/skull';
import { localPosition, type Material } from '../../src/kit/material';
import { bell, fractal, noise } from '../../src/kit/noise';
import { oval, type Shape } from '../../src/kit/shapes';
import { degrees } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength } from '../../src/math/vector';

export interface WomansFace {
  skull: Skull;
  skin: string;
  iris: string;
  lips: [upper: string, lower: string];
  /** From 0 to 1. */
  freckles: number;
  /** Drawn on the left, and mirrored. The brows are among them. */
  marks: BrushMark[];
  /** What is on one side only. */
  oddMarks: BrushMark[];
  /** The height of the hairline, by degrees from the nose. */
  hairlineAt(degrees: number): number;
  hair: Material;
}

function complexion(code: string): Material {
  const colour = hex(code);
  return ({ position }) => shade(colour, 0.94 + 0.12 * fractal(position, 70, 3, 0.8));
}

/** For a neck, arms and hands. */
export function bareSkin(code: string): Material {
  const skin = complexion(code);
  return modelled((texel) => tint(skin(texel), [0.94, 0.88, 0.86]));
}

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
    stroke([17.5, -1, 1], [22, 3.7, 2.1], [30, 6.1, 2.8], [38, 5.5, 3], [45, 1.8, 2.2], [48, 2.4, 1]),
    '#1e100c',
    0.95,
  ),
  mark(stroke([22, -3.6, 0.8], [32, -4.6, 1.2], [41, -2.6, 1.5], [45, 0.5, 1.5]), '#54302a', 0.6),
  mark(stroke([20, 6, 1], [30, 9.6, 1.4], [43, 7.5, 1.2]), '#603a2e', 0.45),
  mark(smudge(7.5, -40, 4, 2.1), '#381a14', 0.85),
  mark(stroke([14, -32, 1], [16, -37, 1.6], [13.5, -41, 1.2]), '#74443a', 0.4),
];

const lips = (upper: string, lower: string): BrushMark[] => [
  mark(
    within(oval(0, -62.5, 23, 7.2), (x, y) => smoothstep(-63, -62, y) * (1 - oval(0, -54, 3.5, 3, 0.5)(x, y))),
    upper,
    0.9,
  ),
  mark(
    within(oval(0, -62, 20.5, 10), (_, y) => smoothstep(-62, -63, y)),
    lower,
    0.85,
  ),
  mark(smudge(0, -66.5, 9, 1.8), '#e4aa9c', 0.5),
  mark(stroke([0, -62, 2], [8, -61.8, 2], [17, -62.2, 1.6], [24, -63.2, 1.8]), '#2c1212', 0.95),
];

function painted(face: WomansFace): Material {
  const skin = complexion(face.skin);
  const marks = [...SHADING, ...FEATURES, ...face.marks, ...lips(...face.lips)];
  return (texel) => {
    const [x, y, z] = localPosition(texel);
    const [half, height] = folded(face.skull, x, y);
    const front = frontShare(texel);
    const freckles = smoothstep(0.62, 0.8, noise(x / 2.2, y / 2.2)) * smudge(16, -20, 34, 13)(half, height);
    const ground = mix(skin(texel), [0.6, 0.4, 0.28], face.freckles * freckles);
    const colour = drawn(drawn(ground, marks, half, height, front), face.oddMarks, x, y, front);
    const intoHair = y - face.hairlineAt(degrees(Math.atan2(x, z))) + 5 * (noise(x / 2, y / 14, z / 2) - 0.5);
    return mix(
      faceLit(colour, face.skull, texel, [0.52, 0.41, 0.39], 0.5),
      shade(face.hair(texel), 0.8),
      smoothstep(-8, 7, intoHair),
    );
  };
}

/** All but her hair. */
export function womansHead(figure: FigureBuilder, face: WomansFace): void {
  const skin = bareSkin(face.skin);
  livingHead(figure, face.skull, painted(face), face.iris);
  ears(figure, face.skull, (texel) => {
    const [, y, z] = localPosition(texel);
    return tint(skin(texel), [0.55, 0.36, 0.34], 0.25 + 0.8 * bell(flatLength(z + 6, (y + 9) * 0.55), 7));
  });
}
