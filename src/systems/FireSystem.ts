import { isAlive } from '../actors/Actor';
import type { Bullet } from '../actors/Bullet';
import type { Enemy } from '../actors/Enemy';
import { burnOf, type Burn } from '../actors/weapons';
import type { World } from '../actors/World';
import { castRay } from '../depth/ray';
import { TICK, ticksIn } from '../math/time';
import { addScaled, mix, raised, type Vec3 } from '../math/vector';
import { damageTo, takeHealth } from './DamageSystem';
import { isOverTheWaist, isUnderWater } from './WaterSystem';

/** A fire does its damage in pulses, this many seconds apart. */
const PULSE_SECONDS = 0.5;
/** Metres that a flare comes back off a wall and lies above the floor, and metres a second that it drops. */
const FLARE = { rebound: 0.15, lift: 0.04, dropSpeed: 4 };

export function ignite(world: World, enemy: Enemy, weapon: string | null): void {
  const fire = burnOf(world.game, weapon);
  if (!fire) return;
  enemy.burning = ticksIn(fire.seconds);
  enemy.burntBy = weapon;
  enemy.riseChance = 0;
  world.events.push({ type: 'enemyIgnited', id: enemy.id });
}

/** Fire does not stop an enemy until it kills it. Deep water puts it out. */
export function burn(world: World, enemy: Enemy): void {
  const fire = burnOf(world.game, enemy.burntBy);
  if (!fire || isOverTheWaist(world, enemy.position)) enemy.burning = 0;
  else if (--enemy.burning % ticksIn(PULSE_SECONDS) === 0 && isAlive(enemy)) {
    takeHealth(world, enemy, damageTo(world, enemy, fire.damageASecond * PULSE_SECONDS));
  }
}

/** For a flare that has flown from `from`, and struck no body. */
export function dropFlare(world: World, flare: Bullet, from: Vec3, fire: Burn): void {
  const back = addScaled(flare.position, flare.direction, -FLARE.rebound);
  const clear = castRay(world.place.map, from, back) === 1;
  flare.position = clear ? back : from;
  flare.active = true;
  flare.phase = 'dropping';
  flare.lifetime = ticksIn(fire.lightSeconds);
}

/** It goes on feeling for the floor, since what it lies on may be moved. */
export function burnFlare(world: World, flare: Bullet): void {
  const from = flare.position;
  const to = raised(from, -FLARE.lift - FLARE.dropSpeed * TICK);
  const share = castRay(world.place.map, from, to);
  const hasLanded = share < 1 && flare.phase === 'dropping';
  if (share === 1 || hasLanded) flare.position = raised(mix(from, to, share), FLARE.lift);
  if (hasLanded) world.events.push({ type: 'flareLanded', position: flare.position });
  flare.phase = share < 1 ? 'lying' : 'dropping';
  flare.active = --flare.lifetime > 0 && !isUnderWater(world, flare.position);
}
