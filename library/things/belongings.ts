// What Ines carries besides her supplies.
import { profile } from '../../src/kit/Builder';
import { lettering } from '../../src/kit/lettering';
import { edgeDistance, localPosition, type Mask } from '../../src/kit/material';
import { decorated, masked, ribbed, shaded } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { fractal, fraction, noise } from '../../src/kit/noise';
import { band, rectangle, spot, words } from '../../src/kit/shapes';
import { drum, sharpLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { SLAB } from '../../src/kit/typefaces';
import { CARD, CHROME, gleaming, GUNMETAL, worn } from './handled';

const typed: Mask = (texel) => {
  const { across, up, patch } = texel;
  const line = up / 0.012;
  const isWord = fraction(line) < 0.42 && noise(across * 130, Math.floor(line) * 3, patch.seed * 30) > 0.3;
  return edgeDistance(texel) > 0.022 && up < patch.height * 0.78 && isWord ? 0.65 : 0;
};

/** Typed sheets, spilling from a manila folder. */
export const papers: ItemRecipe = {
  texelsPerMetre: 420,
  build(builder) {
    const [width, length] = [0.2, 0.28];
    const heading = lettering("ST BRANNOCK'S", width * 0.8, 0.016, SLAB);
    const stained = shaded(CARD, ({ position }) => (fractal(position, 9, 3) > 0.58 ? 0.85 : 1.1));
    const page = masked(
      stained,
      (texel) => Math.max(typed(texel), heading(texel.across - width / 2, texel.up - length * 0.87)),
      SHADOW,
    );
    builder.block([0, 0, 0], [width + 0.03, 0.004, length + 0.03], worn('#9c7c48'), { density: 0.4 });
    [11, -5].forEach((facing, sheet) =>
      builder.at({ position: [0.012 * sheet, 0.006 + 0.003 * sheet, 0], facing }, () =>
        builder.surface(
          [3, 3],
          (across, up) => [(across - 0.5) * width, 0.022 * sheet * (across * (1 - up)) ** 3, (0.5 - up) * length],
          page,
          { density: sheet ? 1 : 0.5 },
        ),
      ),
    );
  },
};

/** The station's hand-held marine set. */
export const radio: ItemRecipe = {
  texelsPerMetre: 560,
  build(builder) {
    const [width, height, depth] = [0.075, 0.17, 0.042];
    const shellColour = worn('#3c4240', 0.9);
    const grille = shaded(shellColour, (texel) => (fraction(localPosition(texel)[1] / 0.008) < 0.5 ? 0.25 : 1.2));
    const front = decorated(
      shellColour,
      [rectangle(0, 0.052, 0.058, 0.078), grille],
      [rectangle(0, 0.135, 0.058, 0.032), worn('#c8a050', 0)],
      [words('CH 16', 0, 0.135, 0.048, 0.018), SHADOW],
      [spot(-0.021, 0.104, 0.006), worn('#c03828')],
      [rectangle(0.012, 0.104, 0.034, 0.009), CHROME],
    );
    builder.block([0, 0, 0], [width, height, depth], shellColour, { faces: { front, bottom: null } });
    builder.block([-width / 2 - 0.002, 0.09, 0], [0.006, 0.05, 0.02], worn('#c8902c'));
    builder.lathe(
      [-0.022, height, 0],
      profile([0.009, 0], [0.008, 0.02], [0.005, 0.026], [0.004, 0.13], [0, 0.134]),
      ribbed(worn('#24262a'), 0.006, 'up'),
      { sides: 6 },
    );
    for (const x of [0.002, 0.023]) sharpLathe(builder, [x, height, 0], drum(0.008, 0.014), ribbed(CHROME, 0.005));
  },
};

/** It lies on its side, with its lens toward +Z. */
export const flashlight: ItemRecipe = {
  texelsPerMetre: 500,
  build(builder) {
    const [body, head, half] = [0.021, 0.036, 0.12];
    builder.at({ position: [0, head, 0], pitch: 90 }, () => {
      const casing = decorated(CHROME, [band(0.02 - half, 0.04), ribbed(gleaming(worn('#9c3024'), 0.2), 0.011)]);
      const shape = profile([0, -half], [body, -half], [body, 0.05], [head, 0.09], [head, half], [head - 0.005, half]);
      sharpLathe(builder, [0, 0, 0], shape, casing, { sides: 12 });
      builder.lathe([0, half, 0], profile([head - 0.005, 0], [0, -0.008]), worn('#f0e8c0', 0), { sides: 12 });
    });
    builder.block([0, head + body - 0.002, 0.02], [0.012, 0.008, 0.028], GUNMETAL, { faces: { bottom: null } });
  },
};
