// What lies about. Each covers `length` by `depth` of floor, and none of it is solid.
import { atan2, sin } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { flatLength, mix, type Vec3 } from '../../math/vector';
import type { Builder } from '../Builder';
import { hex, shade } from '../colour';
import { spaced } from '../curves';
import type { Mask, Material, Texel } from '../material';
import { LIGHT_WOOD, paint } from '../materials/basic';
import { fractal, hash } from '../noise';
import type { Prop } from '../prop';
import { PAPER, printed } from './paintwork';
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

const [OLIVE_KELP, BROWN_KELP] = [hex('#333e1e'), hex('#40331a')];
const CLUMP = { size: 1.1, fronds: 8, fan: 2.3 };

/** The topmost frond at a point of a clump: its luck, and how far the point is from its midrib (0) to its edge (1). */
function frondAt({ across, up, patch }: Texel): { luck: number; offset: number } {
  const [x, y] = [across / patch.width - 0.5, up / patch.height - 0.04];
  const [reach, bearing] = [flatLength(x, y), atan2(x, y)];
  for (let frond = 0; frond < CLUMP.fronds; frond++) {
    const luck = hash(frond, patch.seed * 999);
    const heading = ((frond + 0.5) / CLUMP.fronds - 0.5) * CLUMP.fan * (1 - 0.75 * reach);
    const along = reach / (0.95 - 0.35 * luck - 0.3 * Math.abs(heading));
    if (along >= 1) continue;
    const meander = 0.05 * along * sin(reach * 15 + luck * 40);
    const halfWidth = 0.008 + 0.036 * sin(along ** 1.4 * Math.PI) * (1 + 0.25 * sin(reach * 75 + luck * 9));
    const offset = Math.abs((bearing - heading) * reach - meander) / halfWidth;
    if (offset < 1) return { luck, offset };
  }
  return { luck: 0, offset: 1 };
}

const kelp: Material = (texel) => {
  const { luck, offset } = frondAt(texel);
  const wetGleam = smoothstep(0.62, 0.75, fractal(texel.position, 18, 2));
  return shade(mix(OLIVE_KELP, BROWN_KELP, luck), 1.15 - 0.6 * offset + 0.6 * wetGleam);
};

/** Clumps of kelp, each a fan of fronds cut out of one humped card. */
export const seaweed: Prop = (builder, { length = 1.2, depth = length }) => {
  const opacity: Mask = (texel) => smoothstep(1, 0.8, frondAt(texel).offset);
  scatter(builder, 1 + length * depth * 0.5, [length * 0.7, depth * 0.7], (index) => {
    const pointAt = (across: number, up: number): Vec3 => {
      const hump = 0.04 * sin(across * Math.PI) * sin(up * Math.PI);
      return [(across - 0.5) * CLUMP.size, 0.012 + (index % 4) * 0.006 + hump, (0.35 - up) * CLUMP.size];
    };
    builder.surface([2, 2], pointAt, kelp, { ...LOOSE, blend: 'cutOut', opacity, castsShadow: false, density: 1.2 });
  });
};
