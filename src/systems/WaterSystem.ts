import { WAIST_HEIGHT } from '../actors/Actor';
import type { World } from '../actors/World';
import { approach } from '../math/scalar';
import { TICK } from '../math/time';
import type { Vec3 } from '../math/vector';
import type { LevelPlan } from '../schema/level';
import { setTide, tideOf } from './tides';
import { waterOver } from './zones';

/** Metres a second. */
const TIDE_SPEED = 0.3;

/** Where the story's flags put the water. */
export const tideHeightIn = ({ water }: LevelPlan, flags: readonly string[]): number | null =>
  water ? (water.tides.findLast(({ when }) => flags.includes(when)) ?? water).height : null;

export const tideHeight = ({ place, flags }: World): number | null => tideHeightIn(place.plan, flags);

export function turnTide(world: World, tide: string): void {
  if (tideOf(world) !== tide) world.events.push({ type: 'tideTurned', tide });
  setTide(world, tide);
}

export function moveWater(world: World): void {
  const { here } = world;
  if (here.waterHeight !== null)
    here.waterHeight = approach(here.waterHeight, tideHeight(world) ?? 0, TIDE_SPEED * TICK);
}

export const isOverTheWaist = ({ place, here }: World, feet: Vec3): boolean =>
  waterOver(place.plan, here.waterHeight, feet) > WAIST_HEIGHT;

export const isUnderWater = ({ place, here }: World, point: Vec3): boolean =>
  waterOver(place.plan, here.waterHeight, point) > 0;
