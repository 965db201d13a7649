import { profile, type Builder } from '../../../src/kit/Builder';
import { creased, spaced } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { around, bays, posts } from '../../../src/kit/layout';
import { localPosition, type Material } from '../../../src/kit/material';
import { weedGrown } from '../../../src/kit/materials/layers';
import { brick, stone } from '../../../src/kit/materials/masonry';
import type { Prop } from '../../../src/kit/prop';
import { squareLathe } from '../../../src/kit/solids';
import { cos, sin } from '../../../src/math/angle';
import type { Vec3 } from '../../../src/math/vector';

const BAY = 4;
const RADIUS = BAY / 2;
const RIB = { half: 0.3, drop: 0.22 };
const PIER = { half: 0.3, plinth: 0.5, capital: 0.34 };
const ANGLES = spaced(0, Math.PI, 8);

/** Lays a floor's pattern round a barrel, so that its courses keep their width. */
const coursedRound =
  (surface: Material): Material =>
  (texel) =>
    surface({ ...texel, normal: [0, 1, 0], position: [localPosition(texel)[2] + 40 * texel.patch.seed, 0, texel.up] });

/** The quarter of a groined bay that opens toward +Z, with its half of the arch there. */
function web(builder: Builder, bricks: Material, ribs: Material): void {
  const onArch = (angle: number, radius: number, z: number): Vec3 => [radius * cos(angle), radius * sin(angle), z];
  const groin = (angle: number): number => Math.abs(RADIUS * cos(angle)) * 0.999;
  const barrel = ANGLES.map((angle) => [onArch(angle, RADIUS, groin(angle)), onArch(angle, RADIUS, RADIUS)]);
  builder.patch(barrel, bricks, { density: 0.55 });
  const section = creased(
    profile([RADIUS, RADIUS - RIB.half], [RADIUS - RIB.drop, RADIUS - RIB.half], [RADIUS - RIB.drop, RADIUS]),
  );
  const rib = ANGLES.map((angle) => section.map(([radius, z]) => onArch(angle, radius, z)));
  builder.patch(rib, ribs, { density: 0.55 });
}

/** Groined brick bays, 4 m square, on piers. The arches spring at `height`, and the outer piers stand in the walls. */
export const vault: Prop = (builder, { length = 8, depth = 8, height = 3, colour = '#8a5a44' }) => {
  const [wide, deep] = [length, depth].map((metres) => BAY * Math.max(1, Math.round(metres / BAY)));
  const [bricks, dressing] = [brick(colour), stone('#9a9482')];
  const { half, plinth, capital } = PIER;
  for (const x of bays(wide, BAY))
    for (const z of bays(deep, BAY))
      builder.at({ position: [x, height, z] }, () =>
        builder.with(LOOSE, () => around(builder, 4, () => web(builder, coursedRound(bricks), coursedRound(dressing)))),
      );
  for (const x of posts(wide, BAY))
    for (const z of posts(deep, BAY))
      builder.with({ density: Math.abs(x) < wide / 2 && Math.abs(z) < deep / 2 ? 1 : 0.6 }, () => {
        const foot: Vec3 = [x, 0, z];
        squareLathe(builder, foot, [half, half], profile([0.08, 0], [0.08, plinth - 0.1], [0, plinth]), dressing);
        builder.block(foot, [2 * half, height, 2 * half], weedGrown(bricks, 0.7), {
          faces: { top: null, bottom: null },
        });
        const flare = profile([0, height - capital], [0.12, height - 0.12], [0.12, height], [0, height]);
        squareLathe(builder, foot, [half, half], flare, dressing);
      });
};
