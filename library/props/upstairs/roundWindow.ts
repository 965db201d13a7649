import { profile } from '../../../src/kit/Builder';
import { hex, mix } from '../../../src/kit/colour';
import { circle, range } from '../../../src/kit/curves';
import { LOOSE } from '../../../src/kit/finishes';
import { localPosition, type Material } from '../../../src/kit/material';
import { DARK_WOOD } from '../../../src/kit/materials/basic';
import { bell, fractal, noise } from '../../../src/kit/noise';
import type { Prop } from '../../../src/kit/prop';
import { discOutline, plate, sharpLathe } from '../../../src/kit/solids';
import { smoothstep } from '../../../src/math/scalar';
import { flatLength, type Vec3 } from '../../../src/math/vector';

const [NIGHT, CLOUD, MOON, SEA, LAND] = ['#27465c', '#7ca4b4', '#f0f8ec', '#12303c', '#081218'].map(hex);
/** In shares of the window's radius. */
const VIEW = { horizon: -0.18, moonX: -0.2, moonY: 0.2, towerX: 0.52, towerTop: 0.24 };

/** The moon's path on the sea, and an unlit lighthouse at the end of its wall. */
const seaView =
  (radius: number): Material =>
  (texel) => {
    const [x, y] = localPosition(texel).map((metres) => metres / radius);
    const { horizon, moonX, moonY, towerX, towerTop } = VIEW;
    const isGallery = Math.abs(y - towerTop + 0.09) < 0.012;
    const towerHalf = isGallery ? 0.05 : Math.min(0.026 + (towerTop - y) * 0.06, towerTop - y);
    const isWall = x > towerX - 0.12 && Math.abs(y - horizon + (x - towerX) * 0.25) < 0.03 + (x - towerX) * 0.06;
    if (isWall || (y > horizon && Math.abs(x - towerX) < towerHalf)) return LAND;
    if (y < horizon) {
      const near = horizon - y;
      const glitter = smoothstep(0.4, 0.8, noise((x * 5) / (near + 0.25), Math.sqrt(near) * 60));
      return mix(mix(SEA, CLOUD, glitter * 0.25), MOON, glitter * bell(x - moonX, 0.08 + near * 0.4));
    }
    const fromMoon = flatLength(x - moonX, y - moonY);
    const cloud = smoothstep(0.3, 0.7, fractal([x, y * 3.5, 0], 2.2, 4));
    const sky = mix(NIGHT, CLOUD, 0.4 * cloud + 0.6 * bell(fromMoon, 0.45));
    return mix(sky, MOON, smoothstep(0.105, 0.09, fromMoon));
  };

/** A wheel window in a square surround. Its view is painted, and lets in the moon from an opening behind it. */
export const roundWindow: Prop = (builder, { length = 3 }) => {
  const [radius, casing, proud, bar, spokes] = [length / 2, 0.2, 0.2, 0.08, 8];
  const hub = radius * 0.45;
  builder.with(LOOSE, () => {
    plate(builder, [0, 0, 0.05], discOutline(radius, 16), seaView(radius), { emission: 1, castsShadow: false });
    const rim = circle([0, 0, 0.06], radius, 'z', 32);
    const square = rim.map(([x, y, z]): Vec3 => {
      const stretch = (radius + 0.02) / Math.max(Math.abs(x), Math.abs(y));
      return [x * stretch, y * stretch, z];
    });
    builder.patch([square, rim], DARK_WOOD);
    const section = profile(
      [radius + casing, 0],
      [radius + casing, proud],
      [radius + 0.06, proud],
      [radius - 0.04, 0.04],
    );
    builder.at({ pitch: 90 }, () => sharpLathe(builder, [0, 0, 0], section, DARK_WOOD, { sides: 32 }));
    builder.tube(circle([0, 0, 0.09], hub, 'z', 24), bar * 0.7, DARK_WOOD, { sides: 4 });
    for (const spoke of range(spokes)) {
      builder.at({ roll: (360 * (spoke + 0.5)) / spokes }, () =>
        builder.beam([0, hub, 0.09], [0, radius, 0.09], bar, bar, DARK_WOOD),
      );
    }
  });
};
