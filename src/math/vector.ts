/** Metres; Y is up and the axes are right-handed, as in glTF. */
export type Vec3 = [x: number, y: number, z: number];

export const UP: Vec3 = [0, 1, 0];

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, factor: number): Vec3 => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vec3): number => Math.sqrt(dot(a, a));
export const distance = (a: Vec3, b: Vec3): number => length(subtract(a, b));
export const raised = (a: Vec3, height: number): Vec3 => [a[0], a[1] + height, a[2]];

/** A zero vector stays zero. */
export const normalise = (a: Vec3): Vec3 => scale(a, 1 / (length(a) || 1));

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const mix = (a: Vec3, b: Vec3, share: number): Vec3 => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

export const addScaled = (a: Vec3, b: Vec3, factor: number): Vec3 => [
  a[0] + b[0] * factor,
  a[1] + b[1] * factor,
  a[2] + b[2] * factor,
];

/** A point moved some metres along the straight line to another. */
export const movedToward = (from: Vec3, to: Vec3, metres: number): Vec3 =>
  addScaled(from, normalise(subtract(to, from)), metres);

export const flatLength = (x: number, z: number): number => Math.sqrt(x * x + z * z);

/** Distance as seen from above. */
export const flatDistance = (a: Vec3, b: Vec3): number => flatLength(a[0] - b[0], a[2] - b[2]);
