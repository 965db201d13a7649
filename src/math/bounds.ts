import { mix, type Vec3 } from './vector';

export interface Bounds {
  low: Vec3;
  high: Vec3;
}

/** With no points, both corners are the origin. */
export function boundsOf(points: readonly Vec3[]): Bounds {
  const corner = (pick: (a: number, b: number) => number): Vec3 =>
    points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])], points.at(0) ?? [0, 0, 0]);
  return { low: corner(Math.min), high: corner(Math.max) };
}

export const centreOf = ({ low, high }: Bounds): Vec3 => mix(low, high, 0.5);
