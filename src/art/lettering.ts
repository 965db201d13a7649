import { clamp, smoothstep } from '../math/scalar';
import { hex, mix } from './colour';
import { GLYPHS, type Glyph } from './font';
import type { Material } from './material';
import { fractal } from './noise';

/** How much ink covers a point, from 0 to 1. */
export type Ink = (x: number, y: number) => number;

const LETTER_GAP = 0.3;
const LINE_PITCH = 1.5;
const SOFTNESS = 0.035;

interface Line {
  letters: { glyph: Glyph; left: number }[];
  width: number;
}

/** The characters of `text` that the font lacks. */
export const missingLetters = (text: string): string[] =>
  [...new Set(text.toUpperCase())].filter((character) => character !== '\n' && !GLYPHS.has(character));

function setLine(text: string): Line {
  let pen = 0;
  const letters = [...text.toUpperCase()].flatMap((character) => {
    const glyph = GLYPHS.get(character);
    if (!glyph) return [];
    const left = pen;
    pen += glyph.width + LETTER_GAP;
    return [{ glyph, left }];
  });
  return { letters, width: Math.max(0, pen - LETTER_GAP) };
}

export function distanceToSegment(x: number, y: number, from: readonly number[], to: readonly number[]): number {
  const [runX, runY] = [to[0] - from[0], to[1] - from[1]];
  const share = clamp(((x - from[0]) * runX + (y - from[1]) * runY) / (runX * runX + runY * runY || 1), 0, 1);
  const [offX, offY] = [x - from[0] - runX * share, y - from[1] - runY * share];
  return Math.sqrt(offX * offX + offY * offY);
}

/**
 * Capitals, centred on the origin and as large as fits `width` by `height`. "\n" starts a line.
 * `weight` is the stroke's thickness as a share of a letter's height.
 */
export function lettering(text: string, width: number, height: number, weight = 0.15): Ink {
  const lines = text.split('\n').map(setLine);
  const blockHeight = 1 + (lines.length - 1) * LINE_PITCH;
  const blockWidth = Math.max(...lines.map((line) => line.width));
  const size = Math.min(width / (blockWidth + weight), height / (blockHeight + weight));
  return (x, y) => {
    const belowTop = blockHeight / 2 - y / size;
    const index = Math.round((belowTop - 0.5) / LINE_PITCH);
    if (index < 0 || index >= lines.length) return 0;
    const lineX = x / size + lines[index].width / 2;
    const lineY = 1 - (belowTop - index * LINE_PITCH);
    let nearest = Infinity;
    for (const { glyph, left } of lines[index].letters) {
      if (lineX < left - weight || lineX > left + glyph.width + weight) continue;
      for (const stroke of glyph.strokes) {
        for (let point = 1; point < stroke.length; point++) {
          nearest = Math.min(nearest, distanceToSegment(lineX - left, lineY, stroke[point - 1], stroke[point]));
        }
      }
    }
    return smoothstep(weight / 2 + SOFTNESS, weight / 2 - SOFTNESS, nearest);
  };
}

/** Worn lettering that fills a patch of any size, with a margin, over another material. Give the patch density 2. */
export function lettered(background: Material, text: string, inkCode: string, margin = 0.2): Material {
  const inkColour = hex(inkCode);
  const inks = new WeakMap<object, Ink>();
  return (texel) => {
    const { patch } = texel;
    const border = 2 * margin * Math.min(patch.width, patch.height);
    const ink = inks.get(patch) ?? lettering(text, patch.width - border, patch.height - border);
    inks.set(patch, ink);
    const cover = ink(texel.across - patch.width / 2, texel.up - patch.height / 2);
    const colour = background(texel);
    return cover === 0 ? colour : mix(colour, inkColour, cover * smoothstep(0.78, 0.6, fractal(texel.position, 9, 3)));
  };
}
