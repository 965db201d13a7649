import { multiply, turnBetween, undone } from '../math/quaternion';
import { clamp } from '../math/scalar';
import { addScaled, distance, dot, normalise, subtract, type Vec3 } from '../math/vector';
import type { Skeleton } from './Skeleton';

/** Thigh, shin and foot; or upper arm, forearm and hand. */
export type Limb = [upper: number, lower: number, tip: number];

/** As a share of the limb's length. It settles which way a limb bends when it is posed quite straight. */
const BIAS = 0.02;
/** Near full stretch the middle joint moves many times faster than the tip, and would be seen to snap. */
const STRAIGHTEST = 0.985;

/** The farthest that a limb is asked to go: short of straight, unless its clip has it straighter already. */
export function spanOf(skeleton: Skeleton, limb: Limb): number {
  const [root, middle, tip] = limb.map((bone) => skeleton.positionOf(bone));
  return Math.max(distance(root, tip), STRAIGHTEST * (distance(root, middle) + distance(middle, tip)));
}

/** Two-bone IK. Brings the tip as near to a target as it can go, bending as it is posed, and leaves it facing as it was. */
export function reach(skeleton: Skeleton, limb: Limb, target: Vec3, bendsToward: Vec3): void {
  const [root, middle, tip] = limb.map((bone) => skeleton.positionOf(bone));
  const [upper, lower] = [distance(root, middle), distance(middle, tip)];
  const span = clamp(distance(root, target), Math.abs(upper - lower) + 1e-4, upper + lower);
  const line = normalise(subtract(target, root));
  const bend = addScaled(across(subtract(middle, root), normalise(subtract(tip, root))), bendsToward, BIAS * span);
  const along = (upper * upper - lower * lower + span * span) / (2 * span);
  const out = Math.sqrt(Math.max(0, upper * upper - along * along));
  const bent = addScaled(addScaled(root, line, along), normalise(across(bend, line)), out);

  const first = turnBetween(subtract(middle, root), subtract(bent, root));
  skeleton.turn(limb[0], first);
  const second = turnBetween(subtract(skeleton.positionOf(limb[2]), bent), subtract(target, bent));
  skeleton.turn(limb[1], second);
  skeleton.turn(limb[2], undone(multiply(second, first)));
}

const across = (vector: Vec3, line: Vec3): Vec3 => addScaled(vector, line, -dot(vector, line));
