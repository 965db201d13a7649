// Furnishings for halls and day rooms.
import { profile, type Builder } from '../../src/kit/Builder';
import { shade } from '../../src/kit/colour';
import { circle } from '../../src/kit/curves';
import { LOOSE, OPENWORK, SHEET } from '../../src/kit/finishes';
import { around, path, SIDES } from '../../src/kit/layout';
import type { Material } from '../../src/kit/material';
import { BRASS, cloth, DARK_WOOD, paint, wood } from '../../src/kit/materials/basic';
import { damp, decorated, panelled, typeset } from '../../src/kit/materials/layers';
import { CHINA, PAPER, SHADOW } from '../../src/kit/materials/stock';
import { hash } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { inside, spot, type Shape } from '../../src/kit/shapes';
import { outline, panel, sharpLathe, slab } from '../../src/kit/solids';
import { cos, sin } from '../../src/math/angle';
import type { Vec3 } from '../../src/math/vector';

function overcoat(builder: Builder, wool: Material): void {
  const cut = profile([0.24, -1.08], [0.21, -0.6], [0.2, -0.25], [0.19, -0.14], [0.08, -0.05], [0.07, 0.01], [0, 0.01]);
  const rings = cut.map(([radius, y]) =>
    circle([0, y, 0], radius, 'y', 14).map(([x, , z], side): Vec3 => [
      x,
      y,
      z * (0.42 + 0.12 * y * cos(side * Math.PI)),
    ]),
  );
  const buttons = [-0.36, -0.5, -0.64].map((y): [Shape, Material] => [spot(0.04, y, 0.016), BRASS]);
  const opening: Shape = (x, y) => inside(Math.max(0.008, (y + 0.3) * 0.22) - Math.abs(x));
  builder.patch(rings, decorated(wool, [opening, SHADOW], ...buttons));
  for (const side of SIDES) {
    const sleeve = path(
      [side * 0.14, -0.1, 0],
      [side * 0.21, -0.2, 0.01],
      [side * 0.25, -0.5, 0.03],
      [side * 0.25, -0.78, 0.06],
    );
    builder.tube(sleeve, [0.04, 0.06, 0.055, 0.045], wool);
  }
}

export const coatStand: Prop = (builder, { colour = '#454a52' }) => {
  const height = 1.85;
  const pole = profile([0.04, 0.2], [0.024, 0.4], [0.022, height - 0.1], [0.04, height - 0.05], [0, height]);
  const hat = profile([0, 0], [0.16, 0.01], [0.095, 0.015], [0.095, 0.08], [0.06, 0.125], [0, 0.135]);
  builder.with(OPENWORK, () => {
    builder.lathe([0, 0, 0], pole, DARK_WOOD, { sides: 6 });
    around(builder, 4, () =>
      builder.tube(path([0, 0.45, 0.02], [0, 0.14, 0.08], [0, 0.015, 0.3]), 0.018, DARK_WOOD, { sides: 4, bend: 0.14 }),
    );
  });
  builder.with(LOOSE, () => {
    const hook = path(
      [0, height - 0.32, 0.02],
      [0, height - 0.3, 0.17],
      [0, height - 0.12, 0.25],
      [0, height - 0.06, 0.18],
    );
    around(builder, 5, () => builder.tube(hook, 0.012, DARK_WOOD, { sides: 4, bend: 0.08 }));
    builder.at({ position: [-0.12, height - 0.28, 0.13], facing: -20 }, () => overcoat(builder, cloth(colour)));
    builder.at({ position: [0.22, height - 0.12, 0.07], roll: -25 }, () =>
      builder.lathe([0, 0, 0], hat, cloth('#2c2824'), { sides: 10 }),
    );
  });
};

const DEAD_LEAVES = ['#6a5630', '#54482a', '#7a6a3c'].map(cloth);

/** It rises, arches over and hangs, along +Z. */
function witheredLeaf(builder: Builder, rise: number, reach: number): void {
  const pointAt = (across: number, along: number): Vec3 => {
    const breadth = 0.012 + 0.11 * sin(Math.PI * Math.max(0, (along - 0.3) / 0.7));
    const fold = Math.abs(across - 0.5) * breadth * 0.8;
    return [
      (0.5 - across) * breadth,
      rise * sin(along * 2.9) - fold - 0.1 * along ** 4,
      reach * along * (1.6 - 0.6 * along),
    ];
  };
  builder.surface([2, 7], pointAt, builder.pick(DEAD_LEAVES), SHEET);
}

