import { profile, type Builder } from '../../../src/kit/Builder';
import { LOOSE, OPENWORK, SHEET } from '../../../src/kit/finishes';
import { bays, corners, SIDES } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { cloth, DARK_WOOD, paint, STEEL } from '../../../src/kit/materials/basic';
import { decorated, masked } from '../../../src/kit/materials/layers';
import { CHINA, glazed } from '../../../src/kit/materials/stock';
import { waterStained } from '../../../src/kit/materials/wear';
import { noise } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { band, rectangle } from '../../../src/kit/shapes';
import { sin } from '../../../src/math/angle';
import { raised, type Vec3 } from '../../../src/math/vector';
import { HEADS, seatedBody } from '../shrouds/seated';

const TABLE = { top: 0.75, halfDepth: 0.5, placeWidth: 0.6 };
/** Metres from the table's middle line. */
const OUT = { plate: 0.33, chair: 0.66 };
const [SEATS_TAKEN, SITTER_SIDES] = [0.3, 14];

const SOUP_PLATE = profile([0.125, 0.022], [0.085, 0.01], [0, 0.01]);
const FULL_OF_WATER = decorated(CHINA, [band(0, 0.012), paint('#24342e', 0)]);
const TUMBLER = profile([0.026, 0], [0.036, 0.11], [0, 0.1]);
const TUREEN = profile([0.07, 0], [0.06, 0.03], [0.15, 0.09], [0.16, 0.15], [0.05, 0.21], [0, 0.26]);
const [TUMBLER_GLASS, LEATHER] = [glazed('#6c807c'), paint('#4c2620', 0.3)];

/** Plainer than a `chair`, since they come by the dozen. */
function diningChair(builder: Builder): void {
  const [half, seat, back] = [0.19, 0.45, 1];
  builder.with({ ...OPENWORK, density: 0.7 }, () => {
    builder.block([0, seat - 0.06, 0], [0.42, 0.06, 0.42], DARK_WOOD, { faces: { top: LEATHER, bottom: null } });
    for (const foot of corners(half, half))
      builder.beam(foot, raised(foot, foot[2] < 0 ? back : seat - 0.05), 0.04, 0.04, DARK_WOOD);
    builder.beam([-half, back - 0.04, -half], [half, back - 0.04, -half], 0.045, 0.09, DARK_WOOD);
    builder.beam([0, seat, -half], [0, back - 0.05, -half], 0.13, 0.02, DARK_WOOD);
  });
}

/** A cloth with a knife and fork painted at each place. */
function laidCloth(linen: Material, places: number[]): Material {
  const piece = rectangle(0.165, OUT.plate, 0.022, 0.2);
  return masked(
    linen,
    (texel) => {
      const [x, , z] = localPosition(texel);
      return piece(Math.min(...places.map((place) => Math.abs(x - place))), Math.abs(z));
    },
    paint('#50565a', 0),
  );
}

/** Laid down both sides, with its chairs. Several make one long table. */
export const diningTable = withVariants(
  ['laid', 'occupied'],
  (builder, variant, { length = 3, colour = '#b8b4a0' }) => {
    const { top, halfDepth } = TABLE;
    const places = bays(length, TABLE.placeWidth);
    const clean = cloth(colour);
    const linen: Material = (texel) => waterStained(clean(texel), texel);
    builder.block([0, top - 0.12, 0], [length, 0.12, halfDepth * 2], linen, {
      faces: { top: laidCloth(linen, places) },
    });
    for (const foot of corners(length / 2 - 0.1, halfDepth - 0.1))
      builder.beam(foot, raised(foot, top - 0.1), 0.08, 0.08, DARK_WOOD);
    builder.lathe([builder.random(0.2, 0.3) * length, top, 0], TUREEN, STEEL, LOOSE);
    let owed = builder.random();
    for (const side of SIDES) {
      builder.at({ facing: 90 + 90 * side }, () => {
        const skirt = (across: number, up: number): Vec3 => {
          const [x, fall] = [(0.5 - across) * length, 1 - up];
          return [
            x,
            top - fall * (0.26 + 0.08 * noise(x * 2, side)),
            -halfDepth - 0.004 - fall * 0.02 * (1 + sin(x * 14)),
          ];
        };
        builder.surface([places.length * 3, 1], skirt, linen, SHEET);
        for (const x of places) {
          builder.lathe([x, top, -OUT.plate], SOUP_PLATE, FULL_OF_WATER, { ...LOOSE, density: 1.4 });
          builder.lathe([x - 0.16, top, 0.2 - OUT.plate], TUMBLER, TUMBLER_GLASS, { ...LOOSE, sides: 5 });
          owed += variant === 'occupied' ? SEATS_TAKEN : 0;
          const isTaken = owed >= 1;
          owed %= 1;
          const position: Vec3 = [x, 0, -OUT.chair - (isTaken ? 0.06 : builder.random(-0.08, 0.04))];
          builder.at({ position, facing: builder.random(-9, 9) }, () =>
            isTaken ? seatedBody(builder, builder.pick(Object.values(HEADS)), SITTER_SIDES) : diningChair(builder),
          );
        }
      });
    }
  },
);
