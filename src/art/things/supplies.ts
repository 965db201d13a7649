// What Ines finds lying about: more ammunition, medicine and keys, and her papers, radio and flashlight.
import { profile, type Builder } from '../Builder';
import { circle, range } from '../curves';
import { lettering } from '../lettering';
import { edgeDistance, localPosition, type Mask, type Material } from '../material';
import { bell, fractal, fraction, noise } from '../noise';
import { band, decorated, inside, masked, rectangle, ribbed, shaded, SHADOW, spot, words } from '../props/paintwork';
import { bays, drum, path, SIDES, turned } from '../props/parts';
import { SLAB } from '../typefaces';
import { gleaming, GUNMETAL, POLISHED_BRASS, titled, worn } from './handled';
import type { Thing } from './thing';

const PAPER = worn('#cfc4a0', 0);
const CHROME = gleaming(worn('#9a9e9c'), 0.4);

function shell(builder: Builder, radius: number, length: number, tube: Material): void {
  const material = decorated(tube, [band(-1, length * 0.24), gleaming(POLISHED_BRASS)]);
  turned(builder, [0, 0, 0], profile([0, 0], ...drum(radius, length)), material, { sides: 6 });
}

/** An open carton of twelve-bore cartridges. */
export const shotgunShells: Thing = {
  texelsPerMetre: 480,
  build(builder) {
    const [width, height, depth, radius, length] = [0.112, 0.055, 0.056, 0.0125, 0.072];
    const [card, red] = [worn('#38563c', 0.4), gleaming(worn('#9c2c22'), 0.2)];
    const label = titled(card, '12 BORE', width * 0.85, height * 0.4, PAPER);
    builder.block([0, 0, 0], [width, height, depth], card, {
      faces: { front: label, back: label, top: SHADOW, bottom: null },
    });
    for (const x of bays(width - 0.006, 0.027))
      for (const z of bays(depth - 0.004, 0.026))
        builder.at({ position: [x, length + 0.004, z], roll: 180 }, () => shell(builder, radius, length, red));
    for (const side of SIDES)
      builder.at({ position: [side * 0.012, radius, 0.055], facing: -side * 20, roll: -side * 90 }, () =>
        shell(builder, radius, length, red),
      );
  },
};

/** Three signal cartridges, taped together. */
export const flares: Thing = {
  texelsPerMetre: 480,
  build(builder) {
    const [radius, length] = [0.019, 0.115];
    const body = decorated(
      gleaming(worn('#c8602c')),
      [band(0.055, 0.085), PAPER],
      [band(0.066, 0.074), worn('#8c2420')],
    );
    for (const index of range(3))
      builder.at({ facing: 120 * index }, () =>
        builder.at({ position: [0, 0, radius * 1.1] }, () => shell(builder, radius, length, body)),
      );
    builder.lathe(
      [0, 0.032, 0],
      profile([radius * 2.05, 0], [radius * 2.05, 0.016], [radius, 0.016]),
      worn('#2a2c2a'),
      { sides: 9 },
    );
  },
};

/** A stoppered bottle. Its label has a cross for each third of her health that it gives back. */
const bottle = (glass: string, radius: number, height: number, crosses: number): Thing => ({
  texelsPerMetre: 520,
  build(builder) {
    const [middle, arm] = [height * 0.34, radius * 0.62];
    const green = worn('#2c7a48', 0);
    const marks = bays(crosses * arm * 1.2, arm * 1.2).flatMap((x) => [
      rectangle(x, middle, arm, arm / 3),
      rectangle(x, middle, arm / 3, arm),
    ]);
    const shiny = shaded(gleaming(worn(glass)), ({ normal }) => 1 + 0.9 * bell(normal[0] + 0.55, 0.15));
    const labelled = decorated(
      shiny,
      [band(height * 0.14, height * 0.54), PAPER],
      ...marks.map((shape): [typeof shape, Material] => [shape, green]),
    );
    const shape = profile(
      [0, 0],
      [0.92, 0],
      [1, 0.04],
      [1, 0.6],
      [0.8, 0.7],
      [0.38, 0.76],
      [0.36, 0.86],
      [0.46, 0.88],
      [0.2, 0.9],
    );
    builder.lathe(
      [0, 0, 0],
      shape.map(([out, up]) => [out * radius, up * height]),
      labelled,
      { sides: 10 },
    );
    turned(builder, [0, height * 0.88, 0], drum(radius * 0.32, height * 0.12), worn('#a88858'));
  },
});

