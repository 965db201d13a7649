// Stage 7. The apron is dropped, and what is left is packed into 12 bytes a span.
import { APRON_TEXELS, TILE_TEXELS } from '../measures';
import {
  BOTTOM,
  CORNER,
  EMPTY_TILE,
  HEIGHT_UNITS,
  NEAR_OBSTACLE,
  packOffset,
  SPAN_WORDS,
  TOP,
  TRAITS,
  type Tile,
} from '../Tile';
import { NONE, SIDE, type Canvas } from './Canvas';
import { measureOffset, offset } from './spreadObstacles';

const startOfRow = (row: number): number => (row + APRON_TEXELS) * SIDE + APRON_TEXELS;

export function packTile(canvas: Canvas): Tile {
  const { spans } = canvas;
  let count = 0;
  for (let row = 0; row < TILE_TEXELS; row++) {
    count += spans.first[startOfRow(row) + TILE_TEXELS] - spans.first[startOfRow(row)];
  }
  if (count === 0) return EMPTY_TILE;

  const first = new Uint16Array(EMPTY_TILE.first.length);
  const words = new Int32Array(count * SPAN_WORDS);
  const { first: firstOnCanvas, top, bottom, flags, obstacle } = spans;
  let packed = 0;
  for (let row = 0; row < TILE_TEXELS; row++) {
    for (let column = 0; column < TILE_TEXELS; column++) {
      const texel = startOfRow(row) + column;
      for (let span = firstOnCanvas[texel], end = firstOnCanvas[texel + 1]; span < end; span++, packed++) {
        const at = packed * SPAN_WORDS;
        words[at + TOP] = Math.floor(top[span] * HEIGHT_UNITS + 0.5);
        words[at + BOTTOM] = Math.floor(bottom[span] * HEIGHT_UNITS + 0.5);
        words[at + TRAITS] = obstacle[span] === NONE ? flags[span] : flags[span] | obstacleTraits(canvas, span);
      }
      first[row * TILE_TEXELS + column + 1] = packed;
    }
  }
  return { first, spans: words };
}

function obstacleTraits({ spans, obstacles }: Canvas, span: number): number {
  measureOffset(obstacles.lines, spans.obstacle[span], spans.texel[span]);
  return NEAR_OBSTACLE | (offset.isCorner ? CORNER : 0) | packOffset(offset.x, offset.z);
}
