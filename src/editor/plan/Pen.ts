import { radians } from '../../math/angle';
import { ICON_UNITS, ICONS, type IconName } from '../icons';
import type { Rectangle, Spot } from '../model/places';

export const INK = {
  paper: '#0e1416',
  grid: '#ffffff0d',
  majorGrid: '#ffffff1c',
  wall: '#e6e0cc',
  otherStorey: '#e6e0cc26',
  outline: '#070a0b',
  glass: '#8fd0ea',
  chosen: '#e0b93a',
  cursor: '#ffffff',
  fault: '#ff5a47',
  reach: '#6fdc8c',
  spawn: '#7fd694',
  enemy: '#f0705f',
  lamp: '#ffdf8e',
  object: '#e8a960',
  camera: '#6cb8ff',
  trigger: '#c99bff',
  darkZone: '#8a93b8',
  sound: '#66d6cf',
  decal: '#d08a8a',
};

const FONT = '600 11px system-ui, sans-serif';
const paths = new Map<IconName, Path2D>();

export interface LineStyle {
  colour: string;
  /** Pixels. */
  width?: number;
  isDashed?: boolean;
}

/** Draws on the plan: places in metres, and the widths of lines and the sizes of marks in pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    /** Pixels a metre. */
    readonly zoom: number,
  ) {}

  fill({ low, high }: Rectangle, paint: string | CanvasPattern): void {
    this.context.fillStyle = paint;
    this.context.fillRect(...low, high[0] - low[0], high[1] - low[1]);
  }

  frame({ low, high }: Rectangle, line: LineStyle): void {
    this.take(line);
    this.context.strokeRect(...low, high[0] - low[0], high[1] - low[1]);
  }

  lines(runs: Spot[][], line: LineStyle): void {
    this.take(line);
    this.trace(runs);
    this.context.stroke();
  }

  shape(corners: Spot[], paint: string | CanvasPattern): void {
    this.trace([corners]);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  disc(at: Spot, pixels: number, colour: string, edge?: LineStyle): void {
    const { context } = this;
    context.beginPath();
    context.arc(...at, pixels / this.zoom, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
    if (!edge) return;
    this.take(edge);
    context.stroke();
  }

  icon(name: IconName, at: Spot, pixels: number, colour: string): void {
    const path = paths.get(name) ?? new Path2D(ICONS[name]);
    paths.set(name, path);
    this.inPixels(at, () => {
      this.context.scale(pixels / ICON_UNITS, pixels / ICON_UNITS);
      this.context.translate(-ICON_UNITS / 2, -ICON_UNITS / 2);
      this.context.fillStyle = colour;
      this.context.fill(path);
    });
  }

  /** `drop` is pixels below `at`. */
  label(text: string, at: Spot, colour: string, drop = 0): void {
    const { context } = this;
    this.inPixels(at, () => {
      Object.assign(context, { font: FONT, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
      Object.assign(context, { lineWidth: 3, strokeStyle: INK.outline, fillStyle: colour });
      context.setLineDash([]);
      context.strokeText(text, 0, drop);
      context.fillText(text, 0, drop);
    });
  }

  /** In a thing's own axes: its origin at `at`, and its front down the page. */
  turned(at: Spot, facing: number, draw: () => void): void {
    this.context.save();
    this.context.translate(...at);
    this.context.rotate(-radians(facing));
    draw();
    this.context.restore();
  }

  faded(opacity: number, draw: () => void): void {
    this.context.save();
    this.context.globalAlpha *= opacity;
    draw();
    this.context.restore();
  }

  private inPixels(at: Spot, draw: () => void): void {
    this.turned(at, 0, () => {
      this.context.scale(1 / this.zoom, 1 / this.zoom);
      draw();
    });
  }

  private trace(runs: Spot[][]): void {
    const { context } = this;
    context.beginPath();
    for (const run of runs)
      run.forEach((spot, index) => (index === 0 ? context.moveTo(...spot) : context.lineTo(...spot)));
  }

  private take({ colour, width = 1, isDashed }: LineStyle): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width / this.zoom });
    this.context.setLineDash(isDashed ? [5 / this.zoom, 4 / this.zoom] : []);
  }
}
