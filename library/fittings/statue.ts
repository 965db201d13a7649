// A hooded saint who holds out a lantern, standing in a basin. It is 3.7 m tall and 2.5 m across.
import { profile, type Builder } from '../../src/kit/Builder';
import { hex, mix, shade } from '../../src/kit/colour';
import { circle, creased, range, spaced } from '../../src/kit/curves';
import type { Material } from '../../src/kit/material';
import { IRON, paint, plain } from '../../src/kit/materials/basic';
import { plaster } from '../../src/kit/materials/masonry';
import { dirty } from '../../src/kit/materials/wear';
import { bell, fractal, noise, streaks } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { carved } from '../../src/kit/signs';
import { cos, sin } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { add, type Vec3 } from '../../src/math/vector';

const PEDESTAL_HEIGHT = 1.25;
const FIGURE_SCALE = 1.3;
const MARBLE = hex('#a3a598');
const ALGAE = hex('#333d2a');
const BLACK_WATER = hex('#16211f');
const SCUM = hex('#4a5636');
const GRANITE = plaster('#85857a');
const SHADOW = plain('#0a0b0a');

const weptMarble: Material = (texel) => {
  const runs = smoothstep(0.48, 0.75, streaks(texel.position, 11) + texel.occlusion * 0.25);
  return dirty(mix(shade(MARBLE, 0.92 + 0.2 * texel.normal[1]), ALGAE, runs * 0.8), texel, 0.5);
};

const stagnantWater: Material = ({ position, occlusion }) =>
  mix(BLACK_WATER, SCUM, smoothstep(0.52, 0.6, fractal(position, 3, 5, 0.8) + occlusion * 0.2));

/** The robe's rings from the hem up: height, half-width, half-depth, how far forward, and the depth of its folds. */
const ROBE = [
  [0, 0.34, 0.3, 0, 0.2],
  [0.08, 0.29, 0.25, 0, 0.2],
  [0.45, 0.24, 0.2, 0.02, 0.17],
  [0.8, 0.22, 0.17, 0.01, 0.13],
  [1.02, 0.17, 0.135, 0, 0.08],
  [1.06, 0.185, 0.15, 0, 0.1],
  [1.26, 0.205, 0.155, 0.01, 0.07],
  [1.41, 0.22, 0.12, 0.02, 0.03],
  [1.49, 0.12, 0.09, 0.04, 0],
  [1.55, 0.05, 0.05, 0.06, 0],
];

/** The hood and the mantle that falls from it: as the robe, and then how much of the turn is left open in front. */
const MANTLE = [
  [0.35, 0.33, 0.29, -0.03, 0.14, 0.24],
  [0.9, 0.3, 0.23, -0.02, 0.1, 0.23],
  [1.25, 0.28, 0.2, 0, 0.06, 0.17],
  [1.43, 0.245, 0.16, 0.02, 0.03, 0.06],
  [1.53, 0.135, 0.135, 0.06, 0.03, 0.03],
  [1.62, 0.13, 0.16, 0.09, 0.02, 0.1],
  [1.72, 0.115, 0.17, 0.12, 0.01, 0.09],
  [1.79, 0.075, 0.15, 0.13, 0, 0.01],
  [1.83, 0, 0, 0.1, 0, 0],
];

const drapedRings = (rings: number[][]): Vec3[][] =>
  rings.map(([y, halfWidth, halfDepth, forward, folds, gap = 0]) =>
    spaced(gap, 1 - gap, 44).map((share) => {
      const angle = share * 2 * Math.PI;
      const swell = 1 + folds * (Math.abs(sin(angle * 5.5 + y * 1.3 + sin(angle * 3))) - 0.6) * 1.6;
      return [halfWidth * swell * sin(angle), y, forward + halfDepth * swell * cos(angle)];
    }),
  );

