import { profile, type Builder } from '../../../src/kit/Builder';
import { circle, hanging, range, spaced } from '../../../src/kit/curves';
import { FINE, LOOSE, OPENWORK, TUBING } from '../../../src/kit/finishes';
import { path, posts, SIDES } from '../../../src/kit/layout';
import {
  BRASS,
  burnished,
  cloth,
  DARK_WOOD,
  IRON,
  LIGHT_WOOD,
  metal,
  paint,
  RUBBER,
  wood,
} from '../../../src/kit/materials/basic';
import { boarded, decorated, panelled, ribbed, shaded } from '../../../src/kit/materials/layers';
import { CHINA, ROPE, SHADOW } from '../../../src/kit/materials/stock';
import { noise } from '../../../src/kit/noise';
import { withVariants, type Prop } from '../../../src/kit/prop';
import { rectangle, words } from '../../../src/kit/shapes';
import { signwritten } from '../../../src/kit/signs';
import { ball, cushion, discOutline, panel, plate } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';
import { diameters } from '../wheels';

const SHOULDERS = 1.68;
const TWILL = shaded(cloth('#8c8468'), ({ position: [x, y, z] }) => 0.55 + 0.8 * noise(x * 9, y * 22, z * 9));
const COPPER = burnished('#a8683c');

/** A glazed port that faces +Z, with two guard bars. */
function port(builder: Builder, radius: number): void {
  builder.tube(circle([0, 0, 0], radius, 'z', 10), 0.022, BRASS, { sides: 4 });
  plate(builder, [0, 0, 0.005], discOutline(radius, 5), SHADOW);
  for (const side of SIDES) {
    const x = (side * radius) / 3;
    builder.beam([x, -radius, 0.02], [x, radius, 0.02], 0.01, 0.01, BRASS);
  }
}

function helmet(builder: Builder): void {
  const [radius, middle] = [0.2, 0.28];
  builder.lathe([0, 0, 0], profile([0.27, -0.08], [0.24, 0.03], [0.14, 0.1], [0.16, 0.13]), BRASS, { sides: 10 });
  builder.lathe([0, middle, 0], ball(radius, 6), COPPER, { sides: 12 });
  for (const facing of [-70, 0, 70]) {
    builder.at({ facing }, () =>
      builder.at({ position: [0, middle, radius] }, () => port(builder, facing ? 0.06 : 0.085)),
    );
  }
}

/** It hangs empty, with its boots on the plinth. */
function dress(builder: Builder): void {
  cushion(builder, [0, 0.85, 0], [0.54, SHOULDERS - 0.83, 0.28], TWILL, { plumpness: 0.5 });
  for (const side of SIDES) {
    const sleeve = path([side * 0.2, 1.6, 0], [side * 0.32, 1.48, 0], [side * 0.36, 1.2, 0], [side * 0.34, 0.95, 0.05]);
    builder.tube(sleeve, [0.08, 0.095, 0.085, 0.05], TWILL);
    builder.tube([sleeve[3], [side * 0.335, 0.86, 0.06]], [0.052, 0.035], RUBBER);
    const leg = path([side * 0.13, 1, 0], [side * 0.15, 0.62, 0.03], [side * 0.16, 0.3, 0]);
    builder.tube(leg, [0.14, 0.115, 0.09], TWILL);
    builder.lathe([side * 0.16, 0.14, 0], profile([0.09, 0], [0.105, 0.24]), RUBBER);
    cushion(builder, [side * 0.17, 0.12, 0.08], [0.18, 0.13, 0.34], RUBBER);
    cushion(builder, [side * 0.17, 0.12, 0.2], [0.19, 0.12, 0.14], BRASS);
    builder.tube(path([side * 0.12, 1.66, 0.22], [side * 0.07, 1.42, 0.19]), 0.012, ROPE, { sides: 4 });
  }
  cushion(builder, [0, 1.22, 0.17], [0.24, 0.22, 0.07], IRON, { plumpness: 0.7 });
  cushion(builder, [0, 1, 0], [0.55, 0.08, 0.31], RUBBER);
  builder.at({ position: [0, SHOULDERS, 0] }, () => builder.with({ density: 1.6 }, () => helmet(builder)));
}

