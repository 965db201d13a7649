// What lies about. Each covers `length` by `depth` of floor, and none of it is solid.
import { LOOSE, SHADOWLESS } from '../../src/kit/finishes';
import { scatter } from '../../src/kit/layout';
import { localPosition, type Mask, type Material } from '../../src/kit/material';
import { LIGHT_WOOD, paint } from '../../src/kit/materials/basic';
import { masked, shaded, typeset } from '../../src/kit/materials/layers';
import { PAPER } from '../../src/kit/materials/stock';
import { fractal } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { inside } from '../../src/kit/shapes';
import { lump } from '../../src/kit/solids';
import { cos, sin } from '../../src/math/angle';
import { smoothstep } from '../../src/math/scalar';
import { flatLength, type Vec3 } from '../../src/math/vector';

const PAGES = [PAPER, paint('#a09470', 0), paint('#bdb9a8', 0)].map(typeset);

export const papers: Prop = (builder, { length = 1.5, depth = length }) => {
  const [width, height] = [0.21, 0.3];
  scatter(builder, 3 + length * depth * 3, [length, depth], (index) => {
    const [lift, curl] = [0.006 + (index % 8) * 0.0015, builder.random(0, 0.05)];
    const pointAt = (across: number, up: number): Vec3 => [
      (across - 0.5) * width,
      lift + curl * across * up ** 3,
      (0.5 - up) * height,
    ];
    builder.surface([1, 2], pointAt, builder.pick(PAGES), { ...SHADOWLESS, density: 1.4 });
  });
};

const DUST = shaded(paint('#565246', 0), ({ position }) => 0.55 + 0.9 * fractal(position, 24, 2, 0.9));

/** Dust lies on what faces up, and dirt on what is low. */
const dusty = (base: Material): Material =>
  shaded(
    masked(base, ({ position, normal }) => smoothstep(0.45, 0.95, fractal(position, 14, 3) + 0.25 * normal[1]), DUST),
    ({ position }) => 0.65 + 0.6 * fractal(position, 18, 2),
  );

const DEBRIS = ['#86816f', '#5f5b4e', '#757060'].map((code) => dusty(paint(code, 0)));
const BRICK = dusty(paint('#68402f', 0));
const LATH = dusty(LIGHT_WOOD);

/** Fallen plaster, broken bricks and laths, sunk in a heap of their own dust. */
export const rubble: Prop = (builder, { length = 1.2, depth = length }) => {
  const area = length * depth;
  const peak = Math.min(0.16, 0.1 * Math.min(length, depth));
  /** 0 in the middle, and 1 at the middle of each side. */
  const spread = (x: number, z: number): number => 2 * flatLength(x / length, z / depth);
  const heightAt = (x: number, z: number): number => 0.008 + peak * smoothstep(0.75, 0, spread(x, z));
  const opacity: Mask = (texel) => {
    const [x, , z] = localPosition(texel);
    return inside(1.27 - spread(x, z) - fractal(texel.position, 16, 3, 0.9));
  };
  const strew = (count: number, reach: number, build: () => void): void => {
    for (let piece = 0; piece < count; piece++) {
      const [bearing, out] = [builder.random(0, 2 * Math.PI), builder.random(0.1, reach) / 2];
      const [x, z] = [sin(bearing) * out * length, cos(bearing) * out * depth];
      const position: Vec3 = [x, Math.max(0.005, heightAt(x, z) - 0.02), z];
      builder.at({ position, facing: builder.random(0, 360), roll: builder.random(0, 24) }, build);
    }
  };
  builder.with(LOOSE, () => {
    const heapAt = (across: number, up: number): Vec3 => {
      const [x, z] = [(across - 0.5) * length, (0.5 - up) * depth];
      return [x, heightAt(x, z), z];
    };
    builder.surface([4, 4], heapAt, DUST, { blend: 'cutOut', opacity });
    strew(2 + area, 0.45, () => lump(builder, builder.random(0.1, 0.19), 0.45, builder.pick(DEBRIS)));
    strew(4 + area * 2, 0.7, () => lump(builder, builder.random(0.04, 0.08), 0.7, builder.pick(DEBRIS)));
    strew(2 + area, 0.6, () => {
      builder.box([0, -0.01, 0], [builder.random(0.08, 0.17), 0.05, 0.085], BRICK, { faces: { bottom: null } });
    });
    strew(2, 0.3, () => builder.beam([-0.1, 0, 0], [0.42, 0, 0], 0.04, 0.012, LATH));
  });
};
