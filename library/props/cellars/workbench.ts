import type { Builder } from '../../../src/kit/Builder';
import { circle } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { bays, corners, path } from '../../../src/kit/layout';
import { BRASS, DARK_WOOD, LIGHT_WOOD, metal, paint, STEEL } from '../../../src/kit/materials/basic';
import { boarded, damp, decorated, panelled } from '../../../src/kit/materials/layers';
import { PAPER } from '../../../src/kit/materials/stock';
import { withVariants } from '../../../src/kit/prop';
import { band } from '../../../src/kit/shapes';
import { drum, sharpLathe } from '../../../src/kit/solids';

const BENCH = { top: 1, plank: 0.07, depth: 0.65, shelf: 0.24, drawer: 0.16 };
const TINS = ['#7c3020', '#3c5460', '#6c6444'].map((code) => decorated(metal(code), [band(0.36, 0.44), PAPER]));

type Tool = (builder: Builder, reach: number) => void;

const spanner: Tool = (builder, reach) => {
  builder.beam([0, 0, 0], [0, -reach, 0], 0.035, 0.015, STEEL);
  builder.tube(circle([0, -reach - 0.04, 0], 0.045, 'z', 8).slice(0, 7), 0.018, STEEL, { sides: 4 });
};

const hammer: Tool = (builder, reach) => {
  builder.beam([0, 0, 0], [0, -reach, 0], 0.03, 0.025, LIGHT_WOOD);
  builder.block([0, -0.03, 0], [0.16, 0.06, 0.05], STEEL);
};

/** A board of tools at the back of the bench, and a vice at the front. */
function tools(builder: Builder, length: number): void {
  const { top, depth } = BENCH;
  const board = 0.8;
  builder.block([0, top, 0.04 - depth / 2], [length, board, 0.03], boarded(paint('#34403c', 0.3), 0.2));
  bays(length, 0.24).forEach((x, index) => {
    const tool = index % 3 === 1 ? hammer : spanner;
    builder.at({ position: [x, top + board - 0.12, 0.09 - depth / 2], roll: builder.random(-6, 6) }, () =>
      tool(builder, builder.random(0.22, 0.45)),
    );
  });
  builder.at({ position: [length * 0.38, top, depth / 2 - 0.08] }, () => {
    const cast = metal('#3c5468');
    builder.block([0, 0, -0.02], [0.1, 0.1, 0.3], cast);
    for (const z of [-0.02, 0.09]) builder.block([0, 0.1, z], [0.18, 0.1, 0.05], cast, { faces: { top: STEEL } });
    builder.tube(path([-0.07, -0.1, 0.16], [0.05, 0.14, 0.16]), 0.012, STEEL, { sides: 4 });
  });
}

/** Open below, with drawers and a shelf of tins. */
export const workbench = withVariants(['tools', 'bare'], (builder, variant, { length = 2.4 }) => {
  const { top, plank, depth, shelf, drawer } = BENCH;
  const [timber, underside] = [damp(DARK_WOOD), top - plank];
  builder.block([0, underside, 0], [length, plank, depth], boarded(LIGHT_WOOD, 0.22, 'up'));
  for (const foot of corners(length / 2 - 0.08, depth / 2 - 0.07)) builder.block(foot, [0.1, underside, 0.1], timber);
  builder.block([0, shelf - 0.04, 0], [length - 0.1, 0.04, depth - 0.1], timber);
  builder.block(
    [0, underside - drawer, 0],
    [length - 0.1, drawer, depth - 0.1],
    panelled(LIGHT_WOOD, 0.6, drawer, 0.025),
  );
  builder.with(LOOSE, () => {
    for (const x of bays(length - 0.1, 0.6))
      builder.block([x, underside - 0.09, depth / 2 - 0.04], [0.1, 0.025, 0.03], BRASS);
    for (const x of bays(length - 0.3, 0.4)) {
      const tin = drum(builder.random(0.08, 0.14), builder.random(0.22, 0.4));
      sharpLathe(builder, [x, shelf, builder.random(0, 0.12)], tin, builder.pick(TINS));
    }
    if (variant === 'tools') tools(builder, length);
  });
});
