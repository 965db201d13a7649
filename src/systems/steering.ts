import { setStride } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import { angleBetween, radians, turnToward } from '../math/angle';
import { TICK } from '../math/time';
import { flatDistance, type Vec3 } from '../math/vector';
import type { EnemyKind } from '../schema/combat';

/** A move that gains less than this share of its stride is held up. */
const HEADWAY = 0.5;
/** Farther off its course than this, an enemy turns on the spot. */
const SHARP_TURN = radians(80);

/** Metres of height between two bodies on one floor. */
const SAME_FLOOR = 1;

export const isWithin = ({ position }: { position: Vec3 }, point: Vec3, metres: number): boolean =>
  flatDistance(position, point) <= metres && Math.abs(position[1] - point[1]) < SAME_FLOOR;

export function isHeldUp({ strideX, strideZ, pushX, pushZ }: Enemy): boolean {
  return -(pushX * strideX + pushZ * strideZ) > (1 - HEADWAY) * (strideX * strideX + strideZ * strideZ);
}

export function turnToCourse(enemy: Enemy, kind: EnemyKind, pace: number): void {
  enemy.heading = turnToward(enemy.heading, enemy.course, radians(kind.turnSpeed) * pace * TICK);
}

/** It walks where it faces, and slows to turn, so that it never circles what it is after. */
export function walkCourse(enemy: Enemy, kind: EnemyKind, pace: number): void {
  turnToCourse(enemy, kind, 1);
  const stride = kind.speed * pace * TICK * Math.max(0, 1 - angleBetween(enemy.heading, enemy.course) / SHARP_TURN);
  setStride(enemy, enemy.heading, stride);
}
