// What stands beyond a harbour's walls, and gives its fog depth.
import type { Builder } from '../../src/kit/Builder';
import { circle, hanging, spaced } from '../../src/kit/curves';
import { LOOSE } from '../../src/kit/finishes';
import { path, SIDES } from '../../src/kit/layout';
import { cloth, DARK_WOOD, metal, RUBBER } from '../../src/kit/materials/basic';
import { concrete } from '../../src/kit/materials/masonry';
import type { Prop } from '../../src/kit/prop';
import { drum, sharpLathe } from '../../src/kit/solids';
import { mix, raised, type Vec3 } from '../../src/math/vector';

function rope(builder: Builder, from: Vec3, to: Vec3, sag = 0): void {
  builder.tube(hanging(from, to, sag, sag > 0 ? 5 : 1), 0.022, RUBBER, { sides: 3, density: 0.2, ...LOOSE });
}

/** A moored boat's mast, with its shrouds, a gaff and a furled sail. The boat would point along +Z. */
export const mast: Prop = (builder, { height = 9 }) => {
  const at = (share: number): Vec3 => [0, height * share, 0];
  const [boomEnd, gaffEnd]: Vec3[] = [
    [0, height * 0.3, -height * 0.42],
    [0, height * 0.82, -height * 0.3],
  ];
  builder.with({ density: 0.3 }, () => {
    builder.tube([at(0), at(1)], [0.13, 0.06], DARK_WOOD, { sides: 5 });
    builder.beam([-0.8, height * 0.76, 0], [0.8, height * 0.76, 0], 0.08, 0.08, DARK_WOOD);
    builder.tube([at(0.6), gaffEnd], 0.055, DARK_WOOD, { sides: 4 });
    builder.tube(hanging(at(0.27), boomEnd, 0.12, 4), [0.08, 0.2, 0.16, 0.18, 0.05], cloth('#6a4434'), { sides: 5 });
  });
  for (const side of SIDES) {
    const spreader: Vec3 = [side * 0.8, height * 0.76, 0];
    rope(builder, at(0.98), spreader);
    for (const z of [-0.4, 0.4]) rope(builder, spreader, [side * 1.3, 0, z]);
  }
  rope(builder, at(0.95), [0, 0.3, height * 0.4], 0.3);
  rope(builder, at(0.95), gaffEnd);
  rope(builder, gaffEnd, boomEnd, 0.2);
};

/** A quayside hand crane, with its lattice jib out toward +Z and a hook hanging from it. */
export const crane: Prop = (builder, { height = 7, colour = '#3c403c' }) => {
  const iron = metal(colour, 0.6);
  const [postHead, tip]: Vec3[] = [
    [0, height * 0.55, -0.3],
    [0, height, height * 0.62],
  ];
  const hook = raised(tip, -height * 0.4);
  builder.with({ density: 0.4 }, () => {
    sharpLathe(builder, [0, 0, 0], drum(0.9, 0.5), concrete());
    builder.tube([[0, 0.5, 0], postHead], [0.26, 0.14], iron);
    builder.block([0, 0.7, -0.9], [0.9, 0.8, 0.8], iron);
    const chords = [path([0, 0.6, 0.6], tip), path([0, 1.8, 0], tip)];
    for (const [from, to] of chords) builder.beam(from, to, 0.22, 0.14, iron);
    const lacing = spaced(0, 0.8, 9).map((share, index) => mix(chords[index % 2][0], tip, share));
    lacing.slice(1).forEach((point, index) => builder.beam(lacing[index], point, 0.07, 0.07, iron));
    for (const end of [tip, [0, 1.5, -1.1] as Vec3]) builder.beam(postHead, end, 0.06, 0.06, iron);
    builder.tube(circle([0.35, 1.5, 0], 0.6, 'x', 10), 0.06, iron, { sides: 4 });
    builder.tube(circle(tip, 0.22, 'x', 8), 0.07, iron, { sides: 4 });
    builder.tube(circle(raised(hook, -0.22), 0.22, 'x', 8).slice(0, -2), 0.055, iron, { sides: 4, ...LOOSE });
  });
  rope(builder, tip, hook);
};
