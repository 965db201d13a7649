// A dispensary's fittings.
import { profile, type Builder, type Profile } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import { circle, range, spaced } from '../../../src/kit/curves';
import { LOOSE, OPENWORK, SHEET } from '../../../src/kit/finishes';
import { bays, posts, scatter, SIDES } from '../../../src/kit/layout';
import type { Mask, Material } from '../../../src/kit/material';
import { BRASS, DARK_WOOD, paint } from '../../../src/kit/materials/basic';
import { boarded, decorated, panelled, shaded } from '../../../src/kit/materials/layers';
import { glazed, INK } from '../../../src/kit/materials/stock';
import { fraction } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { band, rectangle, spot } from '../../../src/kit/shapes';
import { drum, lump, panel, sharpLathe } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import { raised } from '../../../src/math/vector';

/** Mostly amber, some clear, and a few of poison green. */
const GLASSES = ['#5c3410', '#3c220e', '#74481a', '#4a2a10', '#6c7874', '#808a82', '#24382a'].map(glazed);
const LABELS = ['#d0c8a8', '#b8a880', '#c4c0b0'].map((code) => paint(code, 0));
const CORK = paint('#6c5838', 0);

/** As shares of a bottle's radius and height: a round, a winchester and a jar. */
const SHAPES: Profile[] = [
  profile([1, 0], [1, 0.55], [0.4, 0.66], [0.4, 0.82]),
  profile([1.1, 0], [1.1, 0.7], [0.4, 0.82], [0.4, 1]),
  profile([1.2, 0], [1.2, 0.56], [0.85, 0.62], [0.85, 0.72]),
];

function labelledBottle(builder: Builder): void {
  const [radius, height] = [builder.random(0.045, 0.062), builder.random(0.22, 0.36)];
  const shape = builder.pick(SHAPES).map(([out, up]): Profile[number] => [out * radius, up * height]);
  const glass = decorated(
    builder.pick(GLASSES),
    [rectangle(0, height * 0.32, radius * 1.4, height * 0.28), builder.pick(LABELS)],
    [rectangle(0, height * 0.35, radius, 0.014), INK],
    [band(shape[shape.length - 1][1] - 0.03, 1), CORK],
  );
  builder.lathe([0, 0, 0], shape, glass, { ...LOOSE, sides: 6, density: 1.5 });
}

/** What is left standing of a smashed bottle. */
function stump(builder: Builder): void {
  const foot = circle([0, 0, 0], 0.06, 'y', 6);
  const teeth = range(6).map((tooth) => builder.random(0.03, tooth % 2 ? 0.06 : 0.18));
  const rim = foot.map((point, corner) => raised(point, teeth[corner % teeth.length]));
  builder.patch([foot, rim], builder.pick(GLASSES), SHEET);
}

const SHELVES = {
  cupboard: 0.9,
  cupboardDepth: 0.55,
  depth: 0.26,
  post: 0.07,
  shelfPitch: 0.44,
  bottlePitch: 0.15,
  wholeShare: 0.72,
  smashedShare: 0.12,
};

/** A cupboard whose top is at 0.9, under shelves of labelled bottles. */
export const bottleShelves: Prop = (builder, { length = 1.6, height = 2.9 }) => {
  const { cupboard, cupboardDepth, depth, post, shelfPitch, bottlePitch, wholeShare, smashedShare } = SHELVES;
  const top = Math.max(height, cupboard + shelfPitch);
  builder.block([0, 0, cupboardDepth / 2], [length, cupboard, cupboardDepth], DARK_WOOD, {
    faces: { front: panelled(DARK_WOOD, 0.4, 0.3, 0.03), back: null, bottom: null },
  });
  const backboard = boarded(paint('#7c8474', 0.5), 0.15);
  panel(builder, [0, (cupboard + top) / 2, 0.06], [length, top - cupboard], backboard, { density: 0.6 });
  for (const side of SIDES)
    builder.block([(side * (length - post)) / 2, cupboard, depth / 2], [post, top - cupboard, depth], DARK_WOOD);
  builder.block([0, top, depth / 2 + 0.04], [length, 0.16, depth + 0.08], DARK_WOOD);
  for (const y of spaced(cupboard + 0.06, top, Math.max(1, Math.floor((top - cupboard) / shelfPitch))).slice(0, -1)) {
    builder.block([0, y - 0.04, depth / 2], [length - post, 0.04, depth], DARK_WOOD, { density: 0.6 });
    for (const x of bays(length - 2 * post, bottlePitch)) {
      const luck = builder.random();
      builder.at({ position: [x, y, depth * 0.7], facing: builder.random(-25, 25) }, () => {
        if (luck < wholeShare) labelledBottle(builder);
        else if (luck < wholeShare + smashedShare) stump(builder);
      });
    }
  }
};