export const tincture = bottle('#6a3c18', 0.03, 0.125, 1);
export const tonic = bottle('#24488c', 0.042, 0.19, 2);

/** A flat steel key, on a ring with a numbered tag. */
export const wardKey: Thing = {
  texelsPerMetre: 600,
  build(builder) {
    const thickness = 0.005;
    turned(builder, [0, 0, 0], drum(0.017, thickness), CHROME, { sides: 10 });
    [0.013, 0.008, 0.012, 0.007, 0.011, 0.006].forEach((cut, index) => {
      const x = 0.015 + index * 0.009;
      builder.box([x, 0, -0.005], [x + 0.009, thickness, cut - 0.005], CHROME, { faces: { bottom: null, left: null } });
    });
    builder.tube(circle([-0.026, thickness, 0], 0.016, 'y', 10), 0.0018, CHROME, { sides: 4 });
    builder.at({ position: [-0.072, 0, 0.012], facing: 18 }, () => {
      const tag = worn('#94342a');
      builder.block([0, 0, 0], [0.07, thickness, 0.036], tag, {
        faces: { top: titled(tag, 'WARD', 0.056, 0.02, PAPER), bottom: null },
      });
    });
  },
};

/** A T-handled iron key with a square socket, for the sluices. */
export const sluiceKey: Thing = {
  texelsPerMetre: 320,
  build(builder) {
    const [half, reach, height] = [0.17, 0.1, 0.022];
    const iron = gleaming(
      masked(GUNMETAL, ({ position }) => (fractal(position, 40, 3) > 0.5 ? 1 : 0), worn('#6a4024')),
      0.2,
    );
    builder.tube(path([-half, height, 0], [half - 0.05, height, 0]), 0.01, iron);
    builder.tube(
      [-reach - 0.006, -reach, 0, reach, reach + 0.006].map((z) => [-half, height, z]),
      [0, 0.011, 0.015, 0.011, 0],
      iron,
    );
    builder.block([half - 0.03, 0, 0], [0.06, 2 * height, 2 * height], iron, {
      faces: { right: masked(iron, (texel) => inside(edgeDistance(texel) - 0.009), SHADOW) },
    });
  },
};

const typed: Mask = (texel) => {
  const { across, up, patch } = texel;
  const line = up / 0.012;
  const isWord = fraction(line) < 0.42 && noise(across * 130, Math.floor(line) * 3, patch.seed * 30) > 0.3;
  return edgeDistance(texel) > 0.022 && up < patch.height * 0.78 && isWord ? 0.65 : 0;
};

/** Typed sheets, spilling from a manila folder. */
export const papers: Thing = {
  texelsPerMetre: 420,
  build(builder) {
    const [width, length] = [0.2, 0.28];
    const heading = lettering("ST BRANNOCK'S", width * 0.8, 0.016, SLAB);
    const stained = shaded(PAPER, ({ position }) => (fractal(position, 9, 3) > 0.58 ? 0.85 : 1.1));
    const page = masked(
      stained,
      (texel) => Math.max(typed(texel), heading(texel.across - width / 2, texel.up - length * 0.87)),
      SHADOW,
    );
    builder.block([0, 0, 0], [width + 0.03, 0.004, length + 0.03], worn('#9c7c48'), {
      faces: { bottom: null },
      density: 0.4,
    });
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
export const radio: Thing = {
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
    for (const x of [0.002, 0.023]) turned(builder, [x, height, 0], drum(0.008, 0.014), ribbed(CHROME, 0.005));
  },
};

/** It lies on its side, with its lens toward +Z. */
export const flashlight: Thing = {
  texelsPerMetre: 500,
  build(builder) {
    const [body, head, half] = [0.021, 0.036, 0.12];
    builder.at({ position: [0, head, 0], pitch: 90 }, () => {
      const casing = decorated(CHROME, [band(0.02 - half, 0.04), ribbed(gleaming(worn('#9c3024'), 0.2), 0.011)]);
      const shape = profile([0, -half], [body, -half], [body, 0.05], [head, 0.09], [head, half], [head - 0.005, half]);
      turned(builder, [0, 0, 0], shape, casing, { sides: 12 });
      builder.lathe([0, half, 0], profile([head - 0.005, 0], [0, -0.008]), worn('#f0e8c0', 0), { sides: 12 });
    });
    builder.block([0, head + body - 0.002, 0.02], [0.012, 0.008, 0.028], GUNMETAL, { faces: { bottom: null } });
  },
};
