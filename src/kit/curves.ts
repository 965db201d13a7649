// Paths and grids of points, before they become patches.
import { cos, sin } from '../math/angle';
import { addScaled, cross, distance, dot, mix, normalise, subtract, type Vec3 } from '../math/vector';

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** `steps + 1` values, evenly spaced, with both ends. */
export const spaced = (from: number, to: number, steps: number): number[] =>
  range(steps + 1).map((step) => from + ((to - from) * step) / steps);

/** Repeats each inner item, which makes it a crease in a patch. */
export const creased = <Item>(items: Item[]): Item[] =>
  items.flatMap((item, index) => (index === 0 || index === items.length - 1 ? [item] : [item, item]));

/** Rounds each corner of a path, starting `reach` from it. */
export function bent(path: Vec3[], reach = 0.08): Vec3[] {
  return path.flatMap((corner, index) => {
    if (index === 0 || index === path.length - 1) return [corner];
    const toward = (other: Vec3): Vec3 => mix(corner, other, Math.min(0.45, reach / distance(corner, other)));
    const entry = toward(path[index - 1]);
    const exit = toward(path[index + 1]);
    return [entry, mix(mix(entry, exit, 0.5), corner, 0.5), exit];
  });
}

/** A closed path round `centre`, counter-clockwise seen from the positive end of `axis`. */
export function circle(centre: Vec3, radius: number, axis: 'x' | 'y' | 'z', sides = 12): Vec3[] {
  return range(sides + 1).map((side) => {
    const angle = (2 * Math.PI * (side % sides)) / sides;
    const [a, b] = [cos(angle), sin(angle)];
    const direction: Vec3 = axis === 'x' ? [0, a, b] : axis === 'y' ? [b, 0, a] : [a, b, 0];
    return addScaled(centre, direction, radius);
  });
}

/** A wire or chain that hangs `sag` below the straight line at its middle. */
export const hanging = (from: Vec3, to: Vec3, sag: number, steps = 8): Vec3[] =>
  spaced(0, 1, steps).map((share) => addScaled(mix(from, to, share), [0, -4 * sag, 0], share * (1 - share)));

/** Rings round a path. Each takes its axes from the last, so the tube does not twist. */
export function tubeRings(path: Vec3[], radius: number | number[], sides: number, squash = 1): Vec3[][] {
  const last = path.length - 1;
  const isLoop = last > 2 && distance(path[0], path[last]) === 0;
  let side: Vec3 | undefined;
  return path.map((centre, index) => {
    const ahead = normalise(subtract(path[index < last ? index + 1 : isLoop ? 1 : last], centre));
    const behind = normalise(subtract(centre, path[index > 0 ? index - 1 : isLoop ? last - 1 : 0]));
    const along = normalise(addScaled(ahead, behind, 1));
    side ??= Math.abs(along[0]) < 0.9 ? [1, 0, 0] : [0, 0, 1];
    const first = (side = normalise(addScaled(side, along, -dot(side, along))));
    const second = cross(along, first);
    const size = typeof radius === 'number' ? radius : radius[index];
    return range(sides + 1).map((corner) => {
      const angle = (2 * Math.PI * ((corner % sides) + 0.5)) / sides;
      return addScaled(addScaled(centre, first, size * cos(angle)), second, size * squash * sin(angle));
    });
  });
}

/** A line, and its way back along the other side of X. Its last point is not repeated. */
export const mirrored = (line: Vec3[]): Vec3[] => [
  ...line,
  ...line
    .slice(0, -1)
    .toReversed()
    .map(([x, y, z]): Vec3 => [-x, y, z]),
];

/** Of a sine or a cosine. An exponent under 1 swells a circle toward its square. */
export const squared = (value: number, exponent: number): number => Math.sign(value) * Math.abs(value) ** exponent;
