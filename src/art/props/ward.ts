// The sanatorium's furniture.
import { sin } from '../../math/angle';
import { lerp } from '../../math/scalar';
import { add, raised, type Vec3 } from '../../math/vector';
import type { Builder, Profile } from '../Builder';
import { circle, spaced } from '../curves';
import { localPosition, type Mask, type Material } from '../material';
import { BRASS, cloth, ENAMEL, IRON, metal, paint, RUBBER, STEEL } from '../materials/basic';
import { bell, noise } from '../noise';
import type { Prop } from '../prop';
import { band, bloodied, decorated, glazed, PAPER, rectangle, shaded, type Shape } from './paintwork';
import {
  around,
  bays,
  corners,
  cushion,
  LOOSE,
  OPENWORK,
  path,
  profile,
  SHEET,
  SIDES,
  turned,
  withVariants,
} from './parts';
import { castor, spokedWheel } from './wheels';

const LINEN = cloth('#b4b09c');
const TUBING = { sides: 5, bend: 0.08 };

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

/** How high a body lying on its back lifts a sheet. The head is toward -X. */
function bodyHeight(x: number, z: number): number {
  const head = 0.24 * bell((x + 0.74) ** 2, 0.017) * bell(z * z, 0.016);
  const trunk = 0.2 * bell((x + 0.16) ** 2, 0.15) * bell(z * z, 0.05);
  const legs = 0.12 * bell((x - 0.4) ** 2, 0.16) * bell(Math.abs(z) - 0.09, 0.085);
  const feet = 0.23 * bell(x - 0.8, 0.07) * bell(Math.abs(z) - 0.1, 0.07);
  return Math.max(head, trunk, legs, feet);
}

/** A sheet that lies over `lift` and hangs down both long sides. */
function drape(builder: Builder, top: Vec3, [length, width]: [number, number], lift: Shape, material: Material): void {
  const [overhang, columns, rows] = [0.3, 26, 10];
  const lines = spaced(-length / 2, length / 2, columns);
  const hem = (side: number): Vec3[] =>
    lines.map((x) =>
      add(top, [x, -overhang * (0.7 + 0.5 * noise(x * 2, side)), side * (width / 2 + 0.03 + 0.025 * sin(x * 19))]),
    );
  const spread = spaced(width / 2, -width / 2, rows).map((z) => lines.map((x) => add(top, [x, lift(x, z), z])));
  builder.patch([hem(1), ...spread, hem(-1)], material, SHEET);
}

function hangingArm(builder: Builder, shoulder: Vec3): void {
  const skin = paint('#7f8270', 0);
  const wrist: Vec3 = [0.2, -0.42, 0.19];
  builder.at({ position: shoulder }, () => {
    const limb = path(
      [0, 0, 0],
      [0.13, -0.1, 0.16],
      [0.17, -0.24, 0.19],
      wrist,
      raised(wrist, -0.06),
      raised(wrist, -0.11),
    );
    builder.tube(limb, [0.05, 0.045, 0.042, 0.025, 0.042, 0.035], skin, LOOSE);
    for (const spread of [-0.035, -0.012, 0.012, 0.035]) {
      const finger = path([spread, -0.09, 0.01], [spread * 1.4, -0.16, 0.01], [spread * 1.5, -0.2, -0.02]);
      builder.tube(
        finger.map((joint) => add(wrist, joint)),
        [0.012, 0.01, 0.005],
        skin,
        { sides: 3, ...LOOSE },
      );
    }
  });
}

