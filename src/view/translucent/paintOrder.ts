// The painter's algorithm of Newell, Newell and Sancha: sort by depth, and prove each doubtful pair by five tests.
import { dot, subtract } from '../../math/vector';
import type { View } from '../cameras/View';
import { clip, flipped, heightOver, ON_PLANE, planeOf, type Plane, type Polygon, type Vertex } from './polygon';

/** Past this many in a frame, a cycle is drawn as it stands: a wrong pixel is better than a frozen game. */
const MOST_SPLITS = 500;
const NEAR = 0.02;
/** Polygons that only share an edge on screen do not overlap. */
const SCREEN_ROUNDING = 1e-12;
const SHORTEST_EDGE = 1e-7;

/** A polygon as the camera sees it. Its plane faces the eye. */
interface Seen<Tag> extends Polygon<Tag> {
  plane: Plane;
  /** Its corners on screen, which run counter-clockwise if `winding` is 1. */
  xs: number[];
  ys: number[];
  winding: number;
  left: number;
  right: number;
  bottom: number;
  top: number;
  nearest: number;
  farthest: number;
}

/**
 * The polygons in view, back to front, split where no order of whole ones is right. `commute` names pairs that look the
 * same in either order, as two that only add light do.
 */
export function paintOrder<Tag>(
  polygons: readonly Polygon<Tag>[],
  view: View,
  commute: (a: Tag, b: Tag) => boolean = () => false,
): Polygon<Tag>[] {
  const nearPlane = { normal: view.forward, offset: dot(view.forward, view.eye) + NEAR };
  const waiting = polygons.flatMap(({ vertices, tag }) => see(clip(vertices, nearPlane), tag, view));
  // The farthest is last, where it is cheapest to take from.
  waiting.sort((a, b) => a.farthest - b.farthest);

  const painted: Polygon<Tag>[] = [];
  /** Each of these must wait for the next. */
  let chain: Seen<Tag>[] = [];
  for (let splits = 0; waiting.length > 0;) {
    if (chain.length === 0) chain.push(waiting[waiting.length - 1]);
    const candidate = chain[chain.length - 1];
    const hidden = waiting.findLast(
      (other) => other !== candidate && !commute(candidate.tag, other.tag) && mayHide(candidate, other),
    );
    if (hidden && !chain.includes(hidden)) {
      chain.push(hidden);
      continue;
    }
    const cut = hidden && splits++ < MOST_SPLITS ? findCut(chain.slice(chain.indexOf(hidden))) : undefined;
    if (cut) {
      const { vertices, tag } = cut.polygon;
      const halves = [cut.plane, flipped(cut.plane)].flatMap((side) => see(clip(vertices, side), tag, view));
      waiting.splice(waiting.indexOf(cut.polygon), 1, ...halves);
      chain = [];
    } else {
      painted.push(...waiting.splice(waiting.lastIndexOf(candidate), 1));
      chain.pop();
    }
  }
  return painted;
}

/** False as soon as one test proves that `p` can be painted before `q`. The cheap tests come first. */
function mayHide<Tag>(p: Seen<Tag>, q: Seen<Tag>): boolean {
  if (p.nearest >= q.farthest) return false;
  if (p.right <= q.left || q.right <= p.left) return false;
  if (p.top <= q.bottom || q.top <= p.bottom) return false;
  if (!reaches(p, q.plane, 1)) return false;
  if (!reaches(q, p.plane, -1)) return false;
  return !hasSeparatingEdge(p, q) && !hasSeparatingEdge(q, p);
}

/** Whether any of a polygon is on one side of a plane: 1 is the eye's side. */
const reaches = <Tag>({ vertices }: Polygon<Tag>, plane: Plane, side: number): boolean =>
  vertices.some((vertex) => heightOver(plane, vertex) * side > 2 * ON_PLANE);

function hasSeparatingEdge<Tag>({ xs, ys, winding }: Seen<Tag>, other: Seen<Tag>): boolean {
  for (let corner = 0, previous = xs.length - 1; corner < xs.length; previous = corner++) {
    const inwardX = (ys[previous] - ys[corner]) * winding;
    const inwardY = (xs[corner] - xs[previous]) * winding;
    if (Math.abs(inwardX) + Math.abs(inwardY) < SHORTEST_EDGE) continue;
    let index = 0;
    while (
      index < other.xs.length &&
      (other.xs[index] - xs[corner]) * inwardX + (other.ys[index] - ys[corner]) * inwardY <= SCREEN_ROUNDING
    ) {
      index++;
    }
    if (index === other.xs.length) return true;
  }
  return false;
}

/** In any cycle, some polygon lies across the plane of another. */
function findCut<Tag>(cycle: Seen<Tag>[]): { polygon: Seen<Tag>; plane: Plane } | undefined {
  for (const polygon of cycle) {
    const knife = cycle.find(({ plane }) => reaches(polygon, plane, 1) && reaches(polygon, plane, -1));
    if (knife) return { polygon, plane: knife.plane };
  }
  return undefined;
}

function see<Tag>(vertices: Vertex[], tag: Tag, view: View): Seen<Tag>[] {
  const { eye, forward, right, up, halfWidth, halfHeight } = view;
  const offsets = vertices.map((vertex) => subtract([vertex[0], vertex[1], vertex[2]], eye));
  const depths = offsets.map((offset) => dot(offset, forward));
  const xs = offsets.map((offset, index) => dot(offset, right) / depths[index]);
  const ys = offsets.map((offset, index) => dot(offset, up) / depths[index]);
  const [left, rightmost, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const isOnScreen = left < halfWidth && rightmost > -halfWidth && bottom < halfHeight && top > -halfHeight;
  const plane = isOnScreen && planeOf(vertices);
  if (!plane) return [];
  const winding = heightOver(plane, eye) >= 0 ? 1 : -1;
  const [nearest, farthest] = [Math.min(...depths), Math.max(...depths)];
  const facingEye = winding > 0 ? plane : flipped(plane);
  return [{ vertices, tag, plane: facingEye, xs, ys, winding, left, right: rightmost, bottom, top, nearest, farthest }];
}
