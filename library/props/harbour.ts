// Fishermen's gear.
import { profile, type Builder, type FinishOptions } from '../../src/kit/Builder';
import { circle, range, spaced } from '../../src/kit/curves';
import { LOOSE, OPENWORK } from '../../src/kit/finishes';
import type { Placement } from '../../src/kit/frame';
import { path, SIDES } from '../../src/kit/layout';
import type { Mask } from '../../src/kit/material';
import { cloth, LIGHT_WOOD, metal, paint } from '../../src/kit/materials/basic';
import { boarded } from '../../src/kit/materials/layers';
import { PAPER, ROPE } from '../../src/kit/materials/stock';
import { fraction, noise } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { ball, slab, symmetrical } from '../../src/kit/solids';
import { cos, sin } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { add, type Vec3 } from '../../src/math/vector';

const TARRED_TWINE = cloth('#3f4a3c');

/** Netting with a diamond mesh. The twine is drawn thick, so that it survives the texture's smaller mipmaps. */
function netting(mesh: number): FinishOptions {
  const offTwine = (metres: number): number => Math.abs(fraction(metres / mesh) - 0.5);
  const opacity: Mask = ({ across, up }) =>
    smoothstep(0.26, 0.42, Math.max(offTwine(across + up), offTwine(across - up)));
  return { blend: 'cutOut', opacity, twoSided: true, castsShadow: false, density: 1.5 };
}

function lobsterPot(builder: Builder): void {
  const [length, radius, shoulder] = [0.74, 0.23, 0.17];
  const arch = (x: number): Vec3[] => [
    [x, 0.03, radius],
    ...spaced(0, Math.PI, 5).map((angle): Vec3 => [x, shoulder + radius * sin(angle), radius * cos(angle)]),
    [x, 0.03, -radius],
  ];
  const [near, far] = [arch(-length / 2), arch(length / 2)];
  const twine = builder.pick([TARRED_TWINE, cloth('#3c5660'), cloth('#7c4c2c')]);
  builder.block([0, 0, 0], [length + 0.04, 0.035, radius * 2 + 0.04], boarded(LIGHT_WOOD, 0.1, 'up'), { density: 0.7 });
  for (const hoop of [near, arch(0), far]) builder.tube(hoop, 0.022, ROPE, { sides: 4 });
  for (const index of [1, 3, 4, 6]) builder.tube([near[index], far[index]], 0.012, LIGHT_WOOD, { sides: 3 });
  builder.patch(
    near.map((point, index) => [point, far[index]]),
    twine,
    netting(0.1),
  );
  for (const hoop of [near, far]) {
    builder.patch(
      range(4).map((index) => [hoop[index], hoop[hoop.length - 1 - index]]),
      twine,
      netting(0.1),
    );
    builder.tube(circle([hoop[0][0], 0.2, 0], 0.08, 'x', 8), 0.014, PAPER, { sides: 3 });
  }
}

function float(builder: Builder, middle: Vec3, radius: number): void {
  builder.lathe(middle, ball(radius), paint('#b0562c', 0.3), { sides: radius > 0.1 ? 10 : 5, ...LOOSE });
}

function ropeCoil(builder: Builder, middle: Vec3, radius: number, turns: number): void {
  const coil = range(turns * 8 + 1).map((step): Vec3 => {
    const [angle, reach] = [(step * Math.PI) / 4, radius * builder.random(0.92, 1.08)];
    return add(middle, [reach * sin(angle), 0.02 + step * 0.0045, reach * cos(angle)]);
  });
  builder.tube(coil, 0.021, ROPE, { sides: 4, ...LOOSE });
}

export const lobsterPots: Prop = (builder) => {
  const stack: Placement[] = [
    { position: [-0.41, 0, 0], facing: 3 },
    { position: [0.42, 0, 0.04], facing: -8 },
    { position: [-0.05, 0.42, 0], facing: 12 },
  ];
  builder.with(OPENWORK, () => {
    for (const placement of stack) builder.at(placement, () => lobsterPot(builder));
  });
  ropeCoil(builder, [-0.3, 0, 0.52], 0.2, 3);
  float(builder, [0.2, 0.15, 0.48], 0.15);
};

/** Hung to dry against a wall. The origin is the middle of the head rope. */
export const nets: Prop = (builder, { length = 2.4, height = 1.7, colour = '#6a6448' }) => {
  const swags = Math.max(1, Math.round(length / 1.2));
  const pointAt = (across: number, up: number): Vec3 => {
    const sag = 0.28 * Math.abs(sin(across * swags * Math.PI));
    const drop = (1 - up) * (height - 0.28) * (0.7 + 0.3 * noise(across * 4, 3));
    return [(across - 0.5) * length * (0.8 + 0.2 * up), -sag - drop, 0.09 + 0.06 * (1 - up) * sin(across * swags * 11)];
  };
  const edge = (up: number): Vec3[] => spaced(0, 1, swags * 6).map((across) => pointAt(across, up));
  builder.with(LOOSE, () => {
    builder.surface([swags * 6, 3], pointAt, cloth(colour), netting(0.15));
    for (const up of [0, 1]) builder.tube(edge(up), 0.015, ROPE, { sides: 3 });
    for (const point of edge(1).filter((_, index) => index % 2 === 1)) float(builder, point, 0.06);
  });
};

/** A mooring bollard. */
export const bollard: Prop = (builder) => {
  const casting = profile(
    [0.25, 0],
    [0.25, 0.05],
    [0.17, 0.08],
    [0.14, 0.42],
    [0.16, 0.5],
    [0.24, 0.55],
    [0.24, 0.61],
    [0.14, 0.67],
    [0, 0.68],
  );
  builder.lathe([0, 0, 0], casting, metal('#2c3030', 0.4), { sides: 10 });
  ropeCoil(builder, [0, 0.14, 0], 0.18, 3);
  builder.tube(path([0, 0.16, 0.18], [0.35, 0.025, 0.25], [0.6, 0.025, 0.05], [0.9, 0.025, 0.3]), 0.021, ROPE, {
    sides: 4,
    bend: 0.14,
    ...LOOSE,
  });
};

/** It stands on its crown. */
export const anchor: Prop = (builder) => {
  const iron = metal('#3c3c38', 0.65);
  const [height, span] = [1.45, 0.55];
  const arms = spaced(-1.35, 1.35, 8).map((angle): Vec3 => [span * sin(angle), 0.06 + span * (1 - cos(angle)), 0]);
  builder.with(OPENWORK, () => {
    builder.tube(path([0, 0, 0], [0, 0.1, 0], [0, height, 0]), [0, 0.065, 0.04], iron);
    builder.tube(
      arms,
      arms.map(([x]) => 0.065 - 0.05 * Math.abs(x)),
      iron,
    );
    builder.tube(
      [-0.42, -0.38, -0.32, 0.32, 0.38, 0.42].map((x): Vec3 => [x, height - 0.17, 0]),
      [0, 0.055, 0.03, 0.03, 0.055, 0],
      iron,
    );
    builder.tube(circle([0, height + 0.09, 0], 0.11, 'z', 10), 0.022, iron, { sides: 4 });
    for (const side of SIDES) {
      builder.at({ position: [side * arms[8][0], arms[8][1] - 0.06, 0], roll: side * -12 }, () => {
        slab(builder, [0, 0, 0], symmetrical(profile([0.13, 0], [0, 0.3])), 0.04, iron);
      });
    }
  });
};