function figure(builder: Builder): void {
  builder.patch(drapedRings(ROBE), weptMarble);
  builder.patch(drapedRings(MANTLE), weptMarble, { twoSided: true });
  builder.lathe([0, 1.52, 0.1], profile([0, 0], [0.085, 0.06], [0.095, 0.18], [0, 0.26]), SHADOW);

  const raisedWrist: Vec3 = [-0.3, 1.5, 0.52];
  const arms: Vec3[][] = [
    [[-0.17, 1.38, 0.02], [-0.29, 1.27, 0.24], raisedWrist],
    [
      [0.18, 1.38, 0.02],
      [0.25, 1.08, 0.1],
      [0.07, 1.2, 0.2],
    ],
  ];
  for (const [shoulder, elbow, wrist] of arms) {
    builder.tube([shoulder, elbow, wrist], [0.07, 0.075, 0.06], weptMarble, { sides: 8 });
    const along = (share: number): Vec3 => mix(elbow, wrist, share);
    builder.tube([0.9, 1.1, 1.25, 1.42].map(along), [0.028, 0.026, 0.042, 0], weptMarble);
    const sleeve = (across: number, up: number): Vec3 =>
      add(along(across), [0.03 * sin(across * 12), (up - 1) * (0.2 + 0.35 * across), 0]);
    builder.surface([6, 2], sleeve, weptMarble, { twoSided: true });
  }
  builder.at({ position: add(raisedWrist, [0, -0.3, 0.09]) }, () => lantern(builder));
}

function lantern(builder: Builder): void {
  const [radius, height] = [0.075, 0.17];
  builder.with({ castsShadow: false }, () => {
    builder.lathe([0, 0, 0], profile([radius * 0.8, 0], [radius, height]), plain('#ff4424'), {
      sides: 6,
      emission: 1.1,
    });
    builder.lathe([0, height, 0], profile([radius * 1.3, 0], [0.02, 0.07], [0.006, 0.08], [0.006, 0.2]), IRON, {
      sides: 6,
    });
    builder.lathe([0, 0, 0], profile([0, -0.04], [radius, 0]), IRON, { sides: 6 });
    for (const [x, , z] of circle([0, 0, 0], radius, 'y', 6).slice(1))
      builder.tube(
        [
          [x * 0.85, 0, z * 0.85],
          [x, height, z],
        ],
        0.007,
        IRON,
        { sides: 3 },
      );
  });
}

function basin(builder: Builder): void {
  const rim = profile(
    [1.25, 0],
    [1.25, 0.1],
    [1.17, 0.14],
    [1.17, 0.42],
    [1.26, 0.47],
    [1.26, 0.55],
    [1.04, 0.55],
    [1.04, 0.4],
  );
  builder.patch(
    creased(rim).map(([radius, y]) => creased(circle([0, y, 0], radius, 'y', 8))),
    GRANITE,
  );
  builder.lathe([0, 0.42, 0], profile([1.05, 0], [0, 0]), stagnantWater);
}

/** Weed that the flood left hanging from a ledge. */
function weed(builder: Builder, radius: number, y: number, drop: number): void {
  const rows = [y - drop, y].map((height) => circle([0, height, 0], radius, 'y', 8));
  builder.patch(rows, paint('#2f3a22', 0), {
    solid: false,
    castsShadow: false,
    blend: 'cutOut',
    opacity: ({ across, up }) =>
      1 - up / drop < noise(across * 24, 0) * bell(noise(across * 1.7, y * 9) - 0.8, 0.25) ? 1 : 0,
  });
}

export const statue: Prop = (builder, { text = 'THE SEA\nSHALL KEEP\nTHEM' }) => {
  builder.at({ facing: 22.5 }, () => {
    basin(builder);
    weed(builder, 1.275, 0.55, 0.5);
  });
  range(2).forEach((tier) => builder.block([0, 0.4 + tier * 0.08, 0], [1 - tier * 0.1, 0.08, 1 - tier * 0.1], GRANITE));
  builder.block([0, 0.56, 0], [0.78, PEDESTAL_HEIGHT - 0.66, 0.78], GRANITE, {
    faces: { front: carved(GRANITE, text, 0.05), top: null, bottom: null },
    density: 3,
  });
  builder.block([0, PEDESTAL_HEIGHT - 0.1, 0], [0.96, 0.1, 0.96], GRANITE);
  builder.at({ position: [0, PEDESTAL_HEIGHT, 0], scale: FIGURE_SCALE }, () =>
    builder.with({ density: 1.3 }, () => figure(builder)),
  );
};
