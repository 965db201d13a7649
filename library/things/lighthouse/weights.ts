import { profile } from '../../../src/kit/Builder';
import { range } from '../../../src/kit/curves';
import { around } from '../../../src/kit/layout';
import type { Mask, Material, Texel } from '../../../src/kit/material';
import { metal, paint } from '../../../src/kit/materials/basic';
import { decorated, masked, readBothWays, shaded } from '../../../src/kit/materials/layers';
import { bell, fraction } from '../../../src/kit/noise';
import { band, inside, words } from '../../../src/kit/shapes';
import { lump, panel, sharpLathe } from '../../../src/kit/solids';
import type { ItemRecipe } from '../../../src/kit/thing';
import { flatLength } from '../../../src/math/vector';

const CAST_IRON = metal('#4c504e', 0.55);
const RED_LEAD = paint('#8e2c1c', 0.65);
/** Rubbed bright over the pulley, so that it shows against a dark roof. */
const WORN_IRON = metal('#a4a49c', 0.35);
const WEIGHT = { radius: 0.72, height: 0.85 };
/** Long enough to reach up out of sight, wherever the weight is let down to. */
const CHAIN = { length: 12, pieces: 4, width: 0.26, pitch: 0.6, wire: 0.04 };

/** Metres from the middle of the wire, for every other link seen flat. A second sheet across it holds those between. */
function offWire({ across, up }: Texel, offset: number): number {
  const along = Math.abs(fraction(up / CHAIN.pitch + offset) - 0.5) * CHAIN.pitch;
  return Math.abs(flatLength(across - CHAIN.width / 2, Math.max(0, along - 0.11)) - 0.085);
}

const links =
  (offset: number): Mask =>
  (texel) =>
    inside(CHAIN.wire - offWire(texel, offset));

/** The sheets are flat, so the wire's roundness is painted. */
const roundWire = (offset: number): Material =>
  shaded(WORN_IRON, (texel) => 0.25 + 0.95 * bell(offWire(texel, offset), CHAIN.wire * 0.6));

export const clockWeight: ItemRecipe = {
  texelsPerMetre: 60,
  build(builder) {
    const { radius, height } = WEIGHT;
    const banded = decorated(CAST_IRON, [band(0.06, 0.2), RED_LEAD]);
    const marked = masked(banded, readBothWays(words('2 TON', 0, 0.47, 0.95, 0.34)), paint('#d4ccb0', 0.25));
    const body = profile(
      [0, 0],
      [radius - 0.06, 0],
      [radius, 0.06],
      [radius, height - 0.1],
      [0.16, height + 0.08],
      [0.12, height + 0.3],
      [0, height + 0.3],
    );
    sharpLathe(builder, [0, 0, 0], body, marked, { sides: 20, density: 1.5 });
    const piece = CHAIN.length / CHAIN.pieces;
    for (const index of range(2 * CHAIN.pieces)) {
      const turn = index % 2;
      builder.at({ facing: 90 * turn }, () =>
        panel(
          builder,
          [0, height + piece * (Math.floor(index / 2) + 0.5), 0],
          [CHAIN.width, piece],
          roundWire(turn / 2),
          {
            density: 1.2,
            blend: 'cutOut',
            opacity: links(turn / 2),
            twoSided: true,
          },
        ),
      );
    }
  },
};

/** Low enough to walk over. */
export const brokenWeight: ItemRecipe = {
  texelsPerMetre: 60,
  build(builder) {
    around(builder, 9, (index) => {
      builder.at({ position: [0, 0, builder.random(0.35, 1)] }, () =>
        lump(builder, builder.random(0.2, 0.42), 0.4, index % 3 === 0 ? RED_LEAD : CAST_IRON),
      );
    });
  },
};
