// The sanatorium's equipment.
import { profile, type Profile } from '../../src/kit/Builder';
import { circle, squared } from '../../src/kit/curves';
import { LOOSE, OPENWORK, TUBING } from '../../src/kit/finishes';
import { around, bays, corners, path, SIDES } from '../../src/kit/layout';
import { BRASS, cloth, IRON, metal, paint, RUBBER, STEEL } from '../../src/kit/materials/basic';
import { decorated } from '../../src/kit/materials/layers';
import { glazed, PAPER } from '../../src/kit/materials/stock';
import type { Prop } from '../../src/kit/prop';
import { band, rectangle } from '../../src/kit/shapes';
import { cushion, sharpLathe } from '../../src/kit/solids';
import { sin } from '../../src/math/angle';
import { lerp } from '../../src/math/scalar';
import type { Vec3 } from '../../src/math/vector';
import { castor, spokedWheel } from './wheels';

export const wheelchair: Prop = (builder, { colour = '#5a3a2a' }) => {
  const leather = cloth(colour);
  const [half, seatHeight, armHeight, handleHeight, wheelRadius] = [0.23, 0.5, 0.71, 0.95, 0.31];
  const [back, front] = [-0.22, 0.24];
  builder.with(OPENWORK, () => {
    for (const side of SIDES) {
      const frame = (...points: Profile): void =>
        builder.tube(
          points.map(([z, y]): Vec3 => [side * half, y, z]),
          0.014,
          STEEL,
          TUBING,
        );
      frame([back, 0.2], [back - 0.03, handleHeight], [back - 0.15, handleHeight]);
      frame([back, seatHeight], [front + 0.04, seatHeight], [front + 0.17, 0.12]);
      frame([back, armHeight], [front - 0.04, armHeight], [front - 0.04, 0.2]);
      frame([back, 0.24], [front - 0.04, 0.24]);
      const grip = [0.11, 0.22, 0.225].map((reach): Vec3 => [side * half, handleHeight, back - reach]);
      builder.tube(grip, [0.02, 0.02, 0], RUBBER);
      builder.block([side * half, armHeight + 0.01, -0.02], [0.055, 0.03, 0.32], leather);
      builder.block([side * (half - 0.09), 0.11, front + 0.21], [0.18, 0.015, 0.15], IRON);
      spokedWheel(builder, [side * (half + 0.06), wheelRadius, back + 0.04], wheelRadius, 12);
      builder.tube(circle([side * (half + 0.1), wheelRadius, back + 0.04], 0.25, 'x'), 0.008, STEEL, { sides: 3 });
      castor(builder, [side * half, 0, front - 0.04], 0.075);
      builder.tube(path([side * half, 0.24, 0], [-side * half, seatHeight - 0.04, 0]), 0.011, STEEL, { sides: 4 });
    }
    const sling = (across: number): [x: number, sag: number] => [(across * 2 - 1) * half, 0.04 * sin(across * Math.PI)];
    const seatAt = (across: number, up: number): Vec3 => {
      const [x, sag] = sling(across);
      return [x, seatHeight + 0.015 - sag, lerp(front, back, up)];
    };
    const backAt = (across: number, up: number): Vec3 => {
      const [x, sag] = sling(across);
      return [x, lerp(seatHeight + 0.07, handleHeight - 0.05, up), back - 0.02 * up - sag];
    };
    for (const pointAt of [seatAt, backAt]) builder.surface([4, 1], pointAt, leather, { twoSided: true });
  });
};

export const dripStand: Prop = (builder) => {
  const [height, hook] = [1.85, 0.17];
  const bag = decorated(
    glazed('#a3aa9c'),
    [band(0, height - 0.22), glazed('#5a1812')],
    [rectangle(hook, height - 0.2, 0.07, 0.06), PAPER],
  );
  builder.with(OPENWORK, () => {
    builder.tube(path([0, 0.12, 0], [0, 1, 0], [0, 1.01, 0], [0, height, 0]), [0.018, 0.018, 0.011, 0.011], STEEL, {
      sides: 5,
    });
    around(builder, 4, () => {
      builder.tube(path([0, 0.15, 0], [0, 0.12, 0.25], [0, 0.08, 0.26]), 0.014, STEEL, { sides: 4 });
      castor(builder, [0, 0, 0.26], 0.03);
    });
  });
  builder.with(LOOSE, () => {
    for (const side of SIDES) {
      const arm = path(
        [0, height - 0.02, 0],
        [side * (hook - 0.04), height, 0],
        [side * hook, height - 0.07, 0],
        [side * (hook + 0.04), height, 0],
      );
      builder.tube(arm, 0.008, STEEL, { sides: 4, bend: 0.03 });
    }
    cushion(builder, [hook, height - 0.35, 0], [0.16, 0.29, 0.07], bag, { density: 1.5 });
    const line = path([hook, height - 0.34, 0], [hook, 0.75, 0.03], [hook + 0.14, 0.6, 0.1], [hook + 0.2, 0.95, 0.12]);
    builder.tube(line, 0.006, paint('#6a2a1e', 0), { sides: 3, bend: 0.15 });
  });
};

