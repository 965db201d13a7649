// The face of something drowned.
import { hex, mix, shade } from '../../src/kit/colour';
import { spaced } from '../../src/kit/curves';
import { drawn, faceLit, frontShare, mark, smudge, stroke, within, type BrushMark } from '../../src/kit/figures/brush';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { folded, fromMouth, head, onFace, type Skull } from '../../src/kit/figures/skull';
import { localPosition, type Mask, type Material, type Texel } from '../../src/kit/material';
import { bell, fractal, fraction, hash, noise } from '../../src/kit/noise';
import { oval, type Shape } from '../../src/kit/shapes';
import { lerp, smoothstep } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { deadFlesh, seaChanged } from './seaChange';

export type Eye = 'milky' | 'empty' | 'swollen' | 'none';

export interface DeadFace {
  skull: Skull;
  flesh: string;
  eyes: [left: Eye, right: Eye];
  /** Millimetres, and how many in each jaw. Needles come to points. */
  teeth: { length: number; count: number; needles?: boolean };
  /** Drawn last, and not mirrored. */
  marks?: BrushMark[];
}

function eyeMarks(eye: Eye, x: number): BrushMark[] {
  const socket = mark(oval(x, -1, 22, 17, 0.7), '#1c181e', 0.92);
  // The outer corner droops, and the eye has rolled up under its lid.
  const drooping =
    (shape: Shape): Shape =>
    (atX, atY) =>
      shape(atX, atY + 0.2 * (atX - x));
  const ball = drooping(within(oval(x, 1, 11, 7), (_, y) => smoothstep(4.5, 2.5, y)));
  switch (eye) {
    case 'milky':
      return [
        socket,
        mark(drooping(oval(x, -3, 13, 7.5, 0.4)), '#2c1a1c', 0.9),
        mark(ball, '#d0d4c0'),
        mark(within(ball, oval(x + 1, 4, 5.5, 5.5, 0.3)), '#66787a', 0.8),
        mark(within(ball, smudge(x, 5, 16, 3)), '#20181c', 0.6),
        mark(stroke([x - 12, -13, 2], [x, -18, 3], [x + 15, -12, 2]), '#2c2430', 0.5),
      ];
    case 'empty':
      return [
        socket,
        mark(oval(x, 0, 17, 15, 0.25), '#30201c', 0.9),
        mark(oval(x, 0.5, 14, 12.5, 0.25), '#040405'),
        mark(stroke([x - 4, -10, 8], [x - 2, -34, 5], [x + 2, -70, 2]), '#141a12', 0.75),
      ];
    case 'swollen':
      return [
        mark(oval(x, 0, 21, 17, 0.6), '#3e3440', 0.85),
        mark(smudge(x, 6, 11, 4), '#a898a4', 0.6),
        mark(stroke([x - 13, 0, 2], [x, -3, 3.5], [x + 14, -3, 2]), '#0e080a'),
      ];
    case 'none':
      return [mark(smudge(x, 0, 15, 10), '#39343e', 0.7)];
  }
}

const [GULLET, GUM, LIP, BILE, IVORY] = ['#060405', '#2c1616', '#302e36', '#171c14', '#b0a684'].map(hex);

