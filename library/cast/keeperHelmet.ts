// The Keeper's copper helmet and corselet, and what can be seen through the glass.
import { profile } from '../../src/kit/Builder';
import { hex, mix, shade } from '../../src/kit/colour';
import { creased, range } from '../../src/kit/curves';
import { drawn, mark, smudge, stroke } from '../../src/kit/figures/brush';
import type { FigureBuilder } from '../../src/kit/figures/FigureBuilder';
import { loft, onRing, ringAt, rings } from '../../src/kit/figures/loft';
import { modelled } from '../../src/kit/figures/modelling';
import { localPosition, type Material } from '../../src/kit/material';
import { bell, fractal, fraction, streaks } from '../../src/kit/noise';
import { oval } from '../../src/kit/shapes';
import { radians } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, type Vec3 } from '../../src/math/vector';
import { seaChanged } from './seaChange';

const [VERDIGRIS, DEEP_WATER] = ['#46685a', '#06100c'].map(hex);

/** Dented, and green wherever the water has stood. */
export function corroded(code: string, green = 0.5): Material {
  const bright = hex(code);
  const metal: Material = ({ position, occlusion }) => {
    const decay = 0.55 * fractal(position, 13, 4, 0.7) + 0.45 * streaks(position, 30) + 0.3 * occlusion;
    return mix(
      shade(bright, 0.35 + 1.1 * fractal(position, 16, 4, 0.7)),
      shade(VERDIGRIS, 0.6 + 0.6 * fractal(position, 70, 2)),
      green * 1.7 * smoothstep(0.46, 0.66, decay),
    );
  };
  return modelled(seaChanged(metal, 0.4), (point) => 0.006 * (fractal(point, 14, 2) - 0.5), 0.9);
}

const [COPPER, BRASS] = [corroded('#664430', 0.55), corroded('#7c6c44', 0.4)];

/** In millimetres. It has sunk, askew, against the glass, and only one side of it catches the light. */
const DROWNED_FACE = [
  mark(oval(0, 0, 70, 105, 0.3), '#44584a', 0.9),
  mark(smudge(30, 46, 30, 9), '#9cb098', 0.8),
  mark(smudge(46, -12, 17, 8), '#a8bca0', 0.85),
  mark(smudge(0, 6, 6, 22), '#8ca088', 0.7),
  mark(smudge(50, -46, 15, 24), '#060c08', 0.95),
  mark(stroke([14, 18, 18], [32, 20, 34], [48, 27, 18]), '#020403'),
  mark(stroke([2, -8, 5], [8, -26, 11]), '#020403'),
  mark(oval(0, -84, 30, 40, 0.15), '#020403'),
  mark(
    (x, y) => oval(0, -48, 29, 10)(x, y + 0.012 * x * x) * smoothstep(0.42, 0.25, Math.abs(fraction(x / 8.5) - 0.5)),
    '#b0b894',
    0.9,
  ),
];
const ONE_EYE = [mark(oval(31, 19, 8, 5, 0.4), '#dce8c4')];
const CRACKS = [
  mark(stroke([-90, 30, 2], [-46, 44, 2], [-30, 86, 1.5]), '#9cb4a8', 0.6),
  mark(stroke([-46, 44, 2], [-22, 2, 1.5], [-34, -50, 1]), '#9cb4a8', 0.5),
];

const murk: Material = (texel) =>
  mix(DEEP_WATER, VERDIGRIS, 0.35 * fractal(texel.position, 25, 3) + 0.4 * bell(texel.normal[1] - 0.3, 0.1));

const facePlate: Material = (texel) => {
  const [x, , z] = localPosition(texel);
  const [across, up] = [(x * 0.97 + z * 0.24) * 1000, (x * 0.24 - z * 0.97) * 1000];
  const seen = drawn(murk(texel), DROWNED_FACE, Math.abs(across), up, 0.6 + 0.6 * fractal(texel.position, 40, 2));
  const lit = shade(
    drawn(seen, ONE_EYE, across, up),
    smoothstep(110, 60, flatLength(across, up)) * smoothstep(-85, 25, across),
  );
  return drawn(lit, CRACKS, x * 1000, -z * 1000);
};

const DOME_RADIUS = 0.215;

function port(
  figure: FigureBuilder,
  facing: number,
  rise: number,
  radius: number,
  glass: Material,
  bars: number,
): void {
  figure.at({ facing, pitch: 90 - rise }, () => {
    const seat = Math.sqrt(DOME_RADIUS ** 2 - (radius + 0.03) ** 2) - 0.01;
    const lip = DOME_RADIUS + 0.028;
    const frame = profile([radius + 0.034, seat], [radius + 0.026, lip], [radius, lip], [radius, lip - 0.02]);
    figure.lathe([0, 0, 0], creased(frame), BRASS, { sides: 12 });
    figure.lathe([0, lip - 0.02, 0], profile([radius, 0], [0, 0.004]), glass, {
      sides: 12,
      density: bars > 0 ? 1 : 3,
      castsShadow: false,
    });
    for (const bar of range(bars)) {
      const x = radius * ((2 * (bar + 1)) / (bars + 1) - 1);
      figure.tube(
        [
          [x, lip, -radius],
          [x, lip + 0.018, 0],
          [x, lip, radius],
        ],
        0.006,
        BRASS,
        { sides: 3 },
      );
    }
  });
}

const CORSELET = rings(
  [1.6, 0.3, 0.215, 0.235],
  [1.66, 0.305, 0.215, 0.235],
  [1.76, 0.25, 0.18, 0.205],
  [1.82, 0.16, 0.16, 0.16],
);

/** The corselet hangs low before and behind, and is cut away over the arms. */
const scalloped = ([x, y, z]: Vec3): Vec3 => [x, y + 0.17 * (x / 0.3) ** 2 * smoothstep(1.84, 1.6, y), z];

export function helmet(figure: FigureBuilder, middle: Vec3): void {
  figure.skinned('chest', () => {
    loft(figure, CORSELET, COPPER, { sides: 16, warp: scalloped });
    for (const bolt of range(12)) {
      const place = scalloped(onRing(ringAt(CORSELET, 1.64), 15 + 30 * bolt));
      figure.at({ position: place, facing: 15 + 30 * bolt, pitch: 70 }, () =>
        figure.lathe([0, 0, 0], profile([0.02, -0.01], [0.018, 0.022], [0, 0.026]), BRASS, { sides: 5 }),
      );
    }
  });
  figure.skinned('neck', () =>
    figure.at({ position: middle }, () => {
      const dome = [-50, -28, -4, 20, 44, 68, 90].map((degrees): [number, number] => [
        degrees === 90 ? 0 : DOME_RADIUS * Math.cos(radians(degrees)),
        DOME_RADIUS * Math.sin(radians(degrees)),
      ]);
      figure.lathe([0, 0, 0], dome, COPPER, { sides: 16, density: 1.3 });
      figure.lathe([0, 0, 0], creased(profile([0.18, -0.22], [0.182, -0.16], [0.13, -0.15])), BRASS, { sides: 14 });
      port(figure, 0, -6, 0.092, facePlate, 0);
      port(figure, 72, 0, 0.058, murk, 2);
      port(figure, -72, 0, 0.058, murk, 2);
      port(figure, 0, 50, 0.045, murk, 2);
      figure.tube(
        [
          [0.03, 0, -0.19],
          [0.04, 0, -0.29],
          [0.06, -0.1, -0.3],
        ],
        0.03,
        BRASS,
        { bend: 0.05 },
      );
    }),
  );
}