/** A roll-top bath of foul water. Its length runs along X. */
export const bath: Prop = (builder) => {
  const [halfLength, halfWidth, rimHeight, waterHeight] = [0.85, 0.38, 0.64, 0.44];
  const ring = (inset: number, y: number): Vec3[] =>
    circle([0, y, 0], 1, 'y', 16).map(([x, , z]): Vec3 => [
      squared(x, 0.5) * (halfLength - inset),
      y,
      squared(z, 0.7) * Math.max(0, halfWidth - inset),
    ]);
  const shell = profile(
    [halfWidth, 0.13],
    [0.15, 0.14],
    [0.07, 0.3],
    [0.04, rimHeight - 0.06],
    [0, rimHeight - 0.03],
    [0.035, rimHeight],
    [0.075, rimHeight - 0.04],
    [0.1, waterHeight],
  );
  builder.patch(
    shell.map(([inset, y]) => ring(inset, y)),
    metal('#b9b8a6', 0.22),
  );
  builder.patch([ring(0.1, waterHeight), ring(halfWidth, waterHeight)], paint('#27302a', 0), { density: 0.5 });
  for (const [x, , z] of corners(halfLength - 0.27, halfWidth - 0.17)) {
    builder.tube(
      path([x * 1.12, 0, z * 1.35], [x * 1.05, 0.08, z * 1.15], [x, 0.22, z * 1.1]),
      [0.045, 0.025, 0.06],
      IRON,
    );
  }
  for (const z of [-0.09, 0.09]) {
    const [x, top] = [0.05 - halfLength, rimHeight + 0.13];
    builder.tube(
      path([x, rimHeight - 0.02, z], [x, top, z], [x + 0.14, top, z], [x + 0.14, top - 0.07, z]),
      0.018,
      BRASS,
      { ...TUBING, ...LOOSE },
    );
    builder.tube(path([x + 0.02, top - 0.02, z], [x + 0.02, top + 0.05, z]), 0.01, BRASS, { sides: 4, ...LOOSE });
    builder.block([x + 0.02, top + 0.05, z], [0.02, 0.02, 0.09], BRASS, LOOSE);
  }
};

/** It stands on the floor with its back to a wall at z = 0. */
export const radiator: Prop = (builder, { length = 0.9, colour = '#8c907e' }) => {
  const iron = metal(colour, 0.4);
  const [bottom, top, back, front] = [0.12, 0.8, 0.06, 0.17];
  const middle = (back + front) / 2;
  const sections = bays(length, 0.08);
  for (const x of sections) {
    const loop = path(
      [x, bottom, middle],
      [x, bottom + 0.05, front],
      [x, top - 0.06, front],
      [x, top, middle],
      [x, top - 0.06, back],
      [x, bottom + 0.05, back],
      [x, bottom, middle],
    );
    builder.tube(loop, 0.027, iron, { sides: 5 });
  }
  const valve = length / 2 + 0.08;
  builder.tube(path([-length / 2, top - 0.05, middle], [length / 2, top - 0.05, middle]), 0.025, iron);
  builder.tube(
    path([-length / 2, bottom + 0.05, middle], [valve, bottom + 0.05, middle], [valve, 0, middle]),
    0.022,
    iron,
    { bend: 0.04 },
  );
  sharpLathe(
    builder,
    [valve - 0.01, bottom + 0.05, middle],
    profile([0.012, 0], [0.012, 0.07], [0.045, 0.075], [0.045, 0.1], [0, 0.1]),
    BRASS,
    { sides: 6 },
  );
  for (const x of [sections[0], -sections[0]]) builder.block([x, 0, middle], [0.045, bottom, 0.13], iron);
};
