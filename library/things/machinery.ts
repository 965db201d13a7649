import { profile, type Builder } from '../../src/kit/Builder';
import { around, path, SIDES } from '../../src/kit/layout';
import { edgeDistance } from '../../src/kit/material';
import { BRASS, metal, paint, RUSTY_IRON, STEEL } from '../../src/kit/materials/basic';
import { decorated, masked, ribbed, shaded } from '../../src/kit/materials/layers';
import { BRIGHT_CHAIN, CHINA, SHADOW } from '../../src/kit/materials/stock';
import { bell, fraction } from '../../src/kit/noise';
import { band, inside, spot, words, type Shape } from '../../src/kit/shapes';
import { discOutline, slab } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { radians } from '../../src/math/angle';
import { about } from '../../src/math/quaternion';
import type { Vec3 } from '../../src/math/vector';

const HAZARD = masked(
  paint('#b0902c', 0.5),
  ({ position: [x, y, z] }) => inside((fraction((x + y + z) / 0.24) - 0.5) * 0.24),
  paint('#22201c', 0.4),
);

/** Raised bars, laid one way and then the other. */
const TREAD_PLATE = shaded(metal('#666c68', 0.35), ({ across, up }) => {
  const pitch = 0.09;
  const [x, y] = [fraction(across / pitch) - 0.5, fraction(up / pitch) - 0.5];
  const lean = (Math.floor(across / pitch) + Math.floor(up / pitch)) & 1 ? 1 : -1;
  const bar = (drop: number): number => bell(x - lean * (y + drop), 0.16) * bell(x + lean * y, 0.55);
  return 0.9 + 0.6 * bar(0) - 0.45 * bar(0.22);
});

const LIFT_POST = { width: 0.06, height: 1.15 };

/** It faces +Z, with buttons for up and down. */
function controlBox(builder: Builder): void {
  const size: Vec3 = [0.2, 0.3, 0.1];
  const casing = metal('#a08428', 0.3);
  const buttons = decorated(
    casing,
    [spot(0, 0.215, 0.055), paint('#3c7c48', 0)],
    [spot(0, 0.085, 0.055), paint('#9c3020', 0)],
    [arrowhead(0.215, 1), CHINA],
    [arrowhead(0.085, -1), CHINA],
  );
  builder.block([0, 0, 0], size, casing, { faces: { front: buttons, back: buttons }, density: 1.6 });
}

/** `way` is 1 for up and -1 for down. */
const arrowhead =
  (middle: number, way: number): Shape =>
  (x, y) => {
    const ahead = (y - middle) * way;
    return inside(Math.min(ahead + 0.022, 0.038 - ahead - 1.7 * Math.abs(x)));
  };

/** Its safety chains hang unhooked from the corner posts, so that every side is open. */
export const lift: ItemRecipe = {
  texelsPerMetre: 110,
  build(builder) {
    const [size, height, border] = [1.6, 0.1, 0.13];
    const deck = masked(TREAD_PLATE, (texel) => inside(border - edgeDistance(texel)), HAZARD);
    builder.block([0, 0, 0], [size, height, size], HAZARD, { faces: { top: deck, bottom: null } });
    builder.quad([-size / 2, 0, -size / 2], [size, 0, 0], [0, 0, size], RUSTY_IRON, { density: 0.3 });
    const corner = (size - LIFT_POST.width) / 2;
    const top = height + LIFT_POST.height;
    const post = decorated(metal('#4c5650', 0.4), [band(top - 0.3, top), HAZARD]);
    around(builder, 4, (index) => {
      builder.block([corner, height, corner], [LIFT_POST.width, LIFT_POST.height, LIFT_POST.width], post, {
        faces: { bottom: null },
      });
      builder.beam([corner - 0.22, height, corner], [corner, height + 0.35, corner], 0.03, 0.03, RUSTY_IRON);
      builder.beam([corner, height, corner - 0.22], [corner, height + 0.35, corner], 0.03, 0.03, RUSTY_IRON);
      const chain = path(
        [corner, top - 0.06, corner],
        [corner - 0.09, top - 0.2, corner],
        [corner - 0.17, top - 0.62, corner],
        [corner - 0.09, top - 0.7, corner],
        [corner, top - 0.4, corner],
      );
      builder.tube(chain, 0.013, BRIGHT_CHAIN, { sides: 4 });
      if (index === 2) builder.at({ position: [corner - 0.07, top - 0.1, corner - 0.03] }, () => controlBox(builder));
    });
  },
};

/** A signal-box lever, which throws along Z. */
export const lever: ItemRecipe = {
  texelsPerMetre: 130,
  joints: {
    clip: { name: 'pull-lever', seconds: 0.3 },
    bones: [
      {
        name: 'handle',
        pivot: [0, 0.06, 0],
        weightAt: ([x, y]) => Number(y > 0.4 || Math.abs(x) < 0.025),
        turnAt: (time) => about([1, 0, 0], radians(40) * time),
      },
    ],
  },
  build(builder) {
    const [quadrant, pivotHeight, reach] = [0.26, 0.06, 0.98];
    const ratchet = ribbed(metal('#7a7e78', 0.4), 0.04);
    builder.block([0, 0, 0], [0.36, pivotHeight, 0.62], HAZARD, { faces: { top: RUSTY_IRON, bottom: null } });
    for (const side of SIDES) {
      builder.at({ position: [side * 0.05, pivotHeight, 0], facing: 90 }, () => {
        slab(builder, [0, 0, 0], discOutline(quadrant, 10).slice(5), 0.035, RUSTY_IRON, { rim: ratchet });
      });
    }
    builder.at({ position: [0, pivotHeight, 0], pitch: -20 }, () => {
      const gripStart = reach - 0.24;
      builder.block([0, 0, 0], [0.04, gripStart, 0.055], metal('#9c3020', 0.2), { faces: { bottom: null } });
      builder.lathe(
        [0, gripStart, 0],
        profile([0.03, 0], [0.016, 0.03], [0.027, 0.19], [0.02, 0.23], [0, 0.24]),
        STEEL,
      );
      builder.tube(path([0, quadrant, -0.045], [0, gripStart, -0.045], [0, reach - 0.04, -0.1]), 0.009, STEEL, {
        sides: 4,
      });
      builder.block([0, 0.5, 0.03], [0.11, 0.13, 0.01], BRASS, {
        faces: { front: decorated(BRASS, [words('1', 0, 0.565, 0.08, 0.08), SHADOW]) },
      });
    });
  },
};
