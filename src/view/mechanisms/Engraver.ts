import { hex, lumaOf } from '../../math/colour';
import type { FacePoint } from './layout';

const LONGEST_SIDE = 1280;
const LINE_HEIGHT = 1.15;
const INK = { dark: '#17130e', pale: '#eadfbe' };
/** These are among the page's own. */
export const TYPEFACES = { engraved: '"PT Mono"', printed: 'Alegreya', written: 'italic Alegreya' } as const;

type Box = [width: number, height: number];

export interface Lettering {
  /** Metres. It is made smaller until the text fits. */
  height: number;
  within: Box;
  face?: keyof typeof TYPEFACES;
  ink?: string;
}

export const inkOn = (ground: string | undefined): string =>
  ground !== undefined && lumaOf(hex(ground)) > 0.4 ? INK.dark : INK.pale;

export const fontOf = (face: keyof typeof TYPEFACES, pixels: number): string =>
  TYPEFACES[face].replace(/^(italic )?/, `$1${pixels}px `);

/** Draws on a canvas in a face's own measures: metres right and up from the middle. */
export class Engraver {
  readonly pen: OffscreenCanvasRenderingContext2D;
  private readonly perMetre: number;

  constructor(
    readonly size: Box,
    longestSide = LONGEST_SIDE,
  ) {
    this.perMetre = longestSide / Math.max(...size);
    const [width, height] = size.map((metres) => Math.ceil(metres * this.perMetre));
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error('This browser cannot draw on a canvas.');
    this.pen = pen;
    pen.translate(width / 2, height / 2);
    pen.lineCap = pen.lineJoin = 'round';
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
  }

  get pixels(): ImageData {
    return this.pen.getImageData(0, 0, this.pen.canvas.width, this.pen.canvas.height);
  }

  /** A plate, darker toward its edge. With `blur`, in metres, it casts a shadow. */
  plate(middle: FacePoint, size: Box, colour: string, isRound = false, blur = 0): void {
    const { pen, perMetre } = this;
    const [[x, y], [width, height]] = [this.pixel(middle), size.map((metres) => metres * perMetre)];
    const shape = new Path2D();
    if (isRound) shape.ellipse(x, y, width / 2, height / 2, 0, 0, 2 * Math.PI);
    else shape.roundRect(x - width / 2, y - height / 2, width, height, perMetre * 0.002);
    pen.save();
    Object.assign(pen, { fillStyle: colour, shadowColor: '#000b', shadowBlur: blur * perMetre });
    pen.shadowOffsetY = (blur * perMetre) / 2;
    pen.fill(shape);
    pen.restore();
    const age = pen.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) / (isRound ? 2.6 : 2));
    age.addColorStop(0.45, '#2a1c0800');
    age.addColorStop(1, '#2a1c0858');
    pen.fillStyle = age;
    pen.fill(shape);
  }

  /** A round patch that fades to nothing: a shadow, or a glow. */
  blot(middle: FacePoint, radius: number, colour: string): void {
    const [[x, y], reach] = [this.pixel(middle), radius * this.perMetre];
    const fade = this.pen.createRadialGradient(x, y, 0, x, y, reach);
    fade.addColorStop(0.3, colour);
    fade.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.pen.fillStyle = fade;
    this.pen.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  }

  line(points: FacePoint[], width: number, ink: string): void {
    const path = new Path2D();
    for (const point of points) path.lineTo(...this.pixel(point));
    this.stroke(path, width, ink);
  }

  /** An SVG path in a square from 0 to 100. */
  drawing(path: string, middle: FacePoint, [width, height]: Box, lineWidth: number, ink: string): void {
    const [x, y] = this.pixel([middle[0] - width / 2, middle[1] + height / 2]);
    const stretched = new Path2D();
    const [a, d] = [width, height].map((metres) => (metres * this.perMetre) / 100);
    stretched.addPath(new Path2D(path), { a, d, e: x, f: y });
    this.stroke(stretched, lineWidth, ink);
  }

  write(text: string, middle: FacePoint, { height, within, face = 'engraved', ink = INK.pale }: Lettering): void {
    const { pen, perMetre } = this;
    const [widest, tallest] = within.map((metres) => metres * perMetre);
    let [pixels, lines] = [height * perMetre, [text]];
    for (; pixels > 6; pixels *= 0.94) {
      pen.font = fontOf(face, pixels);
      lines = this.wrapped(text, widest);
      if (lines.length * pixels * LINE_HEIGHT <= tallest && lines.every((line) => this.widthOf(line) <= widest)) break;
    }
    const [x, y] = this.pixel(middle);
    // A hairline would be lost in a picture of 360 lines.
    Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: pixels * 0.03 });
    lines.forEach((line, index) => {
      const down = y + (index - (lines.length - 1) / 2) * pixels * LINE_HEIGHT;
      pen.fillText(line, x, down);
      pen.strokeText(line, x, down);
    });
  }

  private wrapped(text: string, widest: number): string[] {
    return text.split('\n').flatMap((paragraph) => {
      const lines: string[] = [];
      for (const word of paragraph.split(' ')) {
        const longer = `${lines.at(-1)} ${word}`;
        if (lines.length > 0 && this.widthOf(longer) <= widest) lines[lines.length - 1] = longer;
        else lines.push(word);
      }
      return lines;
    });
  }

  private widthOf(text: string): number {
    return this.pen.measureText(text).width;
  }

  private stroke(path: Path2D, width: number, ink: string): void {
    Object.assign(this.pen, { lineWidth: width * this.perMetre, strokeStyle: ink });
    this.pen.stroke(path);
  }

  private pixel([x, y]: FacePoint): [x: number, y: number] {
    return [x * this.perMetre, -y * this.perMetre];
  }
}
