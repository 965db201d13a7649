// Bodies are stacks of rings.
import { radians } from '../../math/angle';
import type { Vec3 } from '../../math/vector';
import type { Builder, FinishOptions } from '../Builder';
import { spaced, squared } from '../curves';
import type { Material } from '../material';
import { spline } from '../spline';

/** `front` and `back` are both measured outward. That they differ is what makes a chest, a spine and a calf. */
export type Ring = [height: number, halfWidth: number, front: number, back: number];

/** From the bottom up. */
export const rings = (...list: Ring[]): Ring[] => list;

export interface LoftOptions extends FinishOptions {
  sides?: number;
  /** 2 is an ellipse, and more is squarer. */
  squareness?: number;
  /** Degrees from straight ahead, for a loft that does not close. */
  span?: [from: number, to: number];
  /** Moves each point: a bend, a pleat, a swelling. */
  warp?(point: Vec3, degrees: number): Vec3;
}

/** `degrees` runs from 0 straight ahead to 90 at +X. */
export function onRing([height, halfWidth, front, back]: Ring, degrees: number, squareness = 2.3): Vec3 {
  const along = (value: number): number => (Math.abs(value) < 1e-9 ? 0 : squared(value, 2 / squareness));
  const [across, ahead] = [along(Math.sin(radians(degrees))), along(Math.cos(radians(degrees)))];
  return [halfWidth * across, height, (front - back) / 2 + ((front + back) / 2) * ahead];
}

/** The ring at any height, `proud` outside the surface. */
export function ringAt(stack: Ring[], height: number, proud = 0): Ring {
  const size = (column: number): number => spline(stack, height, column, true) + proud;
  return [height, size(1), size(2), size(3)];
}

/** The part of a stack between two heights, `proud` outside it. */
export const cut = (stack: Ring[], from: number, to: number, proud = 0): Ring[] =>
  [from, ...stack.map(([height]) => height).filter((height) => height > from + 0.012 && height < to - 0.012), to].map(
    (height) => ringAt(stack, height, proud),
  );

/** Thicker or thinner by a factor that may change with height. */
export const swollen = (stack: Ring[], factorAt: (height: number) => number): Ring[] =>
  stack.map(([height, ...sizes]) => [height, ...sizes.map((size) => size * factorAt(height))] as Ring);

export function loft(builder: Builder, stack: Ring[], material: Material, options: LoftOptions = {}): void {
  const { sides = 10, squareness, span = [-180, 180], warp = (point) => point, ...finish } = options;
  const wrapped = (degrees: number): number => (degrees === 180 && span[0] === -180 ? -180 : degrees);
  const angles = spaced(...span, sides).map(wrapped);
  builder.patch(
    stack.map((ring) => angles.map((degrees) => warp(onRing(ring, degrees, squareness), degrees))),
    material,
    finish,
  );
}
