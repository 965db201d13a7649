import { smoothstep } from '../../../math/scalar';
import { profile } from '../../Builder';
import { hex, mix } from '../../colour';
import type { Mask, Material } from '../../material';
import { BRASS, cloth, DARK_WOOD, IRON, paint, plain, wood } from '../../materials/basic';
import { brick, plaster } from '../../materials/masonry';
import { bell, fractal } from '../../noise';
import type { Prop } from '../../prop';
import { lined, panelled, shaded } from '../paintwork';
import { bays, GLARE, LOOSE, lump, panel, path, scatter, SHADOWLESS, SIDES } from '../parts';

const [CINDER, EMBER, RED_HOT, YELLOW_HOT] = ['#2a0e06', '#ff8a2a', '#ff4810', '#ffc860'].map(hex);
const COALS: Material = ({ position }) => mix(CINDER, EMBER, smoothstep(0.35, 0.65, fractal(position, 22, 2)));

const FIRE = { width: 0.8, height: 0.7 };
/** From 0 to 1: tongues that rise from the middle of the grate. */
const heat: Mask = ({ across, up }) => {
  const tongue = FIRE.height * bell(across - FIRE.width / 2, 0.3) * (0.25 + fractal([across * 4, up, 0], 3.5, 3));
  return smoothstep(0, 0.35, tongue - up - 0.06);
};
const FLAMES: Material = (texel) => mix(RED_HOT, YELLOW_HOT, heat(texel) ** 2);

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
    builder.with({ ...SHADOWLESS, emission: 1.6 }, () =>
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

/** A pedestal desk whose top is at 0.78, with a green-shaded lamp at [-0.65, 1.12, -0.2]. */
export const pedestalDesk: Prop = (builder, { colour = '#54301e' }) => {
  const [length, depth, top, pedestal] = [1.9, 0.95, 0.78, 0.52];
  const mahogany = wood(colour);
  for (const side of SIDES) {
    const x = side * (length / 2 - pedestal / 2 - 0.04);
    builder.block([x, 0, 0], [pedestal, top - 0.05, depth - 0.1], panelled(mahogany, 0.5, 0.24, 0.03));
  }
  builder.block([0, 0.15, 0.3], [length - 2 * pedestal, top - 0.2, 0.03], panelled(mahogany, 0.8, 0.6));
  builder.block([0, top - 0.05, 0], [length, 0.05, depth], mahogany, {
    faces: { top: lined(paint('#2e4434', 0.3), mahogany, 0.03, 0.12) },
  });
  builder.with(SHADOWLESS, () => {
    builder.at({ position: [-0.65, top, -0.2] }, () => {
      builder.lathe([0, 0, 0], profile([0.1, 0], [0.08, 0.03], [0.015, 0.05], [0.015, 0.4]), BRASS);
      const dome = profile([0.19, 0], [0.16, 0.09], [0.07, 0.15], [0, 0.16]);
      builder.lathe(
        [0, 0.35, 0],
        dome,
        shaded(plain('#3c8450'), ({ up }) => 1.1 - 3 * up),
        { sides: 10, emission: 0.6, twoSided: true },
      );
    });
    builder.block([0.55, top, -0.25], [0.3, 0.03, 0.14], BRASS);
    builder.tube(path([0.5, top, -0.25], [0.44, top + 0.22, -0.3]), 0.006, IRON, { sides: 3 });
  });
};
