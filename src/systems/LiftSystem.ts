import { boxOf, type ObjectOf } from '../actors/LevelObject';
import type { World } from '../actors/World';
import { approach } from '../math/scalar';
import { TICK } from '../math/time';
import { isInTheWay, livingActors, loosen, placeSolid } from './SolidSystem';

/** Metres a second. */
const LIFT_SPEED = 0.8;

export function startLift({ events }: World, lift: ObjectOf<'lift'>): void {
  lift.goal = 1 - lift.goal;
  events.push({ type: 'liftStarted', id: lift.id });
}

/** Riders need no rule of their own: the floor under them moves, and they keep to the floor. */
export function moveLifts(world: World): void {
  for (const lift of world.here.objects) {
    if (lift.behaviour !== 'lift' || lift.travel === lift.goal) continue;
    const travel = approach(lift.travel, lift.goal, (LIFT_SPEED * TICK) / lift.rise);
    const next = boxOf({ ...lift, travel });
    const wouldCrush = lift.goal === 0 && next && livingActors(world).some((actor) => isInTheWay(actor, next));
    if (wouldCrush) continue;
    loosen(world, lift);
    lift.travel = travel;
    if (lift.active) placeSolid(world, lift);
  }
}