function deadFace({ skull, flesh, eyes, marks = [] }: DeadFace): Material {
  const { nose, mouth } = skull;
  const skin = seaChanged(deadFlesh(flesh), 0.45);
  const even = [
    nose.length > 8
      ? mark(smudge(8, nose.tip - 7, 5.5, 3.5), '#0e0a0c', 0.95)
      : mark(oval(5, nose.tip, 6, 13, 0.4), '#0e0608'),
    mark(
      stroke(
        [18, nose.tip, 3],
        [mouth.halfWidth + 7, mouth.top - 4, 4],
        [mouth.halfWidth + 9, mouth.top - mouth.gape, 3],
      ),
      '#262430',
      0.5,
    ),
    mark(stroke([4, 12, 2], [7, 30, 1.5]), '#262430', 0.4),
    mark(stroke([0, 44, 2], [22, 42, 2], [44, 34, 1]), '#262430', 0.3),
  ];
  const [left, right] = eyes.map((eye) => [...even, ...eyeMarks(eye, skull.eyes.apart)]);
  return (texel) => {
    const [x, y] = localPosition(texel);
    const [half, height] = folded(skull, x, y);
    const front = frontShare(texel);
    // A face comes close enough for its pores and sores to show.
    const pits = fractal(texel.position, 170, 3, 0.7);
    const sores = smoothstep(0.6, 0.68, 0.75 * fractal(texel.position, 42, 3) + 0.25 * pits);
    const pitted = mix(shade(skin(texel), 0.72 + 0.56 * pits), GUM, 0.6 * sores);
    const lit = faceLit(pitted, skull, texel, [0.36, 0.36, 0.4], 1.1);
    const rim = fromMouth(skull, half, height) + 0.16 * (noise(x / 5, y / 5) - 0.5);
    // Black water still runs from the mouth.
    const dribble = smoothstep(mouth.top - mouth.gape / 2, mouth.top - mouth.gape, y) * bell(x, mouth.halfWidth * 1.1);
    const stained = mix(lit, BILE, front * smoothstep(0.2, 0.55, dribble * (0.25 + noise(x / 4.5, y / 70))) * 0.9);
    const lipped = mix(stained, LIP, 0.85 * front * smoothstep(1.6, 1.2, rim));
    const opened = mix(lipped, mix(GULLET, GUM, smoothstep(0.8, 1.05, rim)), front * smoothstep(1.14, 1.02, rim));
    return drawn(drawn(opened, x > 0 ? left : right, half, height, front), marks, x, y, front);
  };
}

/** Two cut-out strips that stand just inside the lips. */
function teeth(figure: FigureBuilder, { skull, teeth: { length, count, needles } }: DeadFace): void {
  const { top, gape, halfWidth } = skull.mouth;
  for (const jaw of ['head', 'jaw'] as const) {
    const growth = jaw === 'head' ? -1 : 1;
    const gumAt = (across: number): number =>
      top - gape / 2 - 0.22 * gape * across * across - (growth * gape * Math.sqrt(1 - across * across)) / 2;
    const rows = [-2, length].map((grown) =>
      spaced(-0.84, 0.84, 6).map((across): Vec3 => {
        const [x, , z] = onFace(skull, across * halfWidth, gumAt(across));
        return [x, gumAt(across) + growth * grown - (skull.slip * x) / 60, z - 4];
      }),
    );
    const grownOf = ({ up, patch }: Texel): number => (growth > 0 ? up / patch.height : 1 - up / patch.height);
    const toothOf = ({ across, patch }: Texel): number => (across / patch.width) * count;
    const opacity: Mask = (texel) => {
      const [luck, offCentre] = [hash(toothOf(texel), growth, count), 2 * Math.abs(fraction(toothOf(texel)) - 0.5)];
      const reach = lerp(0.6, 1.05, luck) * (needles ? 1.1 - offCentre : 1 - offCentre ** 5);
      return luck > 0.14 && grownOf(texel) < reach ? 1 : 0;
    };
    const enamel: Material = (texel) =>
      mix(
        GUM,
        shade(IVORY, 0.5 + 0.5 * Math.sin(Math.PI * fraction(toothOf(texel)))),
        smoothstep(0.1, 0.4, grownOf(texel)),
      );
    figure.skinned(jaw, () =>
      figure.inHead(() =>
        figure.patch(growth > 0 ? rows : rows.toReversed(), enamel, {
          density: 5,
          blend: 'cutOut',
          opacity,
          castsShadow: false,
        }),
      ),
    );
  }
}

export function deadHead(figure: FigureBuilder, face: DeadFace): void {
  head(figure, face.skull, deadFace(face));
  teeth(figure, face);
}
