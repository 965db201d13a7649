import { sin } from '../../../math/angle';
import { smoothstep } from '../../../math/scalar';
import { flatLength } from '../../../math/vector';
import { profile, type Builder } from '../../Builder';
import { hex, mix, shade } from '../../colour';
import { spaced } from '../../curves';
import { localPosition, type Material } from '../../material';
import { BRASS, DARK_WOOD, IRON, paint, plain } from '../../materials/basic';
import { bell, fraction } from '../../noise';
import type { Prop } from '../../prop';
import { boarded, decorated, panelled, PAPER, rectangle, shaded, SHADOW, type Shape } from '../paintwork';
import { bays, corners, drum, LOOSE, OPENWORK, path, SIDES } from '../parts';

const SPIRITS = ['#a8b450', '#c8a040', '#6cac78'].map(hex);
const FLESH = hex('#30241a');

/** Silhouettes, in shares of the jar's radius and height: an eel, a pair of lungs and a hand. */
const CONTENTS: Shape[] = [
  (x, y) => bell(x - 0.45 * sin(y * 14), 0.3) * smoothstep(0.9, 0.8, y),
  (x, y) => smoothstep(1.1, 0.9, flatLength((Math.abs(x) - 0.34) / 0.3, (y - 0.5) / 0.26)),
  (x, y) => Number(Math.abs(x) < 0.55 && y < 0.82 - x * x * 0.5 && (y < 0.52 || fraction(x * 3.6) < 0.6)),
];

function jar(builder: Builder, radius: number, height: number): void {
  const [spirit, contents] = [builder.pick(SPIRITS), builder.pick(CONTENTS)];
  const pickled: Material = (texel) => {
    const [x, y] = localPosition(texel);
    return mix(shade(spirit, 0.35 + 0.65 * bell(x / radius, 0.8)), FLESH, 0.9 * contents(x / radius, y / height));
  };
  const labelled = decorated(pickled, [rectangle(0, 0.035, radius, 0.04), PAPER]);
  builder.lathe([0, 0, 0], profile([radius, 0], [radius, height]), labelled, { emission: 0.6, density: 1.5 });
  builder.lathe([0, height, 0], drum(radius * 1.05, 0.025), IRON);
}

/** An open cabinet of jars, which glow a little. */
export const specimenCabinet: Prop = (builder, { length = 1.6 }) => {
  const [height, depth, cupboard] = [2.2, 0.4, 0.7];
  builder.block([0, 0, 0], [length, cupboard, depth], panelled(DARK_WOOD, 0.55, cupboard));
  builder.block([0, cupboard, 0.02 - depth / 2], [length, height - cupboard, 0.02], boarded(DARK_WOOD, 0.15));
  for (const side of SIDES) builder.block([(side * length) / 2, 0, 0], [0.04, height, depth + 0.02], DARK_WOOD);
  for (const y of spaced(cupboard, height, 3)) {
    builder.block([0, y - 0.03, 0.01], [length + 0.06, 0.04, depth + 0.04], DARK_WOOD);
    if (y > height - 0.1) continue;
    for (const x of bays(length - 0.06, 0.3)) {
      builder.at({ position: [x, y + 0.01, 0.05] }, () =>
        builder.with(LOOSE, () => jar(builder, builder.random(0.08, 0.125), builder.random(0.24, 0.4))),
      );
    }
  }
};

/** An architect's model of a pool on a table whose top is at 0.8. Pegs stand in rows in the water. */
export const bathsModel: Prop = (builder) => {
  const [length, depth, top] = [1.9, 1.1, 0.8];
  const card = paint('#c4bea4', 0.1);
  const arcade = shaded(card, ({ across, up }) =>
    flatLength((fraction(across / 0.14) - 0.5) * 0.14, Math.max(0, up - 0.12)) < 0.042 ? 0.25 : 1,
  );
  const leg = profile([0.03, 0], [0.06, 0.5], [0.035, 0.58], [0.06, top - 0.12]);
  for (const foot of corners(length / 2 - 0.1, depth / 2 - 0.1)) builder.lathe(foot, leg, DARK_WOOD, OPENWORK);
  builder.block([0, top - 0.12, 0], [length, 0.12, depth], DARK_WOOD, { faces: { top: paint('#8c8468', 0.2) } });
  builder.with({ ...LOOSE, density: 1.6 }, () =>
    builder.at({ position: [-0.2, top, -0.15] }, () => {
      const [poolLength, poolDepth, eaves] = [1.2, 0.6, 0.22];
      builder.block([0, 0, 0], [poolLength, 0.04, poolDepth], card);
      builder.block([0, 0.04, 0], [poolLength - 0.2, 0.004, poolDepth - 0.18], plain('#24665a'), { emission: 0.5 });
      builder.block([0, 0.04, -poolDepth / 2], [poolLength, eaves, 0.025], arcade);
      for (const side of SIDES) builder.block([(side * poolLength) / 2, 0.04, 0], [0.025, eaves, poolDepth], arcade);
      for (const x of spaced(-poolLength / 2, poolLength / 2, 6)) {
        const rib = path([x, 0.04, 0.3], [x, eaves + 0.04, 0.3], [x, 0.44, 0], [x, eaves + 0.04, -0.3]);
        builder.tube(rib, 0.007, BRASS, { sides: 3 });
      }
      for (const x of bays(0.9, 0.1)) {
        for (const z of bays(0.36, 0.12)) builder.lathe([x, 0.04, z], drum(0.012, 0.055), card, { sides: 4 });
      }
      const tower = profile([0.1, 0], [0.06, 0.46], [0.09, 0.47], [0.09, 0.49]);
      builder.lathe([0.92, 0, -0.15], tower, card);
      builder.lathe([0.92, 0.49, -0.15], profile([0.09, 0], [0.05, 0.005], [0.05, 0.08], [0, 0.14]), SHADOW);
    }),
  );
};
