import { mix } from '../../../src/kit/colour';
import { GLARE, LOOSE, SHADOWLESS } from '../../../src/kit/finishes';
import { bays, scatter, SIDES } from '../../../src/kit/layout';
import type { Mask, Material } from '../../../src/kit/material';
import { cloth, DARK_WOOD, IRON } from '../../../src/kit/materials/basic';
import { COALS, EMBER, FLAME } from '../../../src/kit/materials/glow';
import { lined, panelled, shaded } from '../../../src/kit/materials/layers';
import { brick, plaster } from '../../../src/kit/materials/masonry';
import { bell, fractal } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { lump, panel } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';

const FIRE = { width: 0.8, height: 0.7 };
/** From 0 to 1: tongues that rise from the middle of the grate. */
const heat: Mask = ({ across, up }) => {
  const tongue = FIRE.height * bell(across - FIRE.width / 2, 0.3) * (0.25 + fractal([across * 4, up, 0], 3.5, 3));
  return smoothstep(0, 0.35, tongue - up - 0.06);
};
const FLAMES: Material = (texel) => mix(EMBER, FLAME, heat(texel) ** 2);

/** With a fire in the grate, and a gun rack over the mantel whose ledge is 1.62 up and 0.2 out. */
export const fireplace: Prop = (builder, { colour = '#8c8878' }) => {
  const [width, mantel, depth, jamb, ledge] = [1.8, 1.3, 0.36, 0.32, 1.62];
  const marble = panelled(plaster(colour), 0.6, 1, 0.05);
  for (const side of SIDES) builder.block([(side * (width - jamb)) / 2, 0, depth / 2], [jamb, 1, depth], marble);
  builder.block([0, 1, depth / 2], [width, mantel - 1, depth], marble);
  builder.block([0, mantel, depth / 2 + 0.04], [width + 0.16, 0.06, depth + 0.08], plaster(colour));
  builder.block([0, 0, 0.4], [width + 0.1, 0.04, 0.8], plaster('#4c4c48'), LOOSE);
  panel(
    builder,
    [0, 0.5, 0.09],
    [width - 2 * jamb, 1],
    shaded(brick(), ({ up }) => 0.7 - 0.6 * up),
  );
  for (const x of bays(0.7, 0.09)) builder.beam([x, 0.04, depth], [x, 0.3, depth + 0.03], 0.02, 0.02, IRON);
  builder.beam([-0.37, 0.27, depth + 0.03], [0.37, 0.27, depth + 0.03], 0.025, 0.025, IRON);
  builder.at({ position: [0, 0.04, 0.22] }, () =>
    builder.with({ ...SHADOWLESS, emission: 0.7 }, () =>
      scatter(builder, 14, [0.75, 0.16], () => lump(builder, 0.1, builder.random(0.8, 1.6), COALS)),
    ),
  );
  for (const z of [0.16, 0.27])
    panel(builder, [0, 0.1 + FIRE.height / 2, z], [FIRE.width, FIRE.height], FLAMES, { ...GLARE, opacity: heat });
  builder.block([0, mantel + 0.06, 0.04], [width - 0.3, 0.66, 0.08], DARK_WOOD, {
    faces: { front: lined(cloth('#a8a078'), DARK_WOOD, 0.02, 0.08) },
  });
  builder.block([0, ledge - 0.025, 0.18], [width - 0.6, 0.025, 0.2], DARK_WOOD);
};
