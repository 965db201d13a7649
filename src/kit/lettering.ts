import { smoothstep } from '../math/scalar';
import { GLYPHS } from './font';
import { drawLetter, PLAIN, type Letter, type Typeface } from './typefaces';

export interface Ink {
  /** How much covers a point, from 0 to 1. */
  (x: number, y: number): number;
  /** A capital's height. */
  size: number;
}

const LINE_PITCH = 1.5;
const SOFTNESS = 0.03;

interface Line {
  letters: { letter: Letter; left: number }[];
  width: number;
}

/** The characters of `text` that the font lacks. */
export const missingLetters = (text: string): string[] =>
  [...new Set(text.toUpperCase())].filter((character) => character !== '\n' && !GLYPHS.has(character));

function setLine(text: string, face: Typeface): Line {
  const spacing = face.thick + face.gap;
  let pen = 0;
  const letters = [...text.toUpperCase()].flatMap((character) => {
    const glyph = GLYPHS.get(character);
    if (!glyph) return [];
    const [letter, left] = [drawLetter(glyph, face), pen];
    pen += letter.width + spacing;
    return [{ letter, left }];
  });
  return { letters, width: Math.max(0, pen - spacing) };
}

/** Capitals, centred on the origin and as large as fits `width` by `height`. "\n" starts a line. */
export function lettering(text: string, width: number, height: number, face = PLAIN): Ink {
  const lines = text.split('\n').map((line) => setLine(line, face));
  const overhang = face.thick / 2 + (face.serif ?? 0) + SOFTNESS;
  const blockHeight = 1 + (lines.length - 1) * LINE_PITCH;
  const blockWidth = Math.max(...lines.map((line) => line.width));
  const size = Math.min(width / (blockWidth + 2 * overhang), height / (blockHeight + face.thin));
  const cover = (x: number, y: number): number => {
    const belowTop = blockHeight / 2 - y / size;
    const index = Math.round((belowTop - 0.5) / LINE_PITCH);
    if (!(index >= 0 && index < lines.length)) return 0;
    const lineX = x / size + lines[index].width / 2;
    const lineY = 1 - (belowTop - index * LINE_PITCH);
    let nearest = Infinity;
    for (const { letter, left } of lines[index].letters) {
      if (lineX < left - overhang || lineX > left + letter.width + overhang) continue;
      nearest = Math.min(nearest, letter.distance(lineX - left, lineY));
    }
    return smoothstep(SOFTNESS, -SOFTNESS, nearest);
  };
  return Object.assign(cover, { size });
}
