// Finds the triangle that each lightmap texel shows, counting texels that filtering reads from just outside one.
import { shareAlong } from '../math/segment';
import type { IndexRange } from './pool';
import { triangleCount, type LightScene } from './scene';

/** Bilinear filtering reads a texel from anywhere less than one texel away. */
const FOOTPRINT = 0.999;

/** For each texel, the nearest triangle and the weights of its second and third corners at the nearest point. */
export function rasterise(
  scene: Pick<LightScene, 'atlas' | 'triangles'>,
  [firstRow, endRow]: IndexRange,
): { triangles: Int32Array; weights: Float32Array } {
  const { width } = scene.atlas;
  const { texels } = scene.triangles;
  const triangles = new Int32Array((endRow - firstRow) * width).fill(-1);
  const gaps = new Float32Array(triangles.length).fill(Infinity);
  const weights = new Float32Array(triangles.length * 2);

  for (let triangle = 0; triangle < triangleCount(scene.triangles); triangle++) {
    const at = triangle * 6;
    const top = Math.max(firstRow, Math.ceil(Math.min(texels[at + 1], texels[at + 3], texels[at + 5]) - FOOTPRINT));
    const bottom = Math.min(endRow - 1, Math.max(texels[at + 1], texels[at + 3], texels[at + 5]) + FOOTPRINT);
    if (top > bottom) continue;
    const [ax, ay] = [texels[at], texels[at + 1]];
    const [bx, by, cx, cy] = [texels[at + 2] - ax, texels[at + 3] - ay, texels[at + 4] - ax, texels[at + 5] - ay];
    const area = bx * cy - by * cx;
    if (area === 0) continue;

    const offer = (index: number, x: number, y: number, u: number, v: number): void => {
      const offX = bx * u + cx * v - x;
      const offY = by * u + cy * v - y;
      const gap = offX * offX + offY * offY;
      if (gap >= gaps[index] || Math.abs(offX) > FOOTPRINT || Math.abs(offY) > FOOTPRINT) return;
      gaps[index] = gap;
      triangles[index] = triangle;
      weights[index * 2] = u;
      weights[index * 2 + 1] = v;
    };
    const right = ax + Math.max(0, bx, cx) + FOOTPRINT;
    for (let row = top; row <= bottom; row++) {
      for (let column = Math.ceil(ax + Math.min(0, bx, cx) - FOOTPRINT); column <= right; column++) {
        const index = (row - firstRow) * width + column;
        const x = column - ax;
        const y = row - ay;
        const u = (x * cy - y * cx) / area;
        const v = (y * bx - x * by) / area;
        if (u >= 0 && v >= 0 && u + v <= 1) offer(index, x, y, u, v);
        if (v < 0) offer(index, x, y, shareAlong(x, y, bx, by), 0);
        if (u < 0) offer(index, x, y, 0, shareAlong(x, y, cx, cy));
        if (u + v > 1) {
          const share = shareAlong(x - bx, y - by, cx - bx, cy - by);
          offer(index, x, y, 1 - share, share);
        }
      }
    }
  }
  return { triangles, weights };
}
