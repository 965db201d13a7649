import { range } from '../../../src/kit/curves';
import { GLARE, LOOSE, SHEET } from '../../../src/kit/finishes';
import { bays, SIDES } from '../../../src/kit/layout';
import { edgeDistance, type Mask } from '../../../src/kit/material';
import { DARK_WOOD, LIGHT_WOOD, plain } from '../../../src/kit/materials/basic';
import { lightShaft } from '../../../src/kit/materials/glow';
import { masked } from '../../../src/kit/materials/layers';
import { plaster } from '../../../src/kit/materials/masonry';
import { fractal, fraction, hash } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import type { Vec3 } from '../../../src/math/vector';

const LATH_PITCH = 0.11;

const plasterLeft: Mask = (texel) => Number(edgeDistance(texel) < 1.3 * (fractal(texel.position, 1.3, 3) - 0.3));

const lathLeft: Mask = (texel) => {
  const place = texel.up / LATH_PITCH;
  return Number(fraction(place) < 0.5 && edgeDistance(texel) < 0.25 + 0.7 * hash(Math.floor(place), 7));
};

/** Ragged plaster and lath round a gap in the grid's ceiling. Snapped joists and a shaft of light hang by `height`. */
export const brokenCeiling: Prop = (builder, { length = 3, depth = 3, height = 3, colour = '#a8d8ff' }) => {
  const opacity: Mask = (texel) => Math.max(plasterLeft(texel), lathLeft(texel));
  const remains = masked(LIGHT_WOOD, plasterLeft, plaster());
  builder.quad([-length / 2, 0, -depth / 2], [length, 0, 0], [0, 0, depth], remains, {
    ...SHEET,
    blend: 'cutOut',
    opacity,
  });
  builder.with(LOOSE, () => {
    bays(depth, 0.6).forEach((z, index) => {
      const side = index % 2 === 0 ? 1 : -1;
      const drop = index === 2 ? 1 : builder.random(0.03, 0.3);
      const tip: Vec3 = [
        side * length * builder.random(-0.1, 0.2),
        -0.1 - drop * height,
        z + builder.random(-0.3, 0.3),
      ];
      builder.beam([(side * length) / 2, -0.1, z], tip, 0.09, 0.18, DARK_WOOD, { twoSided: true });
    });
    for (const index of range(14)) {
      const [x, z] = [SIDES[index % 2] * length * builder.random(0.3, 0.45), depth * builder.random(-0.45, 0.45)];
      builder.beam(
        [x, -0.02, z],
        [x * 0.75, -builder.random(0.3, 0.9), z + builder.random(-0.2, 0.2)],
        0.04,
        0.012,
        LIGHT_WOOD,
      );
    }
  });
  builder.with({ ...GLARE, twoSided: true, opacity: lightShaft(0.06), density: 0.15 }, () => {
    for (const side of SIDES)
      builder.quad([(-side * length) / 2, 0, -depth / 2], [side * length, 0, depth], [0, -height, 0], plain(colour));
  });
};
