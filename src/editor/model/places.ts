// Points and rectangles as the plan sees them: from above, with +X to the right and +Z down.
import { degrees } from '../../math/angle';
import type { Vec3 } from '../../math/vector';

export type Spot = [x: number, z: number];

export interface Rectangle {
  low: Spot;
  high: Spot;
}

/** To the millimetre, so that no file is given 0.30000000000000004. */
export const tidy = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;
export const snap = (value: number, step: number): number => tidy(Math.round(value / step) * step);
export const snapSpot = ([x, z]: Spot, step: number): Spot => [snap(x, step), snap(z, step)];

/** Of a point, or of a corner that a file gives as x and z alone. */
export const spotOf = (point: readonly number[]): Spot => [point[0], point[point.length - 1]];
export const pointAt = ([x, z]: Spot, y: number): Vec3 => [tidy(x), tidy(y), tidy(z)];
export const withSpot = (point: readonly number[], [x, z]: Spot): number[] => [tidy(x), ...point.slice(1, -1), tidy(z)];

export const shifted = ([x, z]: Spot, [across, down]: Spot): Spot => [x + across, z + down];
export const offsetTo = (from: Spot, to: Spot): Spot => [to[0] - from[0], to[1] - from[1]];
export const apart = (a: Spot, b: Spot): number => Math.hypot(...offsetTo(a, b));
export const cellOf = ([x, z]: Spot): Spot => [Math.floor(x), Math.floor(z)];
export const middleOfCell = ([x, z]: Spot): Spot => [x + 0.5, z + 0.5];

/** In degrees, as a file gives it. */
export const facingTo = (from: Spot, to: Spot): number => degrees(Math.atan2(...offsetTo(from, to)));
export const wrapDegrees = (angle: number): number => tidy(angle - 360 * Math.ceil(angle / 360 - 0.5));

export function rectangleOf(...spots: Spot[]): Rectangle {
  const end = (pick: (...values: number[]) => number): Spot => [
    pick(...spots.map(([x]) => x)),
    pick(...spots.map(([, z]) => z)),
  ];
  return { low: end(Math.min), high: end(Math.max) };
}

export const middleOf = ({ low, high }: Rectangle): Spot => [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2];
export const areaOf = ({ low, high }: Rectangle): number => (high[0] - low[0]) * (high[1] - low[1]);

export const cornersOf = ({ low, high }: Rectangle): Spot[] => [low, [high[0], low[1]], high, [low[0], high[1]]];

export const holds = ({ low, high }: Rectangle, spot: Spot, margin = 0): boolean =>
  spot.every((value, axis) => value >= low[axis] - margin && value <= high[axis] + margin);
