import { profile, type Builder } from '../../src/kit/Builder';
import { range, spaced } from '../../src/kit/curves';
import { LOOSE } from '../../src/kit/finishes';
import { bays, path, SIDES } from '../../src/kit/layout';
import { BRASS, metal, paint, STEEL, wood } from '../../src/kit/materials/basic';
import { boarded, damp, decorated, panelled, ribbed } from '../../src/kit/materials/layers';
import { glazed, PAPER, SHADOW } from '../../src/kit/materials/stock';
import { withVariants, type Prop } from '../../src/kit/prop';
import { band, rectangle } from '../../src/kit/shapes';
import { drum } from '../../src/kit/solids';
import { bottle, dish } from './tableware';

const LABELS = ['#642e26', '#3c4e40', '#7c6e46', '#3a4452', '#503c2e'];

/** Fills `width` of a shelf, about the origin. */
type Stock = (builder: Builder, width: number) => void;

const tins: Stock = (builder, width) => {
  const tin = decorated(STEEL, [band(0.015, 0.105), paint(builder.pick(LABELS), 0)], [band(0.045, 0.07), PAPER]);
  for (const x of bays(width, 0.125)) {
    for (const tier of range(builder.pick([1, 1, 2]))) {
      builder.at({ position: [x, tier * 0.12, 0.05] }, () =>
        builder.lathe([0, 0, 0], drum(0.05, 0.12), tin, { sides: 5 }),
      );
    }
  }
};

const jars: Stock = (builder, width) => {
  const jar = decorated(glazed(builder.pick(LABELS)), [band(0.05, 0.11), PAPER], [band(0.18, 1), BRASS]);
  for (const x of bays(width, 0.15)) {
    builder.lathe([x, 0, 0.04], profile([0.06, 0], [0.06, 0.16], [0.04, 0.21], [0, 0.21]), jar, {
      sides: 6,
    });
  }
};

const drink: Stock = (builder, width) => {
  for (const x of bays(width, 0.15)) bottle(builder, [x, 0, builder.random(0, 0.08)]);
};

const plates: Stock = (builder) => {
  for (const tier of range(3)) dish(builder, [builder.random(-0.01, 0.01), tier * 0.025, 0.02], 0.12);
};

const books: Stock = (builder, width) => {
  const thickness = 0.055;
  for (const x of bays(width, thickness + 0.004)) {
    const height = builder.random(0.2, 0.29);
    const cover = paint(builder.pick(LABELS), 0.1);
    const spine = decorated(cover, [band(height - 0.07, height - 0.04), BRASS], [band(0.03, 0.042), BRASS]);
    builder.block([x, 0, builder.random(0.02, 0.06)], [thickness, height, 0.18], cover, {
      faces: { front: spine, top: PAPER, back: null, bottom: null },
    });
  }
};

const nothing: Stock = () => undefined;

const STOCKS = { stores: [tins, jars, drink, plates, tins, jars, nothing], books: [books, books, books, nothing] };

export const shelves = withVariants(['stores', 'books'], (builder, variant, options) => {
  const { length = 1.2, height = 1.9, colour = '#54392a' } = options;
  const [depth, board, plinth] = [0.34, 0.03, 0.1];
  const timber = damp(wood(colour));
  const levels = spaced(plinth, height, Math.max(1, Math.floor((height - plinth) / 0.35)));
  for (const side of SIDES) builder.block([(side * (length - board)) / 2, 0, 0], [board, height, depth], timber);
  builder.block([0, 0, 0.01 - depth / 2], [length - board, height, 0.015], boarded(timber, 0.15), { density: 0.7 });
  builder.block([0, 0, -0.01], [length - board, plinth - board, depth - 0.03], timber, { faces: { top: null } });
  builder.block([0, height, 0.015], [length + 0.06, 0.05, depth + 0.03], timber);
  for (const y of levels.slice(0, -1)) {
    builder.block([0, y - board, 0], [length - 2 * board, board, depth - 0.01], timber, {
      faces: { left: null, right: null, back: null },
    });
    const groups = bays(length - 0.1, 0.38);
    for (const x of groups) {
      const stock = builder.pick(STOCKS[variant]);
      builder.at({ position: [x, y, 0] }, () =>
        builder.with(LOOSE, () => stock(builder, (length - 0.16) / groups.length)),
      );
    }
  }
});

/** Four drawers, one of them pulled out. */
export const filingCabinet: Prop = (builder, { colour = '#66705f' }) => {
  const [width, depth, drawerPitch, plinth, pulledDrawer] = [0.47, 0.62, 0.315, 0.06, 2];
  const steel = metal(colour, 0.35);
  const drawerFront = decorated(panelled(steel, 1, 1, 0.012), [rectangle(0, 0.22, 0.12, 0.05), PAPER]);
  builder.block([0, 0, 0], [width, plinth + 4 * drawerPitch + 0.02, depth], damp(steel), { faces: { bottom: null } });
  for (const drawer of range(4)) {
    const pull = drawer === pulledDrawer ? 0.26 : 0.012;
    builder.at({ position: [0, plinth + drawer * drawerPitch, depth / 2 + pull] }, () => {
      builder.block([0, 0, 0], [width - 0.05, drawerPitch - 0.025, 0.02], steel, {
        faces: { front: drawerFront },
        density: 1.5,
      });
      builder.tube(path([-0.07, 0.13, 0], [-0.07, 0.13, 0.045], [0.07, 0.13, 0.045], [0.07, 0.13, 0]), 0.01, STEEL, {
        sides: 4,
      });
      if (drawer !== pulledDrawer) return;
      builder.block([0, 0.01, -pull / 2], [width - 0.08, 0.2, pull], steel, { faces: { top: SHADOW } });
      builder.block([0, 0.2, -pull / 2], [width - 0.12, 0.06, pull - 0.05], ribbed(PAPER, 0.04, 'up'));
    });
  }
};
