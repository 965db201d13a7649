// Stage 6. Each floor learns its nearest obstacle from its neighbours, so a move reads one texel and not a circle of
// them. Obstacles travel along links only: a wall on one storey means nothing on another.
import { shareAlong } from '../../math/segment';
import { REACH_TEXELS } from '../measures';
import { DIRECTIONS, NONE, SIDE, type Canvas } from './Canvas';

/** Square texels. Smaller gains are rounding, and chasing them would only lengthen the queue. */
const LEAST_GAIN = 1e-6;

/** The way from a texel's centre to an obstacle, in texels, and whether it leads to one of the obstacle's ends. */
export const offset = { x: 0.5, z: 0.5, isCorner: false };

export function measureOffset(lines: Float64Array, line: number, texel: number): void {
  const row = (texel / SIDE) | 0;
  const toX = texel - row * SIDE + 0.5 - lines[line];
  const toZ = row + 0.5 - lines[line + 1];
  const alongX = lines[line + 2];
  const alongZ = lines[line + 3];
  const share = shareAlong(toX, toZ, alongX, alongZ);
  offset.x = alongX * share - toX;
  offset.z = alongZ * share - toZ;
  offset.isCorner = share === 0 || share === 1;
}

export function spreadObstacles({ spans, obstacles }: Canvas, queue: number[]): void {
  const { links, obstacle, distanceSquared, texel } = spans;
  for (let next = 0; next < queue.length; next++) {
    const span = queue[next];
    const line = obstacle[span];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = links[span * DIRECTIONS + direction];
      if (neighbour === NONE || obstacle[neighbour] === line) continue;
      measureOffset(obstacles.lines, line, texel[neighbour]);
      const found = offset.x * offset.x + offset.z * offset.z;
      const known = obstacle[neighbour] === NONE ? REACH_TEXELS * REACH_TEXELS : distanceSquared[neighbour];
      if (found > known - LEAST_GAIN) continue;
      obstacle[neighbour] = line;
      distanceSquared[neighbour] = found;
      queue.push(neighbour);
    }
  }
}
