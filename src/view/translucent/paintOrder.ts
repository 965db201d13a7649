// The painter's algorithm of Newell, Newell and Sancha: sort by depth, and prove each doubtful pair by five tests.
import { dot, subtract, type Vec3 } from '../../math/vector';
import { clip, flipped, heightOver, ON_PLANE, planeOf, type Plane, type Polygon, type Vertex } from './polygon';

export interface View {
  eye: Vec3;
  forward: Vec3;
  right: Vec3;
  up: Vec3;
}

/** Past this many in a frame, a cycle is drawn as it stands: a wrong pixel is better than a frozen game. */
const MOST_SPLITS = 500;
const NEAR = 0.02;
/** Polygons that only share an edge on screen do not overlap. */
const SCREEN_ROUNDING = 1e-9;

/** A polygon as the camera sees it. Its plane faces the eye. */
interface Seen<Tag> extends Polygon<Tag> {
  plane: Plane;
  screen: [x: number, y: number][];
  left: number;
  right: number;
  bottom: number;
  top: number;
  nearest: number;
  farthest: number;
}

/** The polygons in front of the camera, back to front, split where no order of whole ones is right. */
export function paintOrder<Tag>(polygons: readonly Polygon<Tag>[], view: View): Polygon<Tag>[] {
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
    const hidden = waiting.findLast((other) => other !== candidate && mayHide(candidate, other));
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

function hasSeparatingEdge<Tag>({ screen }: Seen<Tag>, other: Seen<Tag>): boolean {
  return screen.some(([x, y], index) => {
    const [nextX, nextY] = screen[(index + 1) % screen.length];
    const along = (points: Seen<Tag>['screen']): number[] =>
      points.map((point) => (point[0] - x) * (nextY - y) - (point[1] - y) * (nextX - x));
    const [own, others] = [along(screen), along(other.screen)];
    if (Math.max(...own) - Math.min(...own) < SCREEN_ROUNDING) return false;
    return (
      Math.max(...own) <= Math.min(...others) + SCREEN_ROUNDING ||
      Math.max(...others) <= Math.min(...own) + SCREEN_ROUNDING
    );
  });
}

/** In any cycle, some polygon lies across the plane of another. */
function findCut<Tag>(cycle: Seen<Tag>[]): { polygon: Seen<Tag>; plane: Plane } | undefined {
  for (const polygon of cycle) {
    const knife = cycle.find(({ plane }) => reaches(polygon, plane, 1) && reaches(polygon, plane, -1));
    if (knife) return { polygon, plane: knife.plane };
  }
  return undefined;
}

function see<Tag>(vertices: Vertex[], tag: Tag, { eye, forward, right, up }: View): Seen<Tag>[] {
  const plane = vertices.length >= 3 ? planeOf(vertices) : undefined;
  if (!plane) return [];
  const offsets = vertices.map((vertex) => subtract([vertex[0], vertex[1], vertex[2]], eye));
  const depths = offsets.map((offset) => dot(offset, forward));
  const xs = offsets.map((offset, index) => dot(offset, right) / depths[index]);
  const ys = offsets.map((offset, index) => dot(offset, up) / depths[index]);
  return [
    {
      vertices,
      tag,
      plane: heightOver(plane, eye) >= 0 ? plane : flipped(plane),
      screen: xs.map((x, index) => [x, ys[index]]),
      left: Math.min(...xs),
      right: Math.max(...xs),
      bottom: Math.min(...ys),
      top: Math.max(...ys),
      nearest: Math.min(...depths),
      farthest: Math.max(...depths),
    },
  ];
}
