import { sin } from '../../../math/angle';
import type { Vec3 } from '../../../math/vector';
import { circle, hanging, spaced } from '../../curves';
import { BRASS, DARK_WOOD, IRON, LIGHT_WOOD, metal, paint, wood } from '../../materials/basic';
import type { Prop } from '../../prop';
import { signwritten } from '../../signs';
import {
  boarded,
  capsule,
  CHINA,
  decorated,
  panelled,
  rectangle,
  ribbed,
  ROPE,
  SHADOW,
  spot,
  words,
  type Shape,
} from '../paintwork';
import { discOutline, FINE, LOOSE, OPENWORK, panel, path, plate, posts, SIDES, withVariants } from '../parts';
import { diameters } from '../wheels';

const HELMET = { y: 2.05, radius: 0.24, port: 0.1 };
/** Helmet, trunk, arm, leg and boot. */
const HALF_DIVER = [
  spot(0, HELMET.y, HELMET.radius),
  capsule([0.08, 1.15], [0.12, 1.62], 0.22),
  capsule([0.33, 1.68], [0.5, 1.02], 0.1),
  capsule([0.15, 1.05], [0.21, 0.35], 0.13),
  capsule([0.2, 0.27], [0.32, 0.25], 0.09),
];

const diver: Shape = (x, y) => Math.max(...HALF_DIVER.map((part) => part(Math.abs(x), y)));

/** The rack for a diving dress, with the outline of the missing dress painted on its board. */
export const divingStand: Prop = (builder, { text = 'DIVER' }) => {
  const [width, height, shoulders] = [1.5, 2.4, 1.72];
  const whitewash = boarded(paint('#b8b49c', 0.3), 0.19);
  const front = decorated(whitewash, [diver, paint('#5a241a', 0.2)], [spot(0, HELMET.y, HELMET.port), whitewash]);
  builder.block([0, 0, 0], [width + 0.1, 0.12, 0.6], boarded(DARK_WOOD, 0.15));
  builder.block([0, 0.12, -0.26], [width, height - 0.12, 0.04], DARK_WOOD, { faces: { front } });
  for (const side of SIDES) builder.block([(side * width) / 2, 0, -0.22], [0.08, height, 0.12], DARK_WOOD);
  builder.block([0, height, -0.2], [width + 0.1, 0.26, 0.06], DARK_WOOD, {
    faces: { front: signwritten(text, '#23302c') },
    ...FINE,
  });
  builder.block([0, 0.12, 0.05], [0.07, shoulders, 0.07], LIGHT_WOOD);
  builder.tube(
    path([-0.4, shoulders - 0.12, 0.05], [0, shoulders, 0.05], [0.4, shoulders - 0.12, 0.05]),
    0.035,
    LIGHT_WOOD,
    { bend: 0.25 },
  );
  builder.tube(circle([0, shoulders + 0.12, 0.05], 0.13, 'y', 10), 0.02, BRASS, { sides: 4 });
  for (const turn of [0, 1, 2]) {
    builder.tube(circle([0.6, 0.6 - turn * 0.03, -0.18 + turn * 0.03], 0.17, 'z', 10), 0.016, ROPE, {
      sides: 4,
      ...LOOSE,
    });
  }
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
