import { hex, mix, shade } from '../../src/kit/colour';
import { edgeDistance, type Mask, type Material } from '../../src/kit/material';
import { cloth, IRON } from '../../src/kit/materials/basic';
import { dirty } from '../../src/kit/materials/wear';
import { bell, fractal, fraction, streaks } from '../../src/kit/noise';
import type { Prop } from '../../src/kit/prop';
import { sin } from '../../src/math/angle';
import { lerp, smoothstep } from '../../src/math/scalar';

const STAND_OFF = 0.24;
const FOLD_PITCH = 0.2;

/** The hem has rotted into strips, and moths have had the rest. */
const tattered: Mask = ({ position, up, patch }) =>
  up > Math.min(patch.height, 3) * streaks(position, 12) ** 3 * 1.6 && fractal(position, 4, 3) < 0.72 ? 1 : 0;

/** It hangs from its origin, on a wall. A `net` is translucent, and is few triangles since those are sorted. */
export const curtain: Prop = (builder, { length: width = 0.7, height = 2.4, colour, variant }) => {
  const isNet = variant === 'net';
  const phase = builder.random(0, 6);
  const foldAt = (metres: number): number => sin((metres * 2 * Math.PI) / FOLD_PITCH + phase + sin(metres * 9));
  const fabric = cloth(colour ?? (isNet ? '#c9cbbd' : '#6c6a58'));
  builder.with({ solid: false, twoSided: true, density: 0.7 }, () => {
    builder.tube(
      [-1, 1].map((side) => [side * (width / 2 + 0.1), 0, STAND_OFF]),
      0.016,
      IRON,
    );
    if (isNet) {
      const opacity: Mask = (texel) => tattered(texel) * (0.42 + 0.2 * foldAt(texel.across));
      const billow = (up: number): number => STAND_OFF + 0.3 * (1 - up) ** 2;
      builder.surface(
        [2, 3],
        (across, up) => [(across - 0.5) * width, (up - 1) * height, billow(up) + 0.06 * bell(across - 0.5, 0.2)],
        fabric,
        {
          blend: 'translucent',
          opacity,
          castsShadow: false,
        },
      );
      return;
    }
    builder.surface(
      [Math.ceil((width / FOLD_PITCH) * 5), 6],
      (across, up) => {
        const gather = lerp(1, 0.7, bell(up - 0.35, 0.3));
        return [
          (across - 0.5) * width * gather,
          (up - 1) * height,
          STAND_OFF + 0.055 * foldAt(across * width + up * 0.05),
        ];
      },
      fabric,
      { blend: 'cutOut', opacity: tattered },
    );
  });
};
curtain.variants = ['net'];

const RUG_GOLD = hex('#9a8050');
const RUG_BLUE = hex('#28343a');

function woven(code: string): Material {
  const ground = hex(code);
  const lozenge = (x: number, y: number): number => Math.abs(fraction(x) - 0.5) + Math.abs(fraction(y) - 0.5);
  return (texel) => {
    const inset = edgeDistance(texel);
    const [x, y] = [texel.across - texel.patch.width / 2, texel.up - texel.patch.height / 2];
    const medallion = lozenge(x / 0.7 + 0.5, y / 1 + 0.5);
    const field = mix(
      mix(ground, RUG_BLUE, smoothstep(0.24, 0.2, medallion)),
      RUG_GOLD,
      0.7 * Math.max(bell(medallion - 0.3, 0.03), bell(medallion, 0.08)),
    );
    const border = mix(RUG_BLUE, RUG_GOLD, 0.7 * smoothstep(0.3, 0.2, lozenge(x / 0.13, y / 0.13)));
    const design = mix(
      inset > 0.06 && inset < 0.22 ? border : inset < 0.06 ? ground : field,
      RUG_GOLD,
      bell(inset - 0.23, 0.015),
    );
    const threadbare = smoothstep(0.45, 0.7, fractal(texel.position, 1.8, 5, 0.8));
    return dirty(mix(design, shade(RUG_GOLD, 0.6), threadbare * 0.7), texel, 0.9);
  };
}

export const rug: Prop = (builder, { length = 1.6, depth = 2.4, colour = '#62281f' }) =>
  builder.quad([-length / 2, 0.006, depth / 2], [length, 0, 0], [0, 0, -depth], woven(colour), {
    solid: false,
    castsShadow: false,
    blend: 'cutOut',
    opacity: (texel) => (edgeDistance(texel) > (fractal(texel.position, 5, 4, 0.8) - 0.48) * 0.4 ? 1 : 0),
  });
