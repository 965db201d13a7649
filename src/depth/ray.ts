import type { Vec3 } from '../math/vector';
import type { DepthMap } from './DepthMap';
import { TEXEL, TEXELS_PER_METRE, TILE_SHIFT } from './measures';
import { BOTTOM, HEIGHT_UNITS, SHOOT_THROUGH, SPAN_WORDS, texelInTile, TOP, TRAITS } from './Tile';

/** Metres. The map stops a ray at the edge of the texel that an object touches. */
export const RAY_SHORTFALL = 1.5 * TEXEL;

/**
 * How much of the way from one point to another is clear, from 0 to 1. The ray visits every texel that it crosses, so
 * no wall is too thin for it. It passes through railings, unless `stopsAtOpenwork`.
 */
export function castRay(map: DepthMap, from: Vec3, to: Vec3, stopsAtOpenwork = false): number {
  const x = from[0] * TEXELS_PER_METRE;
  const z = from[2] * TEXELS_PER_METRE;
  const y = from[1] * HEIGHT_UNITS;
  const runX = to[0] * TEXELS_PER_METRE - x;
  const runZ = to[2] * TEXELS_PER_METRE - z;
  const rise = to[1] * HEIGHT_UNITS - y;
  const ignored = stopsAtOpenwork ? 0 : SHOOT_THROUGH;
  const columnStep = runX > 0 ? 1 : -1;
  const rowStep = runZ > 0 ? 1 : -1;
  const columnShare = 1 / Math.abs(runX);
  const rowShare = 1 / Math.abs(runZ);

  let column = Math.floor(x);
  let row = Math.floor(z);
  let nextColumnAt = runX === 0 ? Infinity : (runX > 0 ? column + 1 - x : x - column) * columnShare;
  let nextRowAt = runZ === 0 ? Infinity : (runZ > 0 ? row + 1 - z : z - row) * rowShare;
  for (let entered = 0; entered < 1;) {
    const tileX = column >> TILE_SHIFT;
    const tileZ = row >> TILE_SHIFT;
    const { first, spans } = map.tile(tileX, tileZ);
    while (entered < 1 && column >> TILE_SHIFT === tileX && row >> TILE_SHIFT === tileZ) {
      const left = Math.min(nextColumnAt, nextRowAt, 1);
      const enteringY = y + rise * entered;
      const leavingY = y + rise * left;
      const texel = texelInTile(column, row);
      let hit = Infinity;
      for (let span = first[texel] * SPAN_WORDS; span < first[texel + 1] * SPAN_WORDS; span += SPAN_WORDS) {
        const top = spans[span + TOP];
        if (enteringY > top && leavingY > top) continue;
        const bottom = spans[span + BOTTOM];
        if ((enteringY < bottom && leavingY < bottom) || spans[span + TRAITS] & ignored) continue;
        hit = Math.min(hit, enteringY > top ? (top - y) / rise : enteringY < bottom ? (bottom - y) / rise : entered);
      }
      if (hit < 1) return hit;
      entered = left;
      if (nextColumnAt < nextRowAt) {
        column += columnStep;
        nextColumnAt += columnShare;
      } else {
        row += rowStep;
        nextRowAt += rowShare;
      }
    }
  }
  return 1;
}

export const isInSight = (map: DepthMap, from: Vec3, to: Vec3): boolean => castRay(map, from, to) === 1;
