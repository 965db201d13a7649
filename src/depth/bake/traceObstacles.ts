// Stage 5. The texels say that the floor ends; the triangles say exactly where. Without that, a slanting wall would
// be a row of 5 cm teeth, and a body sliding along it would catch on each.
import { shareAlong } from '../../math/segment';
import { BODY_HEIGHT } from '../measures';
import { GENTLE } from '../Soup';
import { DIRECTIONS, isOnCanvas, NONE, SIDE, STEP_X, STEP_Z, texelToward, type Canvas } from './Canvas';
import { clipToSlab, newPolygon, type ClipSlab } from './clip';

/** Texels. An edge farther than this is not the one that ends the floor here. */
const FARTHEST_EDGE = 1.75;
/** Texels. Neighbouring obstacles overlap, so that together they are one straight line. */
const HALF_LENGTH = 1;
/** Of edges equally near, the longest wins: an upright edge is only a point from above. */
const LENGTH_PREFERENCE = 1e-9;

const polygon = newPolygon();
const body: ClipSlab = { axis: 1, low: 0.5, high: 0.5 };

/** The search for the edge nearest to (x, z). The edge runs from its start by `along`; `share` of the way is nearest. */
const search = { x: 0.5, z: 0.5, best: 0.5, startX: 0.5, startZ: 0.5, alongX: 0.5, alongZ: 0.5, share: 0.5 };

/** Gives each floor at the edge of a walkable area its obstacle, and lists those floors. */
export function traceObstacles(canvas: Canvas, edgeFloors: number[]): void {
  const { spans } = canvas;
  canvas.obstacles.count = 0;
  spans.obstacle.fill(NONE, 0, spans.count);
  for (const span of canvas.brinks) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      if (spans.links[span * DIRECTIONS + direction] !== NONE || !isOnCanvas(spans.texel[span], direction, 1)) continue;
      if (!findWall(canvas, span, direction) && !findRim(canvas, span, direction))
        useTexelBorder(canvas, span, direction);
      if (spans.obstacle[span] === NONE) edgeFloors.push(span);
      keepIfNearest(canvas, span);
    }
  }
}

/** The side of whatever stands in the next texel at the height of a body. */
function findWall({ spans, fragments, triangles, step }: Canvas, span: number, direction: number): boolean {
  startSearch(spans.texel[span]);
  body.low = spans.top[span] + step;
  body.high = spans.top[span] + BODY_HEIGHT;
  const beyond = texelToward(spans.texel[span], direction, 1);
  for (let fragment = fragments.head[beyond]; fragment !== NONE; fragment = fragments.next[fragment]) {
    const triangle = fragments.triangle[fragment];
    if (triangle === NONE || fragments.top[fragment] < body.low || fragments.bottom[fragment] > body.high) continue;
    searchEdges(polygon, 0, clipToSlab(triangles.corners, triangle, body, polygon));
  }
  return search.best < FARTHEST_EDGE * FARTHEST_EDGE;
}

/** The edge of the floor's own triangles, at a drop or the foot of a cliff. */
function findRim({ spans, fragments, triangles, step }: Canvas, span: number, direction: number): boolean {
  const texel = spans.texel[span];
  startSearch(texelToward(texel, direction, 1));
  for (let fragment = fragments.head[texel]; fragment !== NONE; fragment = fragments.next[fragment]) {
    const triangle = fragments.triangle[fragment];
    const isUnderfoot =
      fragments.kind[fragment] & GENTLE && Math.abs(fragments.top[fragment] - spans.top[span]) <= step;
    if (triangle !== NONE && isUnderfoot) searchEdges(triangles.corners, triangle, 3);
  }
  return search.best < FARTHEST_EDGE * FARTHEST_EDGE;
}

function useTexelBorder({ spans }: Canvas, span: number, direction: number): void {
  startSearch(spans.texel[span]);
  search.alongX = STEP_Z[direction];
  search.alongZ = STEP_X[direction];
  search.startX = search.x + (STEP_X[direction] - search.alongX) / 2;
  search.startZ = search.z + (STEP_Z[direction] - search.alongZ) / 2;
  search.share = 0.5;
}

function startSearch(texel: number): void {
  search.x = (texel % SIDE) + 0.5;
  search.z = Math.floor(texel / SIDE) + 0.5;
  search.best = Infinity;
}

function searchEdges(corners: Float64Array, at: number, count: number): void {
  for (let corner = at, previous = at + (count - 1) * 3; corner < at + count * 3; previous = corner, corner += 3) {
    const alongX = corners[corner] - corners[previous];
    const alongZ = corners[corner + 2] - corners[previous + 2];
    const toX = search.x - corners[previous];
    const toZ = search.z - corners[previous + 2];
    const lengthSquared = alongX * alongX + alongZ * alongZ;
    const share = shareAlong(toX, toZ, alongX, alongZ);
    const offX = toX - alongX * share;
    const offZ = toZ - alongZ * share;
    const score = offX * offX + offZ * offZ - Math.min(lengthSquared, SIDE) * LENGTH_PREFERENCE;
    if (score >= search.best) continue;
    search.best = score;
    search.startX = corners[previous];
    search.startZ = corners[previous + 2];
    search.alongX = alongX;
    search.alongZ = alongZ;
    search.share = share;
  }
}

/** Only the piece of the edge beside this texel is known to block: the rest may run on over a doorway. */
function keepIfNearest({ spans, obstacles }: Canvas, span: number): void {
  const { startX, startZ, alongX, alongZ, share } = search;
  const offX = startX + alongX * share - (spans.texel[span] % SIDE) - 0.5;
  const offZ = startZ + alongZ * share - Math.floor(spans.texel[span] / SIDE) - 0.5;
  const distanceSquared = offX * offX + offZ * offZ;
  if (spans.obstacle[span] !== NONE && distanceSquared >= spans.distanceSquared[span]) return;
  const half = HALF_LENGTH / Math.sqrt(alongX * alongX + alongZ * alongZ);
  const from = Math.max(0, share - half);
  const to = Math.min(1, share + half);
  const line = obstacles.add();
  obstacles.lines[line] = startX + alongX * from;
  obstacles.lines[line + 1] = startZ + alongZ * from;
  obstacles.lines[line + 2] = alongX * (to - from);
  obstacles.lines[line + 3] = alongZ * (to - from);
  spans.obstacle[span] = line;
  spans.distanceSquared[span] = distanceSquared;
}
