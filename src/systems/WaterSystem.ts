import { WAIST_HEIGHT } from '../actors/Actor';
import { approach } from '../math/scalar';
import type { Vec3 } from '../math/vector';
import type { Tide } from '../world/schema/script';
import { TICK } from '../world/time';
import type { World } from '../world/World';
import { waterOver } from '../world/zones';
import { setTide, tideOf } from './flags';

/** Metres a second. */
const TIDE_SPEED = 0.3;

/** Where the story's flags put the water. */
export function tideHeight({ place, flags }: World): number | null {
  const { water } = place.plan;
  return water ? (water.tides.findLast(({ when }) => flags.includes(when)) ?? water).height : null;
}

export function turnTide(world: World, tide: Tide): void {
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
