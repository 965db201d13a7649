import { profile } from '../../src/kit/Builder';
import { buildBalustrades } from '../../src/kit/building/balustrade';
import { shade } from '../../src/kit/colour';
import { circle, spaced } from '../../src/kit/curves';
import type { Material } from '../../src/kit/material';
import { IRON, metal } from '../../src/kit/materials/basic';
import { plaster } from '../../src/kit/materials/masonry';
import { risingDamp } from '../../src/kit/materials/wear';
import type { Prop } from '../../src/kit/prop';
import { cos, sin } from '../../src/math/angle';
import type { Vec3 } from '../../src/math/vector';

const FLUTE_PITCH = 0.085;

const fluted =
  (material: Material): Material =>
  (texel) =>
    risingDamp(
      shade(material(texel), 0.9 + 0.15 * sin((texel.across * 2 * Math.PI) / FLUTE_PITCH)),
      texel,
      texel.up,
      0.7,
    );

export const column: Prop = (builder, { height = 2.8, colour, variant }) => {
  if (variant === 'iron') {
    const iron = metal(colour ?? '#3c4a44', 0.35);
    const shaft = profile(
      [0.13, 0],
      [0.13, 0.12],
      [0.085, 0.18],
      [0.085, 0.75],
      [0.105, 0.78],
      [0.06, 0.84],
      [0.052, height - 0.36],
      [0.08, height - 0.33],
      [0.055, height - 0.29],
      [0.14, height - 0.04],
    );
    builder.lathe([0, 0, 0], shaft, iron);
    builder.block([0, height - 0.04, 0], [0.32, 0.04, 0.32], iron);
    return;
  }
  const stone = plaster(colour);
  const [plinth, abacus, side] = [0.3, 0.11, 0.46];
  const neck = height - abacus - 0.2;
  builder.block([0, 0, 0], [side, plinth, side], stone, { faces: { bottom: null } });
  const shaft = profile(
    [0.21, plinth],
    [0.21, plinth + 0.06],
    [0.165, plinth + 0.12],
    [0.165, height / 2],
    [0.145, neck],
    [0.175, neck + 0.03],
    [0.15, neck + 0.07],
    [0.22, height - abacus],
  );
  builder.lathe([0, 0, 0], shaft, fluted(stone), { sides: 12 });
  builder.block([0, height - abacus, 0], [side, abacus, side], stone);
};
column.variants = ['iron'];

/** A flat column against a wall. */
export const pilaster: Prop = (builder, { height = 3, length: width = 0.42, depth = 0.14, colour }) => {
  const stone = plaster(colour);
  const course = (bottom: number, top: number, proud: number, material: Material): void =>
    builder.box([-width / 2 - proud, bottom, 0], [width / 2 + proud, top, depth + proud], material, {
      faces: { back: null },
    });
  course(0, height, 0, fluted(stone));
  course(0, 0.34, 0.04, stone);
  course(height - 0.3, height - 0.25, 0.025, stone);
  course(height - 0.12, height + 0.001, 0.06, stone);
};

export const balustrade: Prop = (builder, { length = 2, variant }) =>
  buildBalustrades(builder, [{ from: [-length / 2, 0, 0], to: [length / 2, 0, 0], isIron: variant === 'iron' }]);
balustrade.variants = ['iron'];

const PIPES = [
  { radius: 0.06, inset: 0 },
  { radius: 0.035, inset: 0.17 },
  { radius: 0.025, inset: 0.28 },
];
const FLANGE_PITCH = 1.5;

/** Three pipes that climb a wall from the origin, and then run along it to the right, or to the `left`. */
export const pipes: Prop = (builder, { height = 2.5, length = 3, colour = '#58625a', variant }) => {
  const material = metal(colour, 0.6);
  const way = variant === 'left' ? -1 : 1;
  const standOff = 0.13;
  for (const { radius, inset } of PIPES) {
    const [x, y] = [way * inset, height - inset];
    const path: Vec3[] = [
      [x, 0, standOff],
      [x, y, standOff],
      [way * length, y, standOff],
      [way * length, y, -0.02],
    ];
    builder.tube(path, radius, material, { bend: 0.14 });
    const flange = profile([radius, 0], [radius * 1.5, 0.005], [radius * 1.5, 0.05], [radius, 0.055]);
    const joints = (run: number): number[] => spaced(0, run, Math.ceil(run / FLANGE_PITCH)).slice(1, -1);
    for (const up of joints(y)) builder.lathe([x, up, standOff], flange, IRON, { sides: 6 });
    for (const along of joints(length)) {
      builder.at({ position: [way * along, y, standOff], roll: 90 }, () =>
        builder.lathe([0, 0, 0], flange, IRON, { sides: 6 }),
      );
    }
  }
};
pipes.variants = ['left'];

/** An iron scroll under a gallery. Its origin is where the wall meets what it carries. */
export const bracket: Prop = (builder, { depth = 1.2, height = depth * 0.7 }) => {
  const bar = 0.06;
  builder.beam([0, -bar / 2, 0], [0, -bar / 2, depth], bar, bar, IRON);
  builder.beam([0, -height, bar / 2], [0, 0, bar / 2], bar, bar, IRON);
  const brace = spaced(0, Math.PI / 2, 6).map((angle): Vec3 => [
    0,
    height * (sin(angle) - 1),
    depth * (1 - cos(angle)),
  ]);
  builder.tube(brace, bar / 2, IRON, { sides: 4 });
  const ring = Math.min(depth, height) * 0.19;
  builder.tube(circle([0, -ring - bar / 2, ring + bar / 2], ring, 'x', 10), bar / 3, IRON, { sides: 4 });
};

export const downpipe: Prop = (builder, { height = 5, colour = '#3d4542' }) => {
  const [radius, standOff, material] = [0.05, 0.1, metal(colour, 0.5)];
  const shoe: Vec3 = [0, 0.12, standOff + 0.16];
  builder.tube([shoe, [0, 0.3, standOff], [0, height - 0.25, standOff]], radius, material, { bend: 0.1 });
  builder.lathe([0, height - 0.3, standOff], profile([radius, 0], [0.15, 0.18], [0.15, 0.3]), material, {
    sides: 6,
    twoSided: true,
  });
  for (const y of spaced(0, height, Math.ceil(height / FLANGE_PITCH)).slice(1, -1)) {
    builder.block([0, y, standOff * 0.8], [0.15, 0.05, standOff * 1.6], IRON, { faces: { back: null } });
  }
};
