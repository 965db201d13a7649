// Containers for cellars and yards.
import { profile, type Builder } from '../../src/kit/Builder';
import { circle } from '../../src/kit/curves';
import { LOOSE, SHEET } from '../../src/kit/finishes';
import type { Placement } from '../../src/kit/frame';
import { path, SIDES } from '../../src/kit/layout';
import { localPosition, type Material } from '../../src/kit/material';
import { cloth, IRON, metal, paint, wood } from '../../src/kit/materials/basic';
import { boarded, damp, decorated, masked, readBothWays, ribbed, shaded } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { fraction, noise } from '../../src/kit/noise';
import { withVariants, type Prop } from '../../src/kit/prop';
import { band, rectangle, words } from '../../src/kit/shapes';
import { drum, sharpLathe } from '../../src/kit/solids';
import { STENCILLED } from '../../src/kit/typefaces';
import { cos, sin } from '../../src/math/angle';
import type { Vec3 } from '../../src/math/vector';

const STENCIL = paint('#2a2620', 0);
const BARREL_HEIGHT = 0.88;

function cask(builder: Builder, colour = '#6c5236'): void {
  const [end, bulge] = [0.25, 0.32];
  const staves = profile([end, 0], [0.3, 0.2], [bulge, BARREL_HEIGHT / 2], [0.3, 0.68], [end, BARREL_HEIGHT]);
  const hoop = metal('#3a3a38', 0.5);
  const hooped = [0.03, 0.22, 0.61, 0.8].reduce(
    (under, y) => decorated(under, [band(y, y + 0.05), hoop]),
    damp(boarded(wood(colour), 0.11)),
  );
  const head = shaded(wood(colour), (texel) => (fraction(localPosition(texel)[0] / 0.11) < 0.12 ? 0.45 : 1));
  builder.lathe([0, 0, 0], staves, hooped, { sides: 12 });
  sharpLathe(
    builder,
    [0, BARREL_HEIGHT, 0],
    profile([end, 0], [end - 0.025, 0], [end - 0.025, -0.04], [0, -0.04]),
    head,
    {
      sides: 12,
    },
  );
  builder.lathe([0, 0, 0], profile([0, 0], [end, 0]), head, { sides: 12, density: 0.5 });
}

function oilDrum(builder: Builder, colour = '#3f5a66'): void {
  const radius = 0.29;
  const tin = metal(colour, 0.5);
  const marked = masked(
    tin,
    readBothWays(words('OIL', 0, BARREL_HEIGHT / 2, 0.36, 0.17, STENCILLED)),
    paint('#b0a888', 0.5),
  );
  sharpLathe(builder, [0, 0, 0], [[0, 0], ...drum(radius, BARREL_HEIGHT - 0.02)], marked, { sides: 12 });
  for (const y of [0.015, 0.3, 0.58, BARREL_HEIGHT - 0.015])
    builder.tube(circle([0, y, 0], radius, 'y'), 0.015, tin, { sides: 4 });
  sharpLathe(builder, [0.16, BARREL_HEIGHT - 0.02, 0.05], drum(0.035, 0.02), IRON, { sides: 6 });
}

export const barrel = withVariants(['wood', 'oil'], (builder, variant, { colour }) =>
  (variant === 'wood' ? cask : oilDrum)(builder, colour),
);

const SACK = profile(
  [0, 0],
  [0.22, 0.01],
  [0.27, 0.12],
  [0.26, 0.32],
  [0.22, 0.5],
  [0.11, 0.61],
  [0.04, 0.66],
  [0.11, 0.77],
  [0, 0.72],
);
const SACK_NECK = 0.66;

function sack(builder: Builder, hessian: Material): void {
  const [sides, flatness, luck] = [12, 0.75, builder.random(0, 20)];
  const rings = SACK.map(([radius, y]) =>
    circle([0, y, 0], 1, 'y', sides).map(([x, , z], side): Vec3 => {
      const gather = y > 0.55 ? 0.18 * cos(side * Math.PI) : 0;
      const out = radius * (0.86 + 0.28 * noise(x * 2 + luck, y * 6, z * 2) + gather);
      return [x * out + 0.05 * y * sin(luck), y, z * out * flatness];
    }),
  );
  builder.patch(rings, hessian);
  builder.tube(circle([0.05 * SACK_NECK * sin(luck), SACK_NECK, 0], 0.045, 'y', 6), 0.013, STENCIL, { sides: 3 });
}