/** Its length runs along X. */
export const trolley = withVariants(['body', 'empty'], (builder, variant) => {
  const [halfLength, halfWidth, bedHeight, wheel] = [0.95, 0.28, 0.78, 0.065];
  builder.with(OPENWORK, () => {
    for (const x of [-halfLength, halfLength]) {
      const hoop = path([x, wheel * 3, -halfWidth], [x, 1, -halfWidth], [x, 1, halfWidth], [x, wheel * 3, halfWidth]);
      builder.tube(hoop, 0.018, ENAMEL, TUBING);
      builder.tube(path([x, 0.3, -halfWidth], [x, 0.3, halfWidth]), 0.013, ENAMEL, TUBING);
    }
    for (const z of [-halfWidth, halfWidth]) {
      builder.tube(path([-halfLength, 0.3, z], [halfLength, 0.3, z]), 0.013, ENAMEL, TUBING);
    }
    for (const foot of corners(halfLength, halfWidth))
      builder.at({ position: foot, facing: 70 }, () => castor(builder, [0, 0, 0], wheel));
    builder.block([0, bedHeight - 0.05, 0], [halfLength * 2, 0.04, halfWidth * 2], ENAMEL, { density: 0.6 });
  });
  if (variant === 'empty')
    return cushion(builder, [0, bedHeight - 0.02, 0], [1.85, 0.1, 0.56], cloth('#56625a'), { plumpness: 0.15 });
  const wound: Mask = (texel) => {
    const [x, , z] = localPosition(texel);
    return bell(x + 0.28, 0.19) * bell(z - 0.12, 0.3);
  };
  const shroud = shaded(bloodied(LINEN, wound), ({ normal }) => 0.75 + 0.3 * normal[1] ** 2);
  drape(builder, [0, bedHeight, 0], [1.86, halfWidth * 2 + 0.04], bodyHeight, shroud);
  hangingArm(builder, [-0.36, bedHeight + 0.06, halfWidth - 0.06]);
});

/** An iron bed. Its length runs along X, with the head toward -X. */
export const bed: Prop = (builder, { colour = '#5c6660' }) => {
  const [halfLength, halfWidth, springHeight, mattress] = [0.98, 0.44, 0.42, 0.15];
  builder.with(OPENWORK, () => {
    for (const side of SIDES) {
      const [x, top] = [side * halfLength, side < 0 ? 1.15 : 0.88];
      builder.tube(
        path([x, 0, -halfWidth], [x, top, -halfWidth], [x, top, halfWidth], [x, 0, halfWidth]),
        0.02,
        ENAMEL,
        { bend: 0.14 },
      );
      builder.beam([x, springHeight, -halfWidth], [x, springHeight, halfWidth], 0.03, 0.04, ENAMEL);
      builder.beam(
        [-halfLength, springHeight, side * halfWidth],
        [halfLength, springHeight, side * halfWidth],
        0.03,
        0.05,
        ENAMEL,
      );
      for (const z of bays(halfWidth * 1.7, 0.14))
        builder.tube(path([x, springHeight, z], [x, top, z]), 0.009, ENAMEL, { sides: 4 });
    }
  });
  const ticking = bloodied(LINEN, () => 0.25);
  cushion(builder, [0, springHeight, 0], [halfLength * 2, mattress, halfWidth * 2], ticking, { plumpness: 0.15 });
  cushion(builder, [-0.72, springHeight + mattress - 0.02, 0], [0.4, 0.14, 0.64], LINEN, { plumpness: 0.55 });
  const rumples: Shape = (x, z) => 0.06 * noise(x * 7 + z * 5, z * 4);
  drape(builder, [0.3, springHeight + mattress, 0], [1.25, halfWidth * 2 + 0.04], rumples, cloth(colour));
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
      Math.sign(x) * Math.abs(x) ** 0.5 * (halfLength - inset),
      y,
      Math.sign(z) * Math.abs(z) ** 0.7 * Math.max(0, halfWidth - inset),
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
  turned(
    builder,
    [valve - 0.01, bottom + 0.05, middle],
    profile([0.012, 0], [0.012, 0.07], [0.045, 0.075], [0.045, 0.1], [0, 0.1]),
    BRASS,
    { sides: 6 },
  );
  for (const x of [sections[0], -sections[0]]) builder.block([x, 0, middle], [0.045, bottom, 0.13], iron);
};
