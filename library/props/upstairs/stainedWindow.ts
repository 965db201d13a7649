import { hex, mix, shade, type Colour } from '../../../src/kit/colour';
import { spaced } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { localPosition, type Material } from '../../../src/kit/material';
import { IRON } from '../../../src/kit/materials/basic';
import { plaster } from '../../../src/kit/materials/masonry';
import { fractal, fraction, hash } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { plate, symmetrical, type Silhouette } from '../../../src/kit/solids';
import { atan2, sin } from '../../../src/math/angle';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';

const GLASS = {
  night: hex('#2c4aa8'),
  dusk: hex('#5a86c8'),
  gold: hex('#f0b83c'),
  ruby: hex('#b8281e'),
  white: hex('#ece4c4'),
  hull: hex('#9c4c1e'),
  mast: hex('#40240f'),
  shallows: hex('#3cb09a'),
  deeps: hex('#17685e'),
  lead: hex('#0c0c0e'),
};
/** The picture is drawn from -1 to 1 across, and from 0 to `TALL` up. Its head is a half circle. */
const TALL = 2.8;
const [SPRING, SEA_LEVEL, GUNWALE] = [TALL - 1, 0.92, 1.12];
const [BORDER, QUARRY, LEAD] = [0.11, 0.2, 0.011];

/** Those under the waves, each with a face and two eyes. */
function faceAt(x: number, y: number): Colour | undefined {
  const pitch = 0.34;
  const [across, up] = [(fraction(x / pitch + 0.5) - 0.5) * pitch, y - 0.36 - 0.06 * sin(Math.round(x / pitch) * 2.4)];
  if (flatLength(across / 0.095, up / 0.13) > 1) return undefined;
  const isHollow = flatLength(Math.abs(across) - 0.04, up - 0.02) < 0.024 || flatLength(across, up + 0.065) < 0.022;
  return isHollow ? GLASS.lead : GLASS.white;
}

/** A boat with one small passenger, under a rayed sun. */
function glassAt(x: number, y: number): Colour {
  if (flatLength(x, Math.max(0, y - SPRING)) > 1 - BORDER || y < BORDER)
    return fraction(y * 2.5) < 0.3 ? GLASS.gold : GLASS.ruby;
  const depth = SEA_LEVEL - y + 0.045 * sin(x * 13);
  if (depth > 0) return faceAt(x, y) ?? (fraction(depth * 3.6) < 0.45 ? GLASS.shallows : GLASS.deeps);
  if (y < GUNWALE + 0.42 * x ** 2 && y > 0.7 + 1.7 * x ** 4) return GLASS.hull;
  if (flatLength(x + 0.3, y - 1.42) < 0.07) return GLASS.white;
  if (flatLength(x + 0.3, y - 1.42) < 0.12) return GLASS.gold;
  if (y < 1.36 && Math.abs(x + 0.3) < 0.05 + (1.36 - y) * 0.3) return GLASS.ruby;
  if (Math.abs(x + 0.05) < 0.025 && y < 2.32) return GLASS.mast;
  if (x > 0 && y > 1.32 && x < 0.62 * (1 - ((y - 1.32) / 0.95) ** 1.6)) return GLASS.white;
  if (flatLength(x, y - 2.2) < 0.32) return GLASS.gold;
  return sin(atan2(x, y - 2.2) * 11) > 0.2 ? GLASS.dusk : GLASS.night;
}

/** Leaded wherever the colour changes, and into diamond quarries besides. */
const leaded =
  (halfWidth: number): Material =>
  (texel) => {
    const [x, y] = localPosition(texel).map((metres) => metres / halfWidth);
    const up = y + TALL / 2;
    const glass = glassAt(x, up);
    if (glassAt(x + LEAD * 2, up) !== glass || glassAt(x, up + LEAD * 2) !== glass) return GLASS.lead;
    const diagonals = [(x + up * 0.7) / QUARRY, (x - up * 0.7) / QUARRY];
    const toLead = Math.min(...diagonals.map((place) => 0.5 - Math.abs(fraction(place) - 0.5))) * QUARRY;
    const tone = 0.6 + 0.35 * hash(Math.floor(diagonals[0]), Math.floor(diagonals[1]));
    const lit = shade(glass, tone + 0.3 * fractal(texel.position, 3, 3));
    return mix(lit, GLASS.lead, 0.6 * smoothstep(LEAD, LEAD / 3, toLead));
  };

/** It glows by its own light, and needs no opening in the wall. */
export const stainedWindow: Prop = (builder, { length = 3 }) => {
  const [half, jamb] = [length / 2, 0.13];
  const [foot, spring] = [(-TALL / 2) * half, (SPRING - TALL / 2) * half];
  const head = spaced(0, Math.PI / 2, 8).map((angle): [number, number] => [
    half * sin(Math.PI / 2 - angle),
    spring + half * sin(angle),
  ]);
  const shape: Silhouette = symmetrical([[half, foot], ...head]);
  const edge = [
    ...shape.map(([y, , right]): Vec3 => [right, y, jamb]),
    ...shape
      .toReversed()
      .slice(1)
      .map(([y, left]): Vec3 => [left, y, jamb]),
  ];
  builder.with(LOOSE, () => {
    plate(builder, [0, 0, 0.03], shape, leaded(half), { emission: 1.1, castsShadow: false, density: 1.3 });
    builder.tube(edge, jamb, plaster());
    builder.block([0, foot - jamb, jamb * 1.2], [length + 4 * jamb, jamb, jamb * 2.4], plaster());
    for (const y of [foot + half * 0.62, spring]) builder.beam([-half, y, 0.05], [half, y, 0.05], 0.02, 0.025, IRON);
  });
};