export const sacks: Prop = (builder, { text = 'FLOUR', colour = '#94805a' }) => {
  const hessian = decorated(damp(cloth(colour), 0.2), [words(text, 0, 0.33, 0.32, 0.1, STENCILLED), STENCIL]);
  const heap: Placement[] = [
    { position: [-0.26, 0, -0.15], facing: 12 },
    { position: [0.25, 0, -0.18], facing: -15, scale: 0.9 },
    { position: [-0.3, 0.2, 0.28], pitch: -90, facing: -80 },
  ];
  for (const placement of heap) builder.at(placement, () => sack(builder, hessian));
};

function carton(builder: Builder, size: Vec3, text: string, isOpen: boolean): void {
  const [width, height, depth] = size;
  const card = damp(paint(builder.pick(['#94764c', '#866a46', '#9c835a']), 0), 0.15);
  const taped = decorated(card, [rectangle(0, height, 0.07, 0.2), paint('#5e4a2c', 0)]);
  const front = decorated(
    taped,
    [words(text, 0, height * 0.42, width * 0.7, 0.07, STENCILLED), STENCIL],
    [words('↑↑', width * 0.32, height * 0.75, 0.1, 0.08), STENCIL],
  );
  builder.block([0, 0, 0], size, card, { faces: { front, top: isOpen ? SHADOW : taped, bottom: null }, density: 1.3 });
  if (!isOpen) return;
  for (const side of SIDES) {
    builder.quad([(side * width) / 2, height, -depth / 2], [0, 0, depth], [side * 0.15, 0.1, 0], card, SHEET);
    builder.quad([-width / 2, height, (side * depth) / 2], [width, 0, 0], [0, 0.05, side * 0.14], card, SHEET);
  }
}

/** Cardboard boxes. */
export const boxes: Prop = (builder, { text = 'FRAGILE' }) => {
  builder.at({ position: [-0.28, 0, 0], facing: 4 }, () => carton(builder, [0.6, 0.45, 0.5], text, false));
  builder.at({ position: [0.32, 0, 0.06], facing: -12 }, () => carton(builder, [0.48, 0.38, 0.42], text, false));
  builder.at({ position: [-0.22, 0.45, 0], facing: -14 }, () => carton(builder, [0.46, 0.32, 0.38], text, true));
};

const GALVANISED = metal('#858b88', 0.4);
const BIN = { foot: 0.21, mouth: 0.255, height: 0.66 };

function loopHandle(builder: Builder, middle: Vec3, out: Vec3): void {
  const [x, y, z] = middle;
  const loop = path(
    [x, y, z - 0.06],
    [x + out[0], y + out[1], z - 0.05],
    [x + out[0], y + out[1], z + 0.05],
    [x, y, z + 0.06],
  );
  builder.tube(loop, 0.01, GALVANISED, { sides: 4, ...LOOSE });
}

function binLid(builder: Builder): void {
  const dome = profile([0, 0], [BIN.mouth + 0.015, 0], [BIN.mouth + 0.015, 0.035], [0.12, 0.08], [0, 0.09]);
  sharpLathe(builder, [0, 0, 0], dome, GALVANISED, { sides: 12 });
  loopHandle(builder, [0, 0.08, 0], [0, 0.055, 0]);
}

function dustbin(builder: Builder): void {
  const { foot, mouth, height } = BIN;
  const fluted = decorated(GALVANISED, [band(0.08, height - 0.1), ribbed(GALVANISED, 0.075)]);
  sharpLathe(builder, [0, 0, 0], profile([foot, 0], [mouth, height], [mouth - 0.015, height]), damp(fluted), {
    sides: 12,
  });
  builder.lathe([0, height, 0], profile([mouth - 0.015, 0], [0, -0.25]), SHADOW, { sides: 12, density: 0.2 });
  for (const side of SIDES) loopHandle(builder, [side * (mouth - 0.01), height - 0.13, 0], [side * 0.06, -0.02, 0]);
}

/** Two dustbins, one with its lid off. */
export const bins: Prop = (builder) => {
  for (const side of SIDES) builder.at({ position: [side * 0.3, 0, 0], facing: side * 25 }, () => dustbin(builder));
  builder.at({ position: [-0.3, BIN.height - 0.01, 0], roll: 3, facing: 70 }, () => binLid(builder));
  builder.at({ position: [0.36, 0.26, 0.3], pitch: 72, facing: 10 }, () => binLid(builder));
};