/** A rack of two berths. The spare dress hangs in one, and the other, under the diver's name, is empty. */
export const divingStand: Prop = (builder, { text = 'DIVER' }) => {
  const [berth, height] = [1, 2.3];
  builder.block([0, 0, 0], [2 * berth + 0.1, 0.12, 0.6], boarded(DARK_WOOD, 0.15));
  builder.block([0, 0.12, -0.26], [2 * berth, height - 0.12, 0.04], boarded(paint('#44585c', 0.4), 0.19));
  for (const x of posts(2 * berth, berth)) builder.block([x, 0, -0.2], [0.08, height, 0.16], DARK_WOOD);
  [text, 'SPARE'].forEach((name, index) => {
    builder.block([SIDES[index] * (berth / 2), height, -0.17], [berth, 0.22, 0.1], DARK_WOOD, {
      faces: { front: signwritten(name, '#23302c') },
      ...FINE,
    });
  });
  builder.at({ position: [berth / 2, 0, 0.04] }, () => dress(builder));
  builder.at({ position: [-berth / 2, 0, 0] }, () => {
    const hanger = path([-0.34, SHOULDERS - 0.12, 0], [0, SHOULDERS, 0], [0.34, SHOULDERS - 0.12, 0]);
    builder.tube(hanger, 0.03, LIGHT_WOOD, { bend: 0.25 });
    builder.tube(
      path([0, SHOULDERS - 0.04, 0], [0, SHOULDERS + 0.2, 0], [0, SHOULDERS + 0.2, -0.25]),
      0.014,
      BRASS,
      TUBING,
    );
    for (const turn of range(3)) {
      const coil = circle([0, 0.95 - turn * 0.04, -0.21 + turn * 0.03], 0.25, 'z', 10);
      builder.tube(coil, 0.018, ROPE, { sides: 4, ...LOOSE });
    }
  });
};

/** A diver's pump: a teak case with two gauges, and a flywheel at each end. */
export const airPump: Prop = (builder) => {
  const [length, height, depth, axle, wheel] = [0.85, 1.2, 0.65, 0.92, 0.5];
  const teak = panelled(wood('#7a4e2a'), 0.9, 0.6);
  const red = metal('#8c2c20', 0.25);
  builder.block([0, 0, 0], [length, height, depth], teak);
  builder.block([0, height, 0], [length + 0.06, 0.05, depth + 0.06], DARK_WOOD);
  panel(
    builder,
    [0, 0.42, depth / 2 + 0.005],
    [0.56, 0.2],
    decorated(BRASS, [words('AIR', 0, 0.42, 0.4, 0.14), SHADOW]),
    FINE,
  );
  builder.tube(path([-length / 2 - 0.16, axle, 0], [length / 2 + 0.16, axle, 0]), 0.035, IRON);
  for (const side of SIDES) {
    builder.at({ position: [side * 0.2, 0.92, depth / 2] }, () => {
      builder.tube(circle([0, 0, 0.02], 0.12, 'z', 10), 0.02, BRASS, { sides: 4 });
      builder.at({ roll: side * 25 - 50 }, () =>
        plate(
          builder,
          [0, 0, 0.015],
          discOutline(0.12),
          decorated(CHINA, [rectangle(0, 0.04, 0.016, 0.12), SHADOW]),
          FINE,
        ),
      );
    });
    builder.at({ position: [side * (length / 2 + 0.12), axle, 0], pitch: side * 20 }, () => {
      const rim = circle([0, 0, 0], wheel, 'x', 18);
      builder.tube(rim, 0.04, red, OPENWORK);
      for (const spoke of diameters(rim, 3)) builder.tube(spoke, 0.02, red, { sides: 4, ...OPENWORK });
      builder.tube(path([0, 0.36, 0], [side * 0.22, 0.36, 0]), 0.022, LIGHT_WOOD, LOOSE);
    });
  }
};

/** It runs along X. A slung one hangs in swags from `height`, and drops to the floor at +X. */
export const airHose = withVariants(['lying', 'slung'], (builder, variant, { length = 3, height = 2.4 }) => {
  const radius = 0.032;
  const hooks = posts(length, 1.6).map((x): Vec3 => [x, height, 0]);
  const course =
    variant === 'lying'
      ? spaced(0, 1, Math.ceil(length * 5)).map((share): Vec3 => [
          (share - 0.5) * length,
          radius,
          0.2 * sin(share * Math.PI) * sin(share * length * 2.6),
        ])
      : [
          ...hooks.slice(1).flatMap((hook, index) => hanging(hooks[index], hook, height * 0.14, 6).slice(0, -1)),
          ...path([length / 2, height, 0], [length / 2 + 0.15, height * 0.8, 0], [length / 2 + 0.2, 0, 0]),
        ];
  builder.tube(course, radius, ribbed(paint('#a8482c', 0.2), 0.08, 'up'), { sides: 5, ...LOOSE });
});
