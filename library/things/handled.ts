// The scenery's rust and dirt are too coarse for things that fit in a hand, so these have finer wear of their own.
import { hex, mix, shade } from '../../src/kit/colour';
import { lettering } from '../../src/kit/lettering';
import { edgeDistance, type Material } from '../../src/kit/material';
import { masked } from '../../src/kit/materials/layers';
import { SHADOW } from '../../src/kit/materials/stock';
import { bell, fractal } from '../../src/kit/noise';
import { BLOCK } from '../../src/kit/typefaces';
import { smoothstep } from '../../src/math/scalar';

export function worn(code: string, edgeGleam = 0.5): Material {
  const base = hex(code);
  return (texel) => {
    const edge = texel.patch.edged ? smoothstep(0.0025, 0, edgeDistance(texel)) : 0;
    const topLight = 0.18 * texel.normal[1];
    return shade(base, 0.72 + 0.5 * fractal(texel.position, 45, 3) + topLight + edge * edgeGleam);
  };
}

const SKY = hex('#c8d0d4');

/** With a highlight along whatever curves up toward the sky. */
export const gleaming =
  (base: Material, strength = 0.3): Material =>
  (texel) =>
    mix(base(texel), SKY, strength * bell(texel.normal[1] - 0.66, 0.2));

/** The grain runs along Z. */
export function polishedWood(code: string): Material {
  const base = hex(code);
  return gleaming(
    ({ position: [x, y, z], normal }) => shade(base, 0.55 + 0.85 * fractal([x, y, z / 12], 130, 3) + 0.15 * normal[1]),
    0.12,
  );
}

/** Fills a patch with lettering. */
export function titled(base: Material, text: string, width: number, height: number, ink = SHADOW): Material {
  const letters = lettering(text, width, height, BLOCK);
  return masked(base, ({ across, up, patch }) => letters(across - patch.width / 2, up - patch.height / 2), ink);
}

export const POLISHED_BRASS = worn('#a08846');
export const GUNMETAL = worn('#454a50', 1);

export const CARD = worn('#cfc4a0', 0);
export const CHROME = gleaming(worn('#9a9e9c'), 0.4);
