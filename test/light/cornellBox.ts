// The Cornell box, from the measurements of the Cornell Program of Computer Graphics, and a path tracer that shares
// no code with the solver to light it a second way.
import type { Rgb } from '../../src/light/scene';
import { random, type RandomStream } from '../../src/math/random';
import { add, addScaled, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../../src/math/vector';
import { flipped, grey, pointOn, type Quad } from './rooms';

const WHITE: Rgb = [0.725, 0.71, 0.68];
const RED: Rgb = [0.63, 0.065, 0.05];
const GREEN: Rgb = [0.14, 0.45, 0.091];
export const LIGHT: Rgb = [17, 12, 4];

export const metres = (...millimetres: Vec3): Vec3 => scale(millimetres, 0.001);
export const normalOf = ({ corners: [a, b, c] }: Quad): Vec3 => normalise(cross(subtract(b, a), subtract(c, a)));

function face(reflectance: Rgb, seenFrom: Vec3, ...corners: Vec3[]): Quad {
  const made = { corners: corners.map((corner) => metres(...corner)), reflectance };
  return dot(normalOf(made), subtract(seenFrom, corners[0])) > 0 ? made : flipped(made);
}

const wall = (reflectance: Rgb, ...corners: Vec3[]): Quad => face(reflectance, [278, 274, 280], ...corners);

/** Its top, then its sides. */
function block(height: number, ...plan: [number, number][]): Quad[] {
  const inside: Vec3 = [(plan[0][0] + plan[2][0]) / 2, height / 2, (plan[0][1] + plan[2][1]) / 2];
  const sides = plan.map(([x, z], i) => {
    const [nextX, nextZ] = plan[(i + 1) % 4];
    return face(WHITE, inside, [x, 0, z], [nextX, 0, nextZ], [nextX, height, nextZ], [x, height, z]);
  });
  return [face(WHITE, inside, ...plan.map(([x, z]): Vec3 => [x, height, z])), ...sides].map(flipped);
}

export const WALLS = {
  floor: wall(WHITE, [552.8, 0, 0], [0, 0, 0], [0, 0, 559.2], [549.6, 0, 559.2]),
  ceiling: wall(WHITE, [556, 548.8, 0], [0, 548.8, 0], [0, 548.8, 559.2], [556, 548.8, 559.2]),
  back: wall(WHITE, [549.6, 0, 559.2], [0, 0, 559.2], [0, 548.8, 559.2], [556, 548.8, 559.2]),
  green: wall(GREEN, [0, 0, 0], [0, 0, 559.2], [0, 548.8, 559.2], [0, 548.8, 0]),
  red: wall(RED, [552.8, 0, 0], [549.6, 0, 559.2], [556, 548.8, 559.2], [556, 548.8, 0]),
  light: {
    ...wall(grey(0.78), [213, 548.7, 227], [343, 548.7, 227], [343, 548.7, 332], [213, 548.7, 332]),
    emission: LIGHT,
  },
};
export const SHORT_BLOCK = block(165, [130, 65], [82, 225], [240, 272], [290, 114]);
export const TALL_BLOCK = block(330, [423, 247], [265, 296], [314, 456], [472, 406]);
export const CORNELL_BOX: Quad[] = [...Object.values(WALLS), ...SHORT_BLOCK, ...TALL_BLOCK];

const LIGHT_AREA = 0.13 * 0.105;
const TRIANGLES = CORNELL_BOX.flatMap((surface) =>
  [1, 2].map((second) => {
    const corners = [0, second, second + 1].map((index) => surface.corners[index]);
    const normal = normalOf({ corners });
    const edges = corners.map((from, i) => {
      const inward = cross(normal, subtract(corners[(i + 1) % 3], from));
      return { inward, start: dot(inward, from) };
    });
    return { surface, normal, height: dot(normal, corners[0]), edges };
  }),
);

function firstHit(from: Vec3, direction: Vec3) {
  let best: (typeof TRIANGLES)[number] | undefined;
  let nearest = Infinity;
  for (const triangle of TRIANGLES) {
    const approach = along(triangle.normal, direction);
    const distance = (triangle.height - along(triangle.normal, from)) / approach;
    if (approach >= 0 || distance < 1e-7 || distance > nearest) continue;
    let isInside = true;
    for (const { inward, start } of triangle.edges)
      isInside &&= along(inward, from) + along(inward, direction) * distance >= start;
    if (!isInside) continue;
    best = triangle;
    nearest = distance;
  }
  return best && { surface: best.surface, normal: best.normal, point: addScaled(from, direction, nearest) };
}

const along = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const times = (a: Rgb, b: Rgb): Rgb => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];

/** One path's estimate of the light that falls on a point. */
export function tracePath(point: Vec3, normal: Vec3, stream: RandomStream, bounces = 10): Rgb {
  const toLight = subtract(pointOn(WALLS.light, random(stream), random(stream)), point);
  const direction = normalise(toLight);
  const cosines = Math.max(0, dot(normal, direction)) * Math.max(0, direction[1]);
  const isLit = cosines > 0 && firstHit(point, direction)?.surface === WALLS.light;
  const direct = scale(LIGHT, isLit ? (cosines * LIGHT_AREA) / (Math.PI * length(toLight) ** 2) : 0);

  const [height, angle] = [2 * random(stream) - 1, 2 * Math.PI * random(stream)];
  const radius = Math.sqrt(1 - height * height);
  const hit = firstHit(point, normalise(add(normal, [radius * Math.cos(angle), height, radius * Math.sin(angle)])));
  if (!hit || bounces === 0) return direct;
  return add(direct, times(hit.surface.reflectance ?? grey(0), tracePath(hit.point, hit.normal, stream, bounces - 1)));
}
