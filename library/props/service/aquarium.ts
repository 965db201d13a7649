import { profile } from '../../../src/kit/Builder';
import { hex, mix, shade } from '../../../src/kit/colour';
import { posts } from '../../../src/kit/layout';
import { edgeDistance, localPosition, type Material } from '../../../src/kit/material';
import { BRASS, DARK_WOOD, metal } from '../../../src/kit/materials/basic';
import { damp, decorated, panelled } from '../../../src/kit/materials/layers';
import { fractal, hash, noise } from '../../../src/kit/noise';
import { withVariants } from '../../../src/kit/prop';
import { words } from '../../../src/kit/shapes';
import { panel, squareLathe } from '../../../src/kit/solids';
import { sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { withDrowned } from './aquariumWoman';

const TANK = { foot: 0.7, head: 2.9, depth: 0.8, paneWidth: 1.5 };
const [DEEP, SHALLOW, WEED] = ['#0e4034', '#7fe0b0', '#06180f'].map(hex);

/** Fronds that stand `pitch` apart, and sway more toward their tips. */
function kelp(x: number, y: number, pitch: number): number {
  const place = (x + 0.06 * y * sin(y * 5 + x * 2)) / pitch;
  const frond = Math.round(place);
  const left = 1 - y / (0.35 + 1.5 * hash(frond, pitch * 100) ** 2);
  return left <= 0 ? 0 : smoothstep(0.02, -0.02, (Math.abs(place - frond) - 0.22 * Math.sqrt(left)) * pitch * 2);
}

const water =
  (isOccupied: boolean): Material =>
  (texel) => {
    const [x, height, z] = localPosition(texel);
    const [along, y] = [x + z - TANK.depth, height - TANK.foot];
    const rays = 0.7 + 0.6 * noise((along + y * 0.25) * 3.5, 3);
    const lit = shade(mix(DEEP, SHALLOW, smoothstep(-0.5, 2.4, y)), rays);
    const clearing = smoothstep(0.35, 0.8, Math.abs(along));
    const slime = smoothstep(0.22, 0, edgeDistance(texel) + 0.5 * (fractal(texel.position, 5, 3) - 0.5));
    const weed = clearing * Math.max(0.45 * kelp(along, y, 0.17), 0.9 * kelp(along, y, 0.31));
    return mix(isOccupied ? withDrowned(lit, along, y) : lit, WEED, Math.max(weed, 0.8 * slime));
  };

/** A lit tank of green water, against a wall. What is in it is painted on the glass. */
export const aquarium = withVariants(['weed', 'occupied'], (builder, variant, { length = 4.4, text = '' }) => {
  const { foot, head, depth } = TANK;
  const iron = metal('#2c3a34', 0.3);
  const glass = water(variant === 'occupied');
  const size: [number, number] = [length / 2, depth / 2 - 0.035];
  builder.block([0, 0, depth / 2], [length, foot, depth], panelled(damp(DARK_WOOD), 0.7, foot, 0.1));
  squareLathe(
    builder,
    [0, foot - 0.06, depth / 2 + 0.035],
    size,
    profile([0, 0], [0.07, 0.03], [0.07, 0.1], [0, 0.12]),
    iron,
  );
  builder.block([0, foot, depth / 2], [length - 0.02, head - foot, depth], glass, {
    faces: { top: null, bottom: null, back: null },
    emission: 0.6,
  });
  for (const x of posts(length - 0.06, TANK.paneWidth))
    builder.beam([x, foot, depth], [x, head, depth], 0.1, 0.08, iron);
  const cornice = profile([0, 0], [0.04, 0], [0.04, 0.3], [0.14, 0.38], [0.14, 0.44], [-depth / 2, 0.44]);
  squareLathe(builder, [0, head, depth / 2 + 0.14], [length / 2, depth / 2 - 0.01], cornice, iron);
  const motto = decorated(iron, [words(text, 0, head + 0.15, length * 0.85, 0.18), BRASS]);
  panel(builder, [0, head + 0.15, depth + 0.175], [length, 0.28], motto, { density: 1.5 });
});