/** Bottles swept off a shelf: some lying whole, some smashed, and their splinters. */
export const spilledBottles: Prop = (builder, { length = 1.5, depth = length }) => {
  const [floor, area]: [[number, number], number] = [[length, depth], length * depth];
  builder.with(LOOSE, () => {
    scatter(builder, area * 3, floor, () =>
      builder.at({ position: [0, 0.06, 0], roll: 90 }, () => labelledBottle(builder)),
    );
    scatter(builder, area * 2, floor, () => stump(builder));
    scatter(builder, area * 9, floor, () => lump(builder, 0.045, 0.2, builder.pick(GLASSES)));
  });
};

/** A chemist's show globe of coloured water, on a pedestal. */
export const carboy: Prop = (builder, { colour = '#7c5420' }) => {
  const pedestal = 0.08;
  const pear = profile([0.08, 0], [0.19, 0.1], [0.22, 0.22], [0.17, 0.35], [0.06, 0.47], [0.04, 0.62], [0.06, 0.64]);
  const stopper = profile([0.03, 0.64], [0.06, 0.71], [0, 0.85]);
  const [liquor, gleam] = [hex(colour), hex('#f4ecd8')];
  const glowing: Material = ({ normal }) =>
    mix(
      shade(liquor, normal[1] > 0.45 ? 0.22 : 0.55 - 0.35 * normal[1]),
      gleam,
      0.5 * smoothstep(0.85, 1, normal[1] + 0.45 * Math.abs(normal[0])),
    );
  builder.with(LOOSE, () => {
    sharpLathe(builder, [0, 0, 0], drum(0.13, pedestal), DARK_WOOD);
    builder.lathe([0, pedestal, 0], pear, glowing, { sides: 12, emission: 0.9, castsShadow: false });
    builder.lathe([0, pedestal, 0], stopper, BRASS, { sides: 6 });
  });
};

/** Brass lattice to stand on a counter, with an arched hatch in the middle. */
export const grille: Prop = (builder, { length = 3, height = 1.4 }) => {
  const [mesh, wire, hatch] = [0.17, 0.13, 0.34];
  const opening = (x: number, y: number): number =>
    Math.max(spot(0, hatch, hatch)(x, y), rectangle(0, 0, 2 * hatch, 2 * hatch)(x, y));
  const opacity: Mask = ({ across, up }) => {
    const x = across - length / 2;
    const isWire = SIDES.some((side) => fraction((x + side * up) / mesh) < wire);
    const isRim = opening(x * 0.9, up * 0.95) > 0.5;
    return opening(x, up) > 0.5 ? 0 : Number(isWire || isRim);
  };
  builder.with(OPENWORK, () => {
    const lattice = shaded(BRASS, () => 1.2);
    panel(builder, [0, height / 2, 0], [length, height], lattice, {
      twoSided: true,
      blend: 'cutOut',
      opacity,
      density: 1.6,
    });
    for (const x of posts(length, length / 3)) builder.beam([x, 0, 0], [x, height, 0], 0.05, 0.05, DARK_WOOD);
    builder.block([0, height, 0], [length + 0.06, 0.08, 0.08], DARK_WOOD);
  });
};
