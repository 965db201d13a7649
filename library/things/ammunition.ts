import { profile, type Builder } from '../../src/kit/Builder';
import { range } from '../../src/kit/curves';
import { bays, SIDES } from '../../src/kit/layout';
import { edgeDistance, type Material } from '../../src/kit/material';
import { decorated, masked } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { band, inside } from '../../src/kit/shapes';
import { drum, sharpLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { CARD, gleaming, POLISHED_BRASS, titled, worn } from './handled';

function cartridge(builder: Builder): void {
  const [radius, caseLength] = [0.0075, 0.028];
  const round = decorated(POLISHED_BRASS, [band(caseLength, 1), worn('#80583a')]);
  builder.lathe(
    [0, 0, 0],
    profile([0, 0], [radius, 0.001], [radius, caseLength], [radius * 0.65, 0.038], [0, 0.041]),
    round,
    { sides: 6 },
  );
}

/** A carton with its tray slid out, and two loose rounds. */
export const handgunRounds: ItemRecipe = {
  texelsPerMetre: 520,
  build(builder) {
    const [width, height, depth, trayOut] = [0.12, 0.055, 0.085, 0.056];
    const card = worn('#84322a', 0.4);
    const bordered = masked(card, (texel) => inside(edgeDistance(texel) - 0.009), worn('#cfc4a0', 0));
    const label = titled(bordered, '9 MM', width * 0.7, height * 0.5);
    builder.block([-trayOut / 2, 0, 0], [width, height, depth], card, {
      faces: { top: label, front: label, back: label, bottom: null },
    });
    builder.block([width / 2, 0, 0], [trayOut, 0.022, depth - 0.005], worn('#6e6248'), {
      faces: { left: null, bottom: null },
    });
    for (const x of bays(trayOut - 0.004, 0.018)) {
      for (const z of bays(depth - 0.012, 0.024))
        builder.at({ position: [width / 2 + x, 0.009, z] }, () => cartridge(builder));
    }
    for (const side of SIDES)
      builder.at({ position: [side * 0.012, 0.0075, 0.062], facing: -side * 15, roll: -side * 90 }, () =>
        cartridge(builder),
      );
  },
};

function shell(builder: Builder, radius: number, length: number, tube: Material): void {
  const material = decorated(tube, [band(-1, length * 0.24), gleaming(POLISHED_BRASS)]);
  sharpLathe(builder, [0, 0, 0], profile([0, 0], ...drum(radius, length)), material, { sides: 6 });
}

/** An open carton of twelve-bore cartridges. */
export const shotgunShells: ItemRecipe = {
  texelsPerMetre: 480,
  build(builder) {
    const [width, height, depth, radius, length] = [0.112, 0.055, 0.056, 0.0125, 0.072];
    const [card, red] = [worn('#38563c', 0.4), gleaming(worn('#9c2c22'), 0.2)];
    const label = titled(card, '12 BORE', width * 0.85, height * 0.4, CARD);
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
export const flares: ItemRecipe = {
  texelsPerMetre: 480,
  build(builder) {
    const [radius, length] = [0.019, 0.115];
    const body = decorated(
      gleaming(worn('#c8602c')),
      [band(0.055, 0.085), CARD],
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
