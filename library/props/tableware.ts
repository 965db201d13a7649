// What stands on tables, counters and shelves. None of it is solid.
import { profile, type Builder } from '../../src/kit/Builder';
import { circle } from '../../src/kit/curves';
import { FINE, LOOSE, SHEET } from '../../src/kit/finishes';
import { bays, path, SIDES } from '../../src/kit/layout';
import { edgeDistance, type Material } from '../../src/kit/material';
import { BRASS, burnished, DARK_WOOD, paint, RUBBER, STEEL } from '../../src/kit/materials/basic';
import { decorated, panelled, projected, shaded } from '../../src/kit/materials/layers';
import { CHINA, glazed, PAPER } from '../../src/kit/materials/stock';
import type { Prop } from '../../src/kit/prop';
import { band, rectangle, spot, words, type Shape } from '../../src/kit/shapes';
import { ball, drum, outline, panel, sharpLathe, slab } from '../../src/kit/solids';
import { sin } from '../../src/math/angle';
import type { Vec3 } from '../../src/math/vector';

const BOTTLE = profile([0, 0], [0.04, 0], [0.04, 0.185], [0.014, 0.235], [0.014, 0.3], [0, 0.3]);
const BOTTLE_GLASS = ['#23402a', '#4a2c14', '#1c2c22', '#55665e'].map((code) =>
  decorated(glazed(code), [band(0.05, 0.13), PAPER], [band(0.08, 0.1), paint('#6a2a20', 0)], [band(0.27, 1), BRASS]),
);
const SMALL_THINGS = { ...LOOSE, density: 1.6 };

export function bottle(builder: Builder, position: Vec3, roll = 0): void {
  builder.at({ position, roll, scale: builder.random(0.8, 1.05) }, () => {
    builder.lathe([0, 0, 0], BOTTLE, builder.pick(BOTTLE_GLASS), { sides: 6 });
  });
}

export const bottles: Prop = (builder, { length = 0.5 }) => {
  builder.with(SMALL_THINGS, () => {
    for (const x of bays(length, 0.1)) bottle(builder, [x, 0, builder.random(-0.08, 0.04)]);
    builder.at({ position: [0.1, 0.04, 0.12], facing: builder.random(0, 20) }, () => bottle(builder, [0, 0, 0], 90));
  });
};

const BLUE_GLAZE = paint('#3c5470', 0);
const CUP = profile([0.022, 0.008], [0.04, 0.035], [0.044, 0.075], [0.038, 0.075], [0.034, 0.05], [0, 0.05]);
const TEAPOT = profile(
  [0.05, 0],
  [0.085, 0.045],
  [0.085, 0.09],
  [0.045, 0.135],
  [0.01, 0.148],
  [0.016, 0.168],
  [0, 0.175],
);

export function dish(builder: Builder, position: Vec3, radius: number): void {
  const hollow = profile([radius * 0.6, 0], [radius, 0.018], [radius * 0.65, 0.007], [0, 0.007]);
  builder.at({ position }, () => {
    builder.lathe([0, 0, 0], hollow, decorated(CHINA, [band(0.013, 1), BLUE_GLAZE]), { sides: 10 });
  });
}

function cupAndSaucer(builder: Builder): void {
  dish(builder, [0, 0, 0], 0.07);
  builder.lathe([0, 0, 0], CUP, decorated(CHINA, [band(0.048, 0.056), paint('#33261a', 0)]));
  builder.tube(circle([0.052, 0.046, 0], 0.019, 'z', 6), 0.005, CHINA, { sides: 3 });
}

function teapot(builder: Builder): void {
  const spout = path([0.07, 0.045, 0], [0.12, 0.07, 0], [0.135, 0.12, 0], [0.16, 0.135, 0]);
  builder.lathe([0, 0, 0], TEAPOT, decorated(CHINA, [band(0.06, 0.08), BLUE_GLAZE]), { sides: 10 });
  builder.tube(spout, [0.022, 0.015, 0.01, 0.008], CHINA, { sides: 5 });
  builder.tube(circle([-0.098, 0.078, 0], 0.04, 'z', 8), 0.008, CHINA, { sides: 4 });
}

/** Tea for two. */
export const crockery: Prop = (builder) => {
  builder.with(SMALL_THINGS, () => {
    builder.at({ position: [0, 0, -0.08], facing: builder.random(-25, 25) }, () => teapot(builder));
    for (const side of SIDES) {
      builder.at({ position: [side * 0.2, 0, 0.08], facing: builder.random(-40, 40) }, () => cupAndSaucer(builder));
    }
    dish(builder, [0, 0, 0.15], 0.1);
  });
};

/** Brass cast with scrollwork, black in its hollows. */
const CAST_BRASS = shaded(burnished('#75643e'), (texel) => {
  const scroll = sin(texel.across * 75 + 2 * sin(texel.up * 60)) * sin(texel.up * 75);
  return edgeDistance(texel) < 0.012 ? 1.2 : 0.75 + 0.3 * scroll;
});

