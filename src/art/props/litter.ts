// What lies about. Each covers `length` by `depth` of floor, and none of it is solid.
import { sin } from '../../math/angle';
import type { Vec3 } from '../../math/vector';
import type { Builder } from '../Builder';
import { range, spaced } from '../curves';
import { LIGHT_WOOD, paint } from '../materials/basic';
import type { Prop } from '../prop';
import { glazed, PAPER, printed } from './paintwork';
import { LOOSE, scatter } from './parts';

const PAGES = [PAPER, paint('#a09470', 0), paint('#bdb9a8', 0)].map(printed);

export const papers: Prop = (builder, { length = 1.5, depth = length }) => {
  const [width, height] = [0.21, 0.3];
  scatter(builder, 3 + length * depth * 3, [length, depth], (index) => {
    const [lift, curl] = [0.006 + (index % 8) * 0.0015, builder.random(0, 0.05)];
    const pointAt = (across: number, up: number): Vec3 => [
      (across - 0.5) * width,
      lift + curl * across * up ** 3,
      (0.5 - up) * height,
    ];
    builder.surface([1, 2], pointAt, builder.pick(PAGES), { ...LOOSE, castsShadow: false, density: 1.4 });
  });
};

const PLASTER_LUMPS = ['#9d9884', '#7d7968', '#aaa590'].map((code) => paint(code, 0));
const BRICK = paint('#7c4632', 0.4);

function lump(builder: Builder, size: number): void {
  const foot = spaced(0, 2 * Math.PI, 5)
    .slice(1)
    .map((angle): Vec3 => {
      const reach = size * builder.random(0.6, 1.1);
      return [reach * sin(angle), 0, reach * sin(angle + Math.PI / 2)];
    });
  const [height, tilt] = [size * builder.random(0.4, 0.9), builder.random(0, 0.35)];
  const ring = [...foot, foot[0]];
  const top = ring.map(([x, , z]): Vec3 => [x * 0.75, height + x * tilt, z * 0.75]);
  builder.patch([ring, top, top, top.map((): Vec3 => [0, height, 0])], builder.pick(PLASTER_LUMPS));
}

/** Fallen plaster, bricks and laths. */
export const rubble: Prop = (builder, { length = 1.2, depth = length }) => {
  const area = length * depth;
  builder.with(LOOSE, () => {
    scatter(builder, 3 + area, [length * 0.5, depth * 0.5], () => lump(builder, builder.random(0.12, 0.22)));
    scatter(builder, 6 + area * 4, [length, depth], () => lump(builder, builder.random(0.03, 0.09)));
    scatter(builder, 3 + area, [length * 0.8, depth * 0.8], () => {
      builder.at({ roll: builder.random(0, 35) }, () => {
        builder.box([0, 0, 0], [0.215, 0.07, 0.1], BRICK, { faces: { bottom: null } });
      });
    });
    scatter(builder, 2, [length * 0.5, depth * 0.5], () => {
      builder.beam([-0.35, 0.015, 0], [0.35, builder.random(0.1, 0.22), 0], 0.06, 0.02, LIGHT_WOOD);
    });
  });
};

const WRACK = ['#3a4020', '#453a1c', '#28361f', '#54491f'].map(glazed);

/** A ribbon with a rippled edge, wandering out along +Z. */
function frond(builder: Builder, reach: number): void {
  const [phase, width] = [builder.random(0, 6), builder.random(0.05, 0.09)];
  const pointAt = (across: number, along: number): Vec3 => {
    const breadth = width * (0.25 + sin(along * 3)) * (1 + 0.35 * sin(along * 22 + phase));
    const ripple = 0.012 * (1 + sin(along * 19 + across * 3 + phase));
    return [
      0.14 * along * sin(along * 7 + phase) + (0.5 - across) * breadth,
      0.008 + ripple + 0.05 * (1 - along) ** 2,
      along * reach,
    ];
  };
  builder.surface([1, 5], pointAt, builder.pick(WRACK), LOOSE);
}

/** Clumps of kelp. */
export const seaweed: Prop = (builder, { length = 1.2, depth = length }) => {
  scatter(builder, 1 + length * depth * 0.8, [length * 0.8, depth * 0.8], () => {
    for (const index of range(5)) {
      builder.at({ facing: index * 28 + builder.random(0, 20) }, () => frond(builder, builder.random(0.35, 0.7)));
    }
  });
};