export const deadPlant: Prop = (builder, { colour = '#8a5238' }) => {
  const soil = 0.38;
  const pot = profile([0.14, 0], [0.21, 0.35], [0.23, 0.35], [0.235, 0.42], [0.2, 0.42], [0.2, soil]);
  sharpLathe(builder, [0, 0, 0], pot, damp(paint(colour), 0.2), { sides: 10 });
  builder.lathe([0, soil, 0], profile([0.2, 0], [0, 0.02]), paint('#2a241a', 0), { sides: 10 });
  around(builder, 11, () => {
    builder.at({ position: [0, soil, 0.02], roll: builder.random(-12, 12) }, () =>
      witheredLeaf(builder, builder.random(0.25, 0.85), builder.random(0.3, 0.48)),
    );
  });
};

const KEY_WIDTH = 0.04;
const BLACK_KEYS = [1, 2, 4, 5, 6];

/** Wider than real keys, which would blur to grey. */
const keys: Material = (texel) => {
  const place = texel.across / KEY_WIDTH;
  const offJoint = Math.abs(place - Math.round(place));
  const isBlack = texel.up > texel.patch.height * 0.4 && offJoint < 0.32 && BLACK_KEYS.includes(Math.round(place) % 7);
  return isBlack ? SHADOW(texel) : shade(CHINA(texel), offJoint < 0.1 ? 0.5 : 0.85 + 0.2 * hash(place));
};

/** An upright piano. */
export const piano: Prop = (builder, { colour = '#40291e' }) => {
  const [width, height, caseDepth, keyHeight, keyDepth] = [1.45, 1.28, 0.36, 0.72, 0.26];
  const veneer = damp(wood(colour));
  const [caseFront, caseMiddle] = [0.05, 0.05 - caseDepth / 2];
  const cheek = outline(
    [keyHeight - 0.09, 0, keyDepth + 0.02],
    [keyHeight + 0.04, 0, keyDepth + 0.02],
    [keyHeight + 0.14, 0, 0.1],
  );
  builder.block([0, 0, caseMiddle], [width, height, caseDepth], veneer, {
    faces: { front: panelled(veneer, width / 3, height / 2, 0.07), bottom: null, top: null },
  });
  builder.block([0, height, caseMiddle], [width + 0.05, 0.035, caseDepth + 0.05], veneer);
  builder.block([0, keyHeight - 0.09, caseFront + keyDepth / 2], [width - 0.1, 0.07, keyDepth], veneer);
  builder.block([0, keyHeight - 0.02, caseFront + 0.16], [width - 0.14, 0.025, 0.17], CHINA, {
    faces: { top: keys, bottom: null },
    density: 2.6,
  });
  builder.block([0, keyHeight - 0.02, caseFront + 0.04], [width - 0.12, 0.13, 0.08], veneer);
  for (const side of SIDES) {
    const x = side * (width / 2 - 0.035);
    builder.at({ position: [x, 0, caseFront], facing: -90 }, () => slab(builder, [0, 0, 0], cheek, 0.07, veneer));
    builder.block([x, 0, caseFront + keyDepth / 2], [0.08, 0.08, keyDepth + 0.02], veneer);
    builder.lathe(
      [x, 0.08, caseFront + keyDepth - 0.05],
      profile([0.035, 0], [0.022, 0.08], [0.045, 0.42], [0.025, 0.48], [0.04, 0.56]),
      veneer,
      { sides: 6 },
    );
    builder.block([side * 0.07, 0.04, caseFront + 0.06], [0.04, 0.02, 0.12], BRASS, LOOSE);
    builder.at({ position: [side * 0.11, keyHeight + 0.25, caseFront + 0.04], pitch: -12, roll: side * 2 }, () => {
      panel(builder, [0, 0, 0], [0.21, 0.28], typeset(PAPER), { ...LOOSE, density: 1.5 });
    });
  }
};
