// Forms that are made from the builder's plainer ones.
import { cos, sin } from '../math/angle';
import { add, scale, type Vec3 } from '../math/vector';
import { profile, type Builder, type FinishOptions, type Profile, type RoundOptions } from './Builder';
import { circle, creased, spaced, squared } from './curves';
import { SIDES } from './layout';
import type { Material } from './material';

export const outline = (...slices: Silhouette): Silhouette => slices;

/** An upright rectangle that faces +Z, by its middle. */
export function panel(
  builder: Builder,
  middle: Vec3,
  [width, height]: [width: number, height: number],
  material: Material,
  options?: FinishOptions,
): void {
  builder.quad(add(middle, [-width / 2, -height / 2, 0]), [width, 0, 0], [0, height, 0], material, options);
}

/** A flat shape in the XY plane, as level slices from the bottom up. */
export type Silhouette = [y: number, left: number, right: number][];

export const symmetrical = (section: Profile): Silhouette => section.map(([half, y]) => [y, -half, half]);

export const discOutline = (radius: number, slices = 8): Silhouette =>
  symmetrical(spaced(0, Math.PI, slices).map((angle) => [radius * sin(angle), -radius * cos(angle)]));

/** One face, toward +Z. */
export function plate(
  builder: Builder,
  at: Vec3,
  shape: Silhouette,
  material: Material,
  options?: FinishOptions,
): void {
  const rows = shape.map(([y, left, right]) => [add(at, [left, y, 0]), add(at, [right, y, 0])]);
  builder.patch(rows, material, options);
}

/** An outline given thickness along Z, half to each side of `at`. */
export function slab(
  builder: Builder,
  at: Vec3,
  shape: Silhouette,
  thickness: number,
  material: Material,
  { rim = material, ...finish }: FinishOptions & { rim?: Material } = {},
): void {
  const point = (x: number, y: number, side: number): Vec3 => add(at, [x, y, (side * thickness) / 2]);
  for (const side of SIDES) {
    const rows = shape.map(([y, ...ends]) => (side > 0 ? ends : ends.toReversed()).map((x) => point(x, y, side)));
    builder.patch(rows, material, finish);
  }
  const border = [
    ...shape.map(([y, , right]) => [right, y]),
    ...shape.toReversed().map(([y, left]) => [left, y]),
    [shape[0][2], shape[0][0]],
  ];
  builder.patch(
    [-1, 1].map((side) => creased(border).map(([x, y]) => point(x, y, side))),
    rim,
    finish,
  );
}

/** A lathe whose every corner is sharp. */
export function sharpLathe(
  builder: Builder,
  base: Vec3,
  section: Profile,
  material: Material,
  options?: RoundOptions,
): void {
  builder.lathe(base, creased(section), material, options);
}

/** The profile of a cylinder with a lid. */
export const drum = (radius: number, height: number): Profile => profile([radius, 0], [radius, height], [0, height]);

export const ball = (radius: number, rings = 4): Profile =>
  spaced(0, Math.PI, rings).map((angle) => [radius * sin(angle), -radius * cos(angle)]);

/** Runs a profile round a rectangle of the given half sizes: plinths, cornices, tapers and pyramids. */
export function squareLathe(
  builder: Builder,
  base: Vec3,
  [halfLength, halfDepth]: [x: number, z: number],
  section: Profile,
  material: Material,
  options?: FinishOptions,
): void {
  const round = creased([-1, 1, 1, -1, -1].map((x, index) => [x, index === 2 || index === 3 ? -1 : 1]));
  const rings = creased(section).map(([out, up]) =>
    round.map(([x, z]) => add(base, [x * Math.max(0, halfLength + out), up, z * Math.max(0, halfDepth + out)])),
  );
  builder.patch(rings, material, options);
}

/** Something stuffed, by the middle of its base. `plumpness` runs from 0 (a box) to 1 (an egg). */
export function cushion(
  builder: Builder,
  base: Vec3,
  [width, height, depth]: Vec3,
  material: Material,
  { plumpness = 0.35, ...finish }: FinishOptions & { plumpness?: number } = {},
): void {
  const stuffed = (value: number): number => squared(value, plumpness);
  const pointAt = (across: number, up: number): Vec3 => {
    const [round, rise] = [((across * 12 + 0.5) * Math.PI) / 6, up * Math.PI];
    const girth = up === 0 || up === 1 ? 0 : stuffed(sin(rise)) / 2;
    const [x, y, z] = [stuffed(sin(round)) * girth, 0.5 - stuffed(cos(rise)) / 2, stuffed(cos(round)) * girth];
    return add(base, [x * width, y * height, z * depth]);
  };
  builder.surface([12, 5], pointAt, material, finish);
}

/** A stone or a broken piece with no underside, about `size` in radius and `stoutness` times that high. */
export function lump(builder: Builder, size: number, stoutness: number, material: Material): void {
  const foot = circle([0, 0, 0], size, 'y', 5)
    .slice(1)
    .map((point) => scale(point, builder.random(0.6, 1.1)));
  const [height, tilt] = [size * stoutness * builder.random(0.7, 1.3), builder.random(0, 0.2)];
  const ring = [...foot, foot[0]];
  const top = ring.map(([x, , z]): Vec3 => [x * 0.8, height + x * tilt, z * 0.8]);
  builder.patch([ring, top, top, top.map((): Vec3 => [0, height * 1.15, 0])], material);
}
