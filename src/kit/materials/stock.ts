// What the smaller parts of props are made of.
import { smoothstep } from '../../math/scalar';
import { mix } from '../../math/vector';
import { hex } from '../colour';
import { edgeDistance, type Material } from '../material';
import { bell, fractal, streaks } from '../noise';
import { cloth, metal, paint, plain, STEEL } from './basic';
import { ribbed } from './layers';
import { dirty } from './wear';

export const SHADOW = plain('#0e0f0e');
export const PAPER = paint('#b5ad94', 0);
export const INK = paint('#1e1c18', 0);
export const CHINA = paint('#c4c2b2', 0);

/** Opaque, with the highlight of a bottle painted on. */
export function glazed(code: string): Material {
  const base = hex(code);
  const gleam = hex('#c8d2cc');
  return (texel) => {
    const [x, y, z] = texel.normal;
    return dirty(mix(base, gleam, 0.3 * bell(Math.abs(x + z) - 0.9, 0.16) + 0.25 * bell(y - 0.65, 0.2)), texel, 0.4);
  };
}

const DARK_ROOM = hex('#12171a');
const SKY_IN_GLASS = hex('#5d6b72');

/** A window from outside: the dark behind it, and the sky on its salted upper part. */
export const GLASS: Material = (texel) => {
  const height = texel.up / texel.patch.height;
  const sheen = 0.12 + 0.4 * height * fractal(texel.position, 1.1, 2) + 0.4 * (streaks(texel.position, 8) - 0.4);
  return mix(DARK_ROOM, SKY_IN_GLASS, sheen + 0.25 * smoothstep(0.06, 0, edgeDistance(texel)));
};

export const ROPE = ribbed(cloth('#857654'), 0.05, 'up');
export const CHAIN = ribbed(metal('#4a4038', 0.6), 0.09, 'up');
export const BRIGHT_CHAIN = ribbed(STEEL, 0.055, 'up');
