// Materials for props and joinery. Each is made from a colour such as "#54392a".
import { sin } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { hex, mix, shade } from '../colour';
import { edgeDistance, type Material } from '../material';
import { bell, fractal, streaks } from '../noise';
import { dirty, rusted } from './wear';

/** Clean and even: for what glows. */
export function plain(code: string): Material {
  const colour = hex(code);
  return () => colour;
}

/** The grain runs along the patch's longer side, and edges are worn pale. */
export function wood(code: string): Material {
  const base = hex(code);
  const worn = shade(base, 1.8);
  return (texel) => {
    const { across, up, patch } = texel;
    const [along, athwart] = patch.width > patch.height ? [across, up] : [up, across];
    const grain = fractal([along * 0.06, athwart, patch.seed * 9], 40, 2);
    const colour = shade(base, 0.62 + 0.6 * grain + patch.seed * 0.15);
    const edge = patch.edged ? smoothstep(0.02, 0, edgeDistance(texel)) : 0;
    return dirty(
      edge > 0 ? mix(colour, worn, edge * smoothstep(0.3, 0.7, fractal(texel.position, 9, 2))) : colour,
      texel,
    );
  };
}

/** Bare or painted. Round parts carry a painted highlight. */
export function metal(code: string, rust = 0.3): Material {
  const base = hex(code);
  return (texel) => {
    const highlight = texel.patch.edged ? 1 : 0.85 + 0.4 * bell(texel.normal[1] - 0.6, 0.35);
    return dirty(shade(rusted(base, texel, rust), highlight), texel, 0.6);
  };
}

const TARNISH = hex('#2c3226');
const GLINT = hex('#e6dcc0');

/** Brass or copper, which tarnishes and does not rust. Only painted reflections tell it from clay. */
export function burnished(code: string): Material {
  const base = hex(code);
  return (texel) => {
    const { position, normal, patch, occlusion } = texel;
    // A flat face has one normal, so its reflection is made to slide across it.
    const slide = patch.edged ? (texel.across + 0.4 * texel.up) / patch.width : 0;
    const reflection = sin(4 * normal[0] + 2.5 * normal[2] + 3 * normal[1] + 5 * slide);
    const gleaming = mix(shade(base, 0.72 + 0.36 * reflection), GLINT, 0.36 * smoothstep(0.8, 1, reflection));
    return mix(gleaming, TARNISH, 0.7 * smoothstep(0.45, 0.85, streaks(position, 24) + 0.4 * occlusion));
  };
}

/** Matt paint, chipped to the undercoat; `wear` 0 suits rubber, paper and china too. */
export function paint(code: string, wear = 0.3): Material {
  const base = hex(code);
  const undercoat = hex('#4a4034');
  return (texel) => {
    const colour = shade(base, 0.85 + 0.3 * streaks(texel.position, 7));
    if (wear === 0) return dirty(colour, texel);
    const edge = texel.patch.edged ? 0.16 * smoothstep(0.04, 0, edgeDistance(texel)) : 0;
    const onset = 0.74 - 0.3 * wear;
    const chipped = smoothstep(onset, onset + 0.02, fractal(texel.position, 6, 4, 0.7) + edge);
    return dirty(mix(colour, undercoat, chipped * 0.85), texel);
  };
}

export function cloth(code: string): Material {
  const base = hex(code);
  return (texel) => {
    const fading = 0.62 + 0.45 * streaks(texel.position, 12) + 0.26 * fractal(texel.position, 11, 2);
    return dirty(shade(base, fading), texel, 0.6);
  };
}

export const DARK_WOOD = wood('#54392a');
export const LIGHT_WOOD = wood('#745a3e');
export const IRON = metal('#34383a', 0.25);
export const STEEL = metal('#9a9e9a', 0.25);
export const BRASS = burnished('#8c7440');
export const ENAMEL = metal('#a9ab98', 0.35);
export const RUSTY_IRON = metal('#58625a', 0.6);
export const RUBBER = paint('#1c1b1a', 0);
