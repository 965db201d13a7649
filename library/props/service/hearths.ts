// What burns coal. Each stands against a wall, and its fire glows but wants a lamp in front of it.
import { profile, type Builder } from '../../../src/kit/Builder';
import { LOOSE, SHADOWLESS } from '../../../src/kit/finishes';
import { bays, corners, path, SIDES } from '../../../src/kit/layout';
import { BRASS, DARK_WOOD, IRON, metal, STEEL } from '../../../src/kit/materials/basic';
import { COALS } from '../../../src/kit/materials/glow';
import { decorated, lined, panelled } from '../../../src/kit/materials/layers';
import { brick, tiles } from '../../../src/kit/materials/masonry';
import type { Prop } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { panel, sharpLathe, squareLathe } from '../../../src/kit/solids';
import type { Vec3 } from '../../../src/math/vector';
import { COPPER, kettle, stockpot } from '../pans';

const BLACKLEAD = metal('#3a3c3e', 0.15);

/** A fire behind bars, by its middle. */
function grate(builder: Builder, middle: Vec3, [width, height]: [number, number]): void {
  builder.at({ position: middle }, () =>
    builder.with(SHADOWLESS, () => {
      panel(builder, [0, 0, 0], [width, height], COALS, { emission: 2, density: 1.5 });
      for (const x of bays(width, 0.075))
        builder.beam([x, -height / 2, 0.015], [x, height / 2, 0.015], 0.018, 0.02, IRON);
      for (const side of SIDES) builder.block([0, (side * height) / 2 - 0.015, 0], [width + 0.06, 0.03, 0.06], BRASS);
    }),
  );
}

/** A barrel stove in a tiled surround. Its flue climbs to `height`. */
export const stove: Prop = (builder, { height = 3, colour = '#4f7a62' }) => {
  const [out, hearth, foot, top, radius] = [0.48, 0.05, 0.2, 1.05, 0.3];
  const barrel = profile(
    [0, foot],
    [radius + 0.03, foot],
    [radius - 0.03, foot + 0.08],
    [radius, 0.45],
    [radius, 0.75],
    [radius - 0.06, top - 0.08],
    [radius + 0.03, top - 0.04],
    [radius + 0.03, top],
    [0, top],
  );
  builder.block([0, 0, out], [1.3, hearth, out * 2], tiles('#7a4632'), { faces: { bottom: null, back: null } });
  builder.block([0, 0, 0.04], [1.3, 1.45, 0.08], tiles(colour), { faces: { bottom: null, back: null } });
  for (const side of SIDES) builder.block([side * 0.68, 0, 0.07], [0.12, 1.45, 0.14], DARK_WOOD);
  builder.block([0, 1.45, 0.1], [1.6, 0.07, 0.2], DARK_WOOD);
  builder.at({ position: [0, 0, out] }, () => {
    sharpLathe(builder, [0, 0, 0], barrel, BLACKLEAD, { sides: 12 });
    for (const [x, , z] of corners(0.22, 0.22))
      builder.beam([x, hearth, z], [x * 0.8, foot, z * 0.8], 0.05, 0.05, BLACKLEAD);
    builder.block([0, 0.38, radius - 0.06], [0.42, 0.44, 0.14], BLACKLEAD);
    grate(builder, [0, 0.6, radius + 0.015], [0.32, 0.32]);
    builder.tube(path([0, top, -0.17], [0, height - 0.4, -0.17], [0, height - 0.4, -out]), 0.075, BLACKLEAD, {
      sides: 8,
      bend: 0.15,
    });
    builder.at({ position: [0.04, top, 0.1], facing: 200 }, () => kettle(builder));
  });
};

function ovenDoor(builder: Builder, [x, y, z]: Vec3, width: number): void {
  const height = 0.56;
  const face = lined(panelled(BLACKLEAD, width, height, 0.08), STEEL, 0.015, 0.02);
  builder.block([x, y, z], [width, height, 0.06], BLACKLEAD, { faces: { front: face, back: null } });
  builder.with(LOOSE, () => {
    for (const rise of [0.12, 0.42])
      builder.block([x - width * 0.22, y + rise, z + 0.03], [width * 0.55, 0.035, 0.02], STEEL);
    builder.block([x + width * 0.36, y + 0.2, z + 0.045], [0.035, 0.16, 0.04], BRASS);
  });
}

/** Ovens each side of a fire, between brick piers, under a hood that climbs to `height`. */
export const kitchenRange: Prop = (builder, { length = 3.2, height = 3.6, text = 'CORNISH No 9' }) => {
  const [hob, depth, pier, lintel, fireWidth] = [0.88, 0.78, 0.36, 2.15, 0.62];
  const hidden = { faces: { back: null, bottom: null } };
  builder.block([0, 0, depth / 2], [length, hob - 0.05, depth], BLACKLEAD, hidden);
  builder.block([0, hob - 0.05, depth / 2 + 0.02], [length, 0.05, depth + 0.04], lined(BLACKLEAD, STEEL, 0, 0.03));
  panel(builder, [0, (hob + lintel) / 2, 0.02], [length, lintel - hob], tiles('#c0bca4'));
  builder.block([0, hob, 0.1], [fireWidth, lintel - hob, 0.2], panelled(BLACKLEAD, fireWidth, 0.6), hidden);
  grate(builder, [0, 0.5, depth + 0.005], [fireWidth - 0.1, 0.4]);
  const railAt = (x: number, z: number): Vec3 => [x, hob - 0.06, depth + z];
  const end = length / 2 - 0.08;
  builder.tube(path(railAt(-end, 0), railAt(-end, 0.12), railAt(end, 0.12), railAt(end, 0)), 0.018, BRASS, {
    ...LOOSE,
    bend: 0.04,
  });
  const bank = Math.max(0.2, (length - fireWidth) / 2);
  for (const side of SIDES) {
    const ovens = bays(bank, 0.65);
    for (const x of ovens)
      ovenDoor(builder, [(side * (fireWidth + bank)) / 2 + x, 0.15, depth], bank / ovens.length - 0.08);
    builder.block([(side * (length + pier)) / 2, 0, depth / 2], [pier, lintel, depth], brick(), hidden);
  }
  const half = length / 2 + pier;
  const maker = decorated(BLACKLEAD, [words(text, 0, lintel + 0.15, length * 0.6, 0.17), BRASS]);
  builder.block([0, lintel, depth / 2 + 0.06], [half * 2 + 0.1, 0.3, depth + 0.12], BLACKLEAD, {
    faces: { front: lined(maker, COPPER, 0.015, 0.03), back: null },
  });
  const hood = profile([0, lintel + 0.3], [-0.22, lintel + 0.9], [-0.22, Math.max(height, lintel + 1)]);
  squareLathe(builder, [0, 0, depth / 2], [half, depth / 2], hood, brick('#5c4034'), { density: 0.7 });
  builder.with(LOOSE, () => {
    builder.at({ position: [-length * 0.3, hob, 0.45] }, () => stockpot(builder, 0.26, 0.5));
    builder.at({ position: [length * 0.2, hob, 0.5] }, () => stockpot(builder, 0.19, 0.28));
    builder.at({ position: [length * 0.38, hob, 0.48], scale: 1.3 }, () => kettle(builder));
  });
};
