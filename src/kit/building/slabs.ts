// Floors and ceilings.
import type { Builder } from '../Builder';
import { range, spaced } from '../curves';
import { DARK_WOOD } from '../materials/basic';
import type { Cell, Cells } from './cells';
import { SKIN } from './runs';
import { styleName, surfaceStyle } from './styles';

const FLOOR_DENSITY = 1.2;
const CEILING_DENSITY = 0.45;
/** In cells. Larger charts pack badly. */
const LONGEST_SLAB = 16;
const JOIST = { pitch: 1.2, width: 0.16, depth: 0.2 };

export interface Slab {
  x: number;
  z: number;
  width: number;
  depth: number;
  y: number;
}

/** Covers the cells that have this part with a few rectangles, each as wide and then as deep as it can be. */
function slabs(cells: Cells, part: 'floor' | 'ceiling'): (Slab & { style: string })[] {
  const end = part === 'floor' ? 0 : 1;
  const waiting = new Set(cells.all().toSorted((a, b) => a.z - b.z || a.x - b.x));
  const found: (Slab & { style: string })[] = [];
  for (const first of waiting) {
    const { x, z, [part]: style } = first;
    if (style === null) continue;
    const y = first.span[end];
    const isAlike = (cell: Cell): boolean =>
      waiting.has(cell) && cell.room === first.room && cell[part] === style && cell.span[end] === y;
    const at = (across: number, down: number): Cell | undefined => cells.column(x + across, z + down).find(isAlike);
    let [width, depth] = [1, 1];
    while (width < LONGEST_SLAB && at(width, 0)) width++;
    while (depth < LONGEST_SLAB && range(width).every((across) => at(across, depth))) depth++;
    const covered = range(depth).flatMap((down) => range(width).flatMap((across) => at(across, down) ?? []));
    for (const cell of covered) waiting.delete(cell);
    found.push({ x, z, width, depth, y, style });
  }
  return found;
}

export function buildFloor(builder: Builder, { x, z, width, depth, y }: Slab, style: string): void {
  builder.quad([x, y, z + depth], [width, 0, 0], [0, 0, -depth], surfaceStyle(style, builder.pictures), {
    density: FLOOR_DENSITY,
  });
}

export function buildCeiling(builder: Builder, { x, z, width, depth, y }: Slab, style: string): void {
  builder.with({ density: CEILING_DENSITY }, () => {
    builder.quad([x, y, z], [width, 0, 0], [0, 0, depth], surfaceStyle(style, builder.pictures));
    if (styleName(style) !== 'beams') return;
    const [span, length] = [Math.min(width, depth), Math.max(width, depth)];
    const middle = y - JOIST.depth / 2;
    builder.at(width < depth ? { position: [x, middle, z] } : { position: [x, middle, z + depth], facing: 90 }, () => {
      for (const along of spaced(0, length, Math.ceil(length / JOIST.pitch)).slice(1, -1)) {
        builder.beam([0, 0, along], [span, 0, along], JOIST.width, JOIST.depth, DARK_WOOD);
      }
    });
  });
}

export function buildSlabs(builder: Builder, cells: Cells): void {
  for (const slab of slabs(cells, 'floor')) buildFloor(builder, slab, slab.style);
  // A ceiling hangs a little low, to keep clear of the floor of a room on top.
  for (const slab of slabs(cells, 'ceiling')) buildCeiling(builder, { ...slab, y: slab.y - SKIN }, slab.style);
}
