// What the player turns and dials.
import { profile, type Builder } from '../../src/kit/Builder';
import { circle, range } from '../../src/kit/curves';
import { around, path, SIDES } from '../../src/kit/layout';
import { metal, RUSTY_IRON, STEEL } from '../../src/kit/materials/basic';
import { decorated, lined, ribbed } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { rectangle, spot, words } from '../../src/kit/shapes';
import { drum, sharpLathe } from '../../src/kit/solids';
import type { ItemRecipe } from '../../src/kit/thing';
import { cos, sin } from '../../src/math/angle';
import { about } from '../../src/math/quaternion';
import type { Vec3 } from '../../src/math/vector';
import { GUNMETAL, POLISHED_BRASS, worn } from './handled';

const WHEEL = { radius: 0.275, rim: 0.025, axle: 1, spokes: 6 };

/** In the XY plane, about the origin. */
function handwheel(builder: Builder): void {
  const red = metal('#a83422', 0.3);
  builder.tube(circle([0, 0, 0], WHEEL.radius, 'z', 16), WHEEL.rim, red, { sides: 5 });
  for (const spoke of range(WHEEL.spokes)) {
    const angle = (2 * Math.PI * spoke) / WHEEL.spokes;
    builder.tube(path([0, 0, -0.03], [WHEEL.radius * sin(angle), WHEEL.radius * cos(angle), 0]), [0.02, 0.013], red, {
      sides: 4,
    });
  }
  builder.at({ pitch: 90 }, () => {
    const hub = profile(
      [0.03, -0.14],
      [0.03, -0.06],
      [0.055, -0.06],
      [0.055, 0],
      [0.025, 0],
      [0.025, 0.025],
      [0, 0.025],
    );
    sharpLathe(builder, [0, 0, 0], hub, POLISHED_BRASS, { sides: 6 });
  });
}

/** A sluice's headstock: a handwheel geared to a threaded spindle, on a cast pedestal. */
export const valve: ItemRecipe = {
  texelsPerMetre: 170,
  joints: {
    clip: { name: 'crank', seconds: 1.6, loops: true },
    bones: [
      {
        name: 'wheel',
        pivot: [0, WHEEL.axle, 0],
        weightAt: ([, y, z]) => Number(y > WHEEL.axle - 0.35 && z > 0.1),
        turnAt: (time) => about([0, 0, 1], -2 * Math.PI * time),
      },
    ],
  },
  build(builder) {
    const casting = metal('#4a5c52', 0.45);
    const pedestal = profile(
      [0.2, 0],
      [0.2, 0.04],
      [0.12, 0.06],
      [0.085, 0.2],
      [0.065, 0.84],
      [0.11, 0.87],
      [0.11, 0.9],
    );
    sharpLathe(builder, [0, 0, 0], pedestal, casting);
    around(builder, 4, () =>
      builder.block([0.115, 0.04, 0.115], [0.035, 0.03, 0.035], RUSTY_IRON, { faces: { bottom: null } }),
    );
    builder.block([0, 0.9, 0], [0.2, 0.2, 0.18], casting);
    sharpLathe(builder, [0, 1.1, 0], drum(0.022, 0.19), ribbed(STEEL, 0.02, 'up'), { sides: 6 });
    const notice = decorated(worn('#c8c4b0', -0.5), [words('OPEN\n←', 0, 0.55, 0.13, 0.1), SHADOW]);
    builder.block([0, 0.48, 0.078], [0.17, 0.14, 0.012], RUSTY_IRON, { faces: { front: notice }, density: 2 });
    builder.at({ position: [0, WHEEL.axle, 0.175] }, () => handwheel(builder));
  },
};

const LOCK = { width: 0.2, height: 0.26, depth: 0.02, drumRadius: 0.034, drumHeight: 0.16 };
const DRUM_PLACES = [-0.057, -0.019, 0.019, 0.057];

/** A brass plate with four number drums and a knob. */
export const keypad: ItemRecipe = {
  texelsPerMetre: 620,
  build(builder) {
    const { width, height, depth, drumRadius, drumHeight } = LOCK;
    const screws = SIDES.flatMap((x) => SIDES.map((y) => spot(x * 0.076, height / 2 + y * 0.106, 0.006)));
    const face = decorated(
      lined(POLISHED_BRASS, worn('#54461f', 0), 0.01, 0.002),
      [rectangle(0, drumHeight, 0.164, 0.074), SHADOW],
      [words('↓', 0, 0.22, 0.03, 0.03), SHADOW],
      [(x, y) => Math.max(...screws.map((screw) => screw(x, y))), GUNMETAL],
    );
    builder.block([0, 0, 0], [width, height, depth], POLISHED_BRASS, { faces: { front: face } });
    DRUM_PLACES.forEach((x, index) => {
      const numbered = decorated(worn('#d4ccb0', 0), [words('0719'[index], x, drumHeight, 0.022, 0.032), SHADOW]);
      const axle = [-0.017, -0.014, 0.014, 0.017].map((offset): Vec3 => [x + offset, drumHeight, 0]);
      builder.tube(axle, [0, drumRadius, drumRadius, 0], numbered, { sides: 10 });
    });
    builder.at({ position: [0, 0.068, depth / 2], pitch: 90 }, () => {
      const knob = profile([0.034, 0], [0.03, 0.004], [0.012, 0.006], [0.024, 0.02], [0.02, 0.028], [0, 0.03]);
      sharpLathe(builder, [0, 0, 0], knob, worn('#6c5a2c'));
    });
  },
};
