import type { Vec3 } from '../math/vector';
import type { Zone } from '../schema/fields';
import type { LevelPlan } from '../schema/level';

/** Metres. Feet on a floor that is exactly a zone's bottom are inside it, whatever the rounding. */
const ROUNDING = 0.01;

export const isInZone = ({ from, to }: Zone, point: Vec3, margin = ROUNDING): boolean =>
  point.every(
    (value, axis) =>
      value >= Math.min(from[axis], to[axis]) - margin && value <= Math.max(from[axis], to[axis]) + margin,
  );

/** Metres of water over a point, with the level's water at `height`. */
export const waterOver = ({ water }: LevelPlan, height: number | null, point: Vec3): number =>
  height !== null && height > point[1] && (!water?.zone || isInZone(water.zone, point)) ? height - point[1] : 0;