const KEY_PITCH = 0.053;

/** A row of round keys on their stems, cut out of one card. */
function keyRow(builder: Builder, length: number, face: Material): void {
  const [radius, height] = [0.02, 0.065];
  const places = bays(length, KEY_PITCH);
  const each =
    (shapeAt: (place: number, index: number) => Shape): Shape =>
    (x, y) =>
      Math.max(...places.map((place, index) => shapeAt(place, index)(x, y)));
  const middle = height - radius - 0.002;
  const digits = places.map((place, index) => words(`${index + 1}`, place, middle, radius, radius));
  const caps = each((place) => spot(place, middle, radius));
  const stems = each((place) => rectangle(place, 0, 0.009, height));
  const keys = decorated(
    STEEL,
    [each((place) => spot(place, middle, radius * 0.8)), face],
    [each((_, index) => digits[index]), RUBBER],
  );
  const opacity = projected((x, y) => caps(x, y) + stems(x, y));
  panel(builder, [0, height / 2, 0], [length, height], keys, { ...SHEET, ...FINE, blend: 'cutOut', opacity });
}

/** A brass cash register, with its drawer out. */
export const till: Prop = (builder) => {
  const [width, drawerHeight, top] = [0.38, 0.1, 0.37];
  const flank = outline([drawerHeight, -0.18, 0.17], [0.15, -0.18, 0.16], [0.31, -0.18, 0], [top, -0.18, -0.04]);
  builder.with(SMALL_THINGS, () => {
    builder.block([0, 0, 0], [width + 0.05, drawerHeight, 0.4], DARK_WOOD);
    builder.block([0, 0.02, 0.25], [width, 0.06, 0.12], DARK_WOOD, {
      faces: { top: panelled(paint('#3a3026', 0), 0.095, 0.12, 0.012) },
    });
    builder.at({ facing: -90 }, () => slab(builder, [0, 0, 0], flank, width, CAST_BRASS));
    [paint('#8c3426', 0), CHINA, CHINA].forEach((face, row) => {
      builder.at({ position: [0, 0.15 + row * 0.052, 0.16 - row * 0.052], pitch: -12 }, () =>
        keyRow(builder, width - 0.06, face),
      );
    });
    builder.block([0, top, -0.11], [width - 0.06, 0.12, 0.1], CAST_BRASS);
    for (const side of SIDES) {
      builder.at({ position: [0, top + 0.06, -0.11], facing: 90 - side * 90 }, () => {
        const price = decorated(PAPER, [words('2/6', 0, 0, 0.2, 0.065), RUBBER]);
        panel(builder, [0, 0, 0.053], [width - 0.11, 0.085], price, FINE);
      });
    }
    const hub = width / 2;
    const crank = path(
      [hub, 0.26, -0.06],
      [hub + 0.04, 0.26, -0.06],
      [hub + 0.04, 0.16, 0.03],
      [hub + 0.12, 0.16, 0.03],
    );
    builder.tube(crank, 0.011, STEEL, { sides: 4, bend: 0.015 });
  });
};

/** A tea urn. */
export const urn: Prop = (builder) => {
  const copper = burnished('#8e5636');
  const [radius, tapHeight, shoulder] = [0.16, 0.17, 0.5];
  const body = profile([0.14, 0], [0.09, 0.05], [0.09, 0.08], [radius, 0.12], [radius, shoulder], [0.175, shoulder]);
  const lid = profile([0.175, 0], [0.13, 0.05], [0.06, 0.08], [0, 0.085]);
  builder.with(SMALL_THINGS, () => {
    const badged = decorated(
      copper,
      [band(0.46, 0.48), BRASS],
      [rectangle(0, 0.35, 0.2, 0.11), CHINA],
      [words('TEA', 0, 0.35, 0.15, 0.07), RUBBER],
    );
    sharpLathe(builder, [0, 0, 0], body, badged, { sides: 12, density: 1.3 });
    builder.lathe([0, shoulder, 0], lid, copper, { sides: 12 });
    builder.lathe([0, shoulder + 0.1, 0], ball(0.025), RUBBER, { sides: 6 });
    builder.tube(path([0, tapHeight, radius], [0, tapHeight, 0.26], [0, 0.1, 0.26]), 0.015, BRASS, { bend: 0.03 });
    sharpLathe(builder, [0, tapHeight, 0.22], drum(0.008, 0.06), BRASS, { sides: 4 });
    builder.block([0, tapHeight + 0.055, 0.22], [0.08, 0.018, 0.018], RUBBER);
    for (const side of SIDES) {
      const handle = profile([0, 0.44], [0.07, 0.44], [0.07, 0.32], [0, 0.32]).map(([out, y]): Vec3 => [
        side * (radius + out),
        y,
        0,
      ]);
      builder.tube(handle, 0.012, RUBBER, { sides: 4, bend: 0.03 });
    }
  });
};
