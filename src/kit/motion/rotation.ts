import { radians } from '../../math/angle';
import { about, multiply, undone, type Quaternion } from '../../math/quaternion';
import { add, cross, dot, length, normalise, scale, subtract, type Vec3 } from '../../math/vector';

/** In degrees. Pitch leans forward, yaw turns left, and roll leans right. */
export type Angles = [pitch: number, yaw: number, roll: number];

export const aboutDegrees = (axis: Vec3, degrees: number): Quaternion => about(axis, radians(degrees));

/** Roll, then pitch, then yaw. */
export const turnOf = ([pitch, yaw, roll]: Angles): Quaternion =>
  multiply(aboutDegrees([0, 1, 0], yaw), multiply(aboutDegrees([1, 0, 0], pitch), aboutDegrees([0, 0, 1], roll)));

/** The rotation of `child` as seen from `parent`, when both are given in one space. */
export const relativeTo = (parent: Quaternion, child: Quaternion): Quaternion => multiply(undone(parent), child);

const alignment = (a: Quaternion, b: Quaternion): number => a.reduce((sum, part, i) => sum + part * b[i], 0);

function unit(parts: number[]): Quaternion {
  const size = Math.hypot(...parts);
  return parts.map((part) => part / size) as Quaternion;
}

/** Part of the short way from one rotation to another. */
export function between(from: Quaternion, to: Quaternion, share: number): Quaternion {
  const sign = alignment(from, to) < 0 ? -1 : 1;
  return unit(from.map((part, i) => part * (1 - share) + to[i] * sign * share));
}

/** The least rotation that takes one direction to another. They must not be opposite. */
export const arc = (from: Vec3, to: Vec3): Quaternion =>
  unit([...cross(from, to), length(from) * length(to) + dot(from, to)]);

/** Points a limb's -Y along `direction`, with its X as near to `hinge` as can be. */
export function pointing(direction: Vec3, hinge: Vec3): Quaternion {
  const y = normalise(scale(direction, -1));
  const x = normalise(subtract(hinge, scale(y, dot(hinge, y))));
  const z = cross(x, y);
  // Each row is the answer times one of its own parts; the largest is the one that has lost no precision.
  const [sum, difference] = [
    add([y[2], z[0], x[1]], [z[1], x[2], y[0]]),
    subtract([y[2], z[0], x[1]], [z[1], x[2], y[0]]),
  ];
  const rows = [
    [1 + x[0] - y[1] - z[2], sum[2], sum[1], difference[0]],
    [sum[2], 1 - x[0] + y[1] - z[2], sum[0], difference[1]],
    [sum[1], sum[0], 1 - x[0] - y[1] + z[2], difference[2]],
    [...difference, 1 + x[0] + y[1] + z[2]],
  ];
  const diagonal = rows.map((row, index) => row[index]);
  return unit(rows[diagonal.indexOf(Math.max(...diagonal))]);
}
