import { MAX_REGION_ENTRIES, UnbakeableError } from './limits';
import { APRON_TEXELS, texelOf, TILE_SHIFT } from './measures';
import { greatestOf, leastOf, TRIANGLE_FLOATS, type Soup } from './Soup';

/** A region is 4 tiles, or 6.4 m, on a side. */
export const REGION_SHIFT = 2;
const TEXEL_SHIFT = TILE_SHIFT + REGION_SHIFT;

/** The first and last square of `2 ^ shift` texels whose bake can see a coordinate. */
export const firstSeeing = (metres: number, shift: number): number => (texelOf(metres) - APRON_TEXELS) >> shift;
export const lastSeeing = (metres: number, shift: number): number => (texelOf(metres) + APRON_TEXELS) >> shift;

/** A coarse grid that lists the triangles near each place, so that a tile's bake never reads the whole level. */
export class TriangleGrid {
  readonly left: number;
  readonly back: number;
  readonly columns: number;
  readonly rows: number;
  private readonly first: Uint32Array;
  private readonly entries: Uint32Array;

  constructor(private readonly soup: Soup) {
    this.left = firstSeeing(soup.low[0], TEXEL_SHIFT);
    this.back = firstSeeing(soup.low[2], TEXEL_SHIFT);
    this.columns = lastSeeing(soup.high[0], TEXEL_SHIFT) - this.left + 1;
    this.rows = lastSeeing(soup.high[2], TEXEL_SHIFT) - this.back + 1;

    const first = new Uint32Array(this.columns * this.rows + 1);
    let total = 0;
    this.forEachEntry((region) => {
      first[region + 1]++;
      if (++total > MAX_REGION_ENTRIES) throw new UnbakeableError('too many large triangles lie over one another');
    });
    for (let region = 1; region < first.length; region++) first[region] += first[region - 1];
    const entries = new Uint32Array(total);
    const next = first.slice();
    this.forEachEntry((region, triangle) => (entries[next[region]++] = triangle));
    this.first = first;
    this.entries = entries;
  }

  /** The region that holds a tile, or -1 outside the level. */
  indexOf(tileX: number, tileZ: number): number {
    const column = (tileX >> REGION_SHIFT) - this.left;
    const row = (tileZ >> REGION_SHIFT) - this.back;
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows ? -1 : row * this.columns + column;
  }

  trianglesIn(region: number): Uint32Array {
    return this.entries.subarray(this.first[region], this.first[region + 1]);
  }

  private forEachEntry(visit: (region: number, triangle: number) => void): void {
    const { corners, count } = this.soup;
    for (let triangle = 0; triangle < count; triangle++) {
      const at = triangle * TRIANGLE_FLOATS;
      const firstColumn = firstSeeing(leastOf(corners, at), TEXEL_SHIFT) - this.left;
      const lastColumn = lastSeeing(greatestOf(corners, at), TEXEL_SHIFT) - this.left;
      const lastRow = lastSeeing(greatestOf(corners, at + 2), TEXEL_SHIFT) - this.back;
      for (let row = firstSeeing(leastOf(corners, at + 2), TEXEL_SHIFT) - this.back; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) visit(row * this.columns + column, triangle);
      }
    }
  }
}
