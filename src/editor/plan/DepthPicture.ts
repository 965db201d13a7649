import type { DepthMap } from '../../depth/DepthMap';
import { TEXEL } from '../../depth/measures';
import { mapPicture } from '../../scenes/debug/mapPicture';
import { apart, middleOf, type Rectangle, type Spot } from '../model/places';
import type { Pen } from './Pen';

const SHEET_TEXELS = 64;
const SHEET = SHEET_TEXELS * TEXEL;
/** ParsedFile the map bakes it, so a large level appears over several frames. */
const MILLISECONDS_A_FRAME = 25;
const MOST_SHEETS = 3000;

/** The depth map at one height, as the game walks on it. */
export class DepthPicture {
  private readonly sheets = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly map: DepthMap,
    readonly y: number,
  ) {}

  /** Says whether all that is in view was ready. */
  draw(pen: Pen, shown: Rectangle): boolean {
    const deadline = performance.now() + MILLISECONDS_A_FRAME;
    let isWhole = true;
    pen.context.imageSmoothingEnabled = pen.zoom * TEXEL < 1;
    for (const [column, row] of this.sheetsIn(shown)) {
      const key = `${column} ${row}`;
      if (!this.sheets.has(key) && performance.now() < deadline) this.sheets.set(key, this.paint(column, row));
      const sheet = this.sheets.get(key);
      if (sheet)
        pen.context.drawImage(sheet, column * SHEET, row * SHEET, SHEET + 0.5 / pen.zoom, SHEET + 0.5 / pen.zoom);
      else isWhole = false;
    }
    pen.context.imageSmoothingEnabled = true;
    return isWhole;
  }

  /** From the middle of the view outward. */
  private sheetsIn(shown: Rectangle): Spot[] {
    const { low, high } = this.map.soup;
    const first = [Math.max(shown.low[0], low[0]), Math.max(shown.low[1], low[2])].map((at) => Math.floor(at / SHEET));
    const last = [Math.min(shown.high[0], high[0]), Math.min(shown.high[1], high[2])].map((at) =>
      Math.floor(at / SHEET),
    );
    const middle = middleOf(shown).map((metres) => metres / SHEET) as Spot;
    const sheets: Spot[] = [];
    for (let row = first[1]; row <= last[1]; row++)
      for (let column = first[0]; column <= last[0]; column++) sheets.push([column, row]);
    return sheets.sort((a, b) => apart(a, middle) - apart(b, middle)).slice(0, MOST_SHEETS);
  }

  private paint(column: number, row: number): HTMLCanvasElement {
    const sheet = Object.assign(document.createElement('canvas'), { width: SHEET_TEXELS, height: SHEET_TEXELS });
    const pixels = mapPicture(this.map, column * SHEET_TEXELS, row * SHEET_TEXELS, SHEET_TEXELS, this.y);
    sheet.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(pixels, SHEET_TEXELS), 0, 0);
    return sheet;
  }
}
