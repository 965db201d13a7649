// Lettered materials. Each fills a patch of any size; give the patch a density of about 2.
import { smoothstep } from '../math/scalar';
import { flatLength } from '../math/vector';
import { hex, mix, shade, type Colour } from './colour';
import { lettering, type Ink } from './lettering';
import { edgeDistance, type Material, type Texel } from './material';
import { paint, wood } from './materials/basic';
import { dirty, rusted } from './materials/wear';
import { bell, fractal, hash, streaks } from './noise';
import { BLOCK, GROTESQUE, ROMAN, SLAB, STENCILLED, type Typeface } from './typefaces';

const [DARK_INK, CREAM, GOLD, DULL_GOLD] = ['#1c1e22', '#dad4bc', '#e6d398', '#b8974c'].map(hex);
const [BLACK_SHADE, RED_SHADE, BARE_STEEL] = ['#120e0c', '#8a3a28', '#1e1a18'].map(hex);
/** How far a drop shade falls, as a share of the letters' height. */
const SHADE_DROP = 0.085;

const isPale = ([red, green, blue]: Colour): boolean => red + green + blue > 1.5;
const shorterSide = ({ patch }: Texel): number => Math.min(patch.width, patch.height);

/** How much ink covers a texel, were the letters moved right and down by `drop` of their height. */
type Inscription = (texel: Texel, drop?: number) => number;

/** `margin` is a share of the patch's shorter side. */
function inscription(text: string, face: Typeface, margin: number): Inscription {
  const inks = new WeakMap<object, Ink>();
  return (texel, drop = 0) => {
    const { patch } = texel;
    const border = 2 * margin * shorterSide(texel);
    const ink = inks.get(patch) ?? lettering(text, patch.width - border, patch.height - border, face);
    inks.set(patch, ink);
    return ink(texel.across - patch.width / 2 - drop * ink.size, texel.up - patch.height / 2 + drop * ink.size);
  };
}

/** The share of old paint that has not flaked off. A ghost always stays, so that no letter turns into another. */
export const unflaked = ({ position }: Texel): number =>
  0.45 + 0.55 * smoothstep(0.72, 0.63, fractal(position, 8, 4, 0.8));

/** Shaded capitals inside a painted line: gilt on a dark board, and black on a pale one. */
export function signwritten(text: string, code: string): Material {
  const [board, letters] = [paint(code, 0.22), inscription(text, ROMAN, 0.19)];
  const isGilt = !isPale(hex(code));
  return (texel) => {
    const kept = unflaked(texel);
    const ink = isGilt ? mix(GOLD, DULL_GOLD, smoothstep(0.4, 0.8, streaks(texel.position, 6))) : DARK_INK;
    const line = 0.7 * bell(edgeDistance(texel) / shorterSide(texel) - 0.07, 0.016);
    const dropShade = Math.max(letters(texel, SHADE_DROP), letters(texel, SHADE_DROP / 2));
    const shadedBoard = mix(board(texel), isGilt ? BLACK_SHADE : RED_SHADE, dropShade * kept);
    return mix(shadedBoard, ink, Math.max(letters(texel), line) * kept);
  };
}

/** A bordered plate, chipped to black steel and rusting round its edge and its bolts. */
export function enamelled(text: string, code: string): Material {
  const [ground, letters] = [hex(code), inscription(text, GROTESQUE, 0.23)];
  const ink = isPale(ground) ? DARK_INK : CREAM;
  return (texel) => {
    const { across, up, patch, position } = texel;
    const side = shorterSide(texel);
    const [fromEnd, fromEdge] = [Math.min(across, patch.width - across) / side, Math.min(up, patch.height - up) / side];
    const corner = 0.18;
    const inset = corner - flatLength(Math.max(0, corner - fromEnd), Math.max(0, corner - fromEdge));
    const border = smoothstep(0.04, 0.02, Math.abs(inset - 0.08));
    const glaze = rusted(mix(ground, ink, Math.max(border, letters(texel))), texel, 0.15);
    const knocks =
      fractal(position, 13, 3, 0.6) +
      0.16 * smoothstep(0.2, 0, inset) +
      0.3 * bell(flatLength(fromEnd - 0.08, fromEdge - 0.08), 0.07);
    return dirty(mix(glaze, BARE_STEEL, smoothstep(0.74, 0.77, knocks)), texel, 0.35);
  };
}

const PLANK_WIDTH = 0.16;

/** Stencilled on rough planks, with the brush running dry. */
export function stencilled(text: string, code: string): Material {
  const [planks, letters] = [wood(code), inscription(text, STENCILLED, 0.16)];
  const ink = isPale(hex(code)) ? DARK_INK : CREAM;
  return (texel) => {
    const plank = Math.round(texel.up / PLANK_WIDTH);
    const joint = 1 - 0.6 * bell(texel.up - plank * PLANK_WIDTH, 0.007);
    const cover = letters(texel) * (0.55 + 0.45 * unflaked(texel));
    return shade(mix(planks(texel), ink, cover), joint * (0.85 + 0.25 * hash(texel.up / PLANK_WIDTH)));
  };
}

/** A warning, in tall red capitals on white. */
export function warning(text: string, code: string): Material {
  const [board, letters, ink] = [paint('#c4bfa8', 0.3), inscription(text, BLOCK, 0.17), hex(code)];
  return (texel) => {
    const border = smoothstep(0.08, 0.06, edgeDistance(texel) / shorterSide(texel));
    return mix(board(texel), ink, Math.max(border, letters(texel)) * unflaked(texel));
  };
}

/** Cut into stone: dark in the cut, with light on its lower lip. */
export function carved(stone: Material, text: string, margin: number): Material {
  const letters = inscription(text, SLAB, margin);
  return (texel) => {
    const cut = letters(texel);
    return shade(stone(texel), 1 - 0.8 * cut + 0.35 * (1 - cut) * letters(texel, SHADE_DROP * 0.7));
  };
}
