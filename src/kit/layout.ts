// Where repeated parts go.
import type { Vec3 } from '../math/vector';
import type { Builder } from './Builder';
import { range, spaced } from './curves';

export const SIDES = [-1, 1] as const;

export const path = (...points: Vec3[]): Vec3[] => points;

/** The corners of a rectangle on the floor. */
export const corners = (halfLength: number, halfDepth: number): Vec3[] =>
  SIDES.flatMap((x) => SIDES.map((z): Vec3 => [x * halfLength, 0, z * halfDepth]));

/** The middles of equal bays, each about `pitch` wide, across a length centred on 0. */
export function bays(length: number, pitch: number): number[] {
  const count = Math.max(1, Math.round(length / pitch));
  return range(count).map((bay) => ((bay + 0.5) / count - 0.5) * length);
}

/** The joints between those bays, with both ends. */
export const posts = (length: number, pitch: number): number[] =>
  spaced(-length / 2, length / 2, Math.max(1, Math.round(length / pitch)));

/** Builds something `count` times, turned at random and thicker toward the middle of a patch of floor. */
export function scatter(
  builder: Builder,
  count: number,
  [length, depth]: [x: number, z: number],
  build: (index: number) => void,
): void {
  const offset = (size: number): number => ((builder.random() - builder.random()) * size) / 2;
  for (const index of range(Math.ceil(count))) {
    builder.at({ position: [offset(length), 0, offset(depth)], facing: builder.random(0, 360) }, () => build(index));
  }
}

/** Builds something `count` times, evenly round the Y axis. */
export function around(builder: Builder, count: number, build: (index: number) => void): void {
  for (const index of range(count)) builder.at({ facing: (360 * index) / count }, () => build(index));
}
