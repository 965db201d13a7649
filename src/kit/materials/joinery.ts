// Surfaces of wood and paper.
import { cos } from '../../math/angle';
import { smoothstep } from '../../math/scalar';
import { hex, mix, shade, tint, type Colour } from '../colour';
import type { Material, Texel } from '../material';
import { bell, fractal, fraction, hash } from '../noise';
import { peeled } from './masonry';
import { courses, planar } from './pattern';
import { bevel, dirty, waterStained } from './wear';

const DRIFTWOOD = hex('#6f6656');
const MOULD = hex('#20241a');

const grain = (along: number, athwart: number, luck: number): number =>
  0.62 + 0.7 * fractal([along * 0.05, athwart, luck * 9], 34, 3);

function boarding(base: Colour, along: number, athwart: number, length: number, width: number): Colour {
  const board = courses(along, athwart, length, width, 'random');
  const gap = 0.3 + 0.7 * smoothstep(0.001, 0.011, board.joint);
  const reddened = tint(base, [1.06, 0.94, 0.84], hash(board.row, board.column));
  return shade(reddened, grain(along, athwart, board.luck) * (0.78 + 0.42 * board.luck) * gap);
}

/** Feet and water have taken the polish off in patches. */
const scuffed = (colour: Colour, { position }: Texel): Colour =>
  mix(colour, tint(shade(colour, 1.35), [0.92, 1, 1.12]), smoothstep(0.48, 0.62, fractal(position, 0.9, 5, 0.72, 5)));

export function boards(code = '#77603f'): Material {
  const base = hex(code);
  return (texel) => {
    const [x, y] = planar(texel);
    return dirty(scuffed(boarding(base, y, x, 2.6, 0.16), texel), texel, 0.85);
  };
}

export function parquet(code = '#7d5f3c'): Material {
  const base = hex(code);
  const [stripe, width] = [0.34, 0.13];
  return (texel) => {
    const [x, y] = planar(texel);
    const zigzag = Math.abs(fraction(x / stripe / 2) - 0.5) * 2 * stripe;
    const block = courses(x, y + zigzag, stripe, width, 0);
    const isLifted = fractal([block.column, block.row * 0.4, 0], 0.4, 2) + block.luck * 0.2 > 0.86;
    const gap = 0.45 + 0.55 * smoothstep(0.001, 0.012, block.joint);
    const light = (0.72 + 0.36 * block.luck + 0.14 * (block.column & 1)) * gap * grain(x, y + zigzag, block.luck);
    return dirty(scuffed(shade(base, isLifted ? light * 0.35 : light), texel), texel, 0.85);
  };
}

/** Upright boards whose paint is flaking to grey wood. */
export function planks(code = '#4f6a68'): Material {
  const base = hex(code);
  return (texel) => {
    const [x, y] = planar(texel);
    const flaking = fractal([x * 3, y * 0.6, 0], 2.2, 5, 0.72) + (hash(Math.floor(x / 0.14)) - 0.5) * 0.12;
    const coat = mix(base, DRIFTWOOD, smoothstep(0.54, 0.57, flaking));
    return dirty(waterStained(boarding(coat, y, x, 9, 0.14), texel), texel);
  };
}

const PANEL_PITCH = 0.62;
const STILE = 0.07;

/** Sunk panels, in tiers between the heights given; `height` is the texel's own. */
export function panelwork(base: Colour, texel: Texel, height: number, tiers: [bottom: number, top: number][]): Colour {
  const [x, y] = planar(texel);
  const inPanel = fraction(x / PANEL_PITCH) * PANEL_PITCH;
  const luck = hash(Math.floor(x / PANEL_PITCH));
  let light = grain(y, x, luck) * (0.9 + 0.2 * luck);
  for (const [bottom, top] of tiers) light *= bevel(inPanel, height, [STILE, bottom, PANEL_PITCH - STILE, top], 0.028);
  return shade(base, light);
}

const ROLL_WIDTH = 0.53;

/** A striped paper with a flower between the stripes, spotted with mould and coming off the wall. */
export function wallpaper(code = '#a39566'): Material {
  const base = hex(code);
  const ink = tint(shade(base, 0.62), [0.95, 1.04, 1]);
  return (texel) => {
    const [x, y] = planar(texel);
    const repeat = courses(y, x, 0.34, ROLL_WIDTH / 2);
    const [offsetX, offsetY] = [(repeat.y - 0.5) * 2, (repeat.x - 0.5) * 2];
    const petals = 0.42 + 0.13 * cos(offsetY * 11) - 0.55 * Math.abs(offsetY);
    const flower = smoothstep(0.06, -0.06, Math.abs(offsetX) - petals);
    const stripe = bell(Math.abs(offsetX) - 0.86, 0.07);
    const roll = hash(Math.floor(x / ROLL_WIDTH));
    const paper = shade(mix(base, ink, Math.max(flower * 0.8, stripe * 0.7)), 0.9 + 0.18 * roll);
    const mould = smoothstep(0.56, 0.78, fractal(texel.position, 1.4, 5, 0.85, 41) + texel.occlusion * 0.22);
    return dirty(waterStained(peeled(mix(paper, MOULD, mould * 0.8), texel, 0.45), texel), texel, 0.7);
  };
}
