// Packs charts into one image, each with a gutter of its own so that filtering never mixes two.

export interface Size {
  width: number;
  height: number;
}

export interface AtlasRectangle extends Size {
  x: number;
  y: number;
}

/** A chart's share of the atlas, gutter and all. */
export interface AtlasCell extends AtlasRectangle {
  chart: AtlasRectangle;
  /** The chart lies on its side: what was across it now runs down the atlas. */
  transposed: boolean;
}

export interface Atlas extends Size {
  cells: AtlasCell[];
}

export interface Padding {
  /** Cells start and end on multiples of this, so that a texel of a mipmap never straddles two. */
  block: number;
  gutter(chart: Size): number;
}

const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** Sides are multiples of this, so that the first mipmaps halve exactly. */
const SIDE_STEP = 16;

/** Cells come back in the order of `charts`. The atlas is about square, and no larger than it need be. */
export function packAtlas(charts: readonly Size[], padding: Padding): Atlas {
  const cells = charts.map((chart) => unplacedCell(chart, padding));
  const area = cells.reduce((sum, cell) => sum + cell.width * cell.height, 0);
  const widest = cells.reduce((most, cell) => Math.max(most, cell.width), 1);
  const width = roundUp(Math.max(widest, Math.sqrt(area)), SIDE_STEP);

  // Tallest first, each into the first gap that holds it; what it leaves of the gap becomes two more.
  const gaps: AtlasRectangle[] = [];
  let height = 0;
  for (const cell of cells.toSorted((a, b) => b.height - a.height || b.width - a.width)) {
    let index = gaps.findLastIndex((gap) => gap.width >= cell.width && gap.height >= cell.height);
    if (index < 0) {
      index = gaps.push({ x: 0, y: height, width, height: cell.height }) - 1;
      height += cell.height;
    }
    const gap = gaps[index];
    const beside = { ...gap, x: gap.x + cell.width, width: gap.width - cell.width };
    const below = { x: gap.x, y: gap.y + cell.height, width: cell.width, height: gap.height - cell.height };
    gaps.splice(index, 1, ...[beside, below].filter((rest) => rest.width > 0 && rest.height > 0));
    cell.x = gap.x;
    cell.y = gap.y;
    cell.chart.x += gap.x;
    cell.chart.y += gap.y;
  }
  return { width, height: roundUp(Math.max(height, 1), SIDE_STEP), cells };
}

function unplacedCell(size: Size, padding: Padding): AtlasCell {
  const transposed = size.height > size.width;
  const [width, height] = transposed ? [size.height, size.width] : [size.width, size.height];
  const padded = (side: number): number => roundUp(side + 2 * padding.gutter(size), padding.block);
  const margin = (side: number): number => Math.floor((padded(side) - side) / 2);
  const chart = { x: margin(width), y: margin(height), width, height };
  return { x: 0, y: 0, width: padded(width), height: padded(height), chart, transposed };
}

/** Where a point of a chart lies in the atlas. From 0 to 1 runs between the centres of its outermost texels. */
export function texelAt({ chart, transposed }: AtlasCell, across: number, up: number): [x: number, y: number] {
  const [x, y] = transposed ? [up, across] : [across, up];
  return [chart.x + x * (chart.width - 1), chart.y + y * (chart.height - 1)];
}

/** Calls `visit` with each texel of a chart, and its place in the chart from 0 to 1. */
export function forEachTexel(
  { chart, transposed }: AtlasCell,
  visit: (x: number, y: number, across: number, up: number) => void,
  [firstRow, endRow] = [0, chart.height],
): void {
  for (let row = firstRow; row < endRow; row++) {
    for (let column = 0; column < chart.width; column++) {
      const x = column / (chart.width - 1);
      const y = row / (chart.height - 1);
      visit(chart.x + column, chart.y + row, transposed ? y : x, transposed ? x : y);
    }
  }
}
