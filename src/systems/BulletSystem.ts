import { isAlive, type Actor } from '../actors/Actor';
import type { Bullet } from '../actors/Bullet';
import { boxOf } from '../actors/LevelObject';
import { BODY_HEIGHT, BODY_RADIUS, TEXEL } from '../depth/measures';
import { castRay } from '../depth/ray';
import { isNearBox } from '../math/Box';
import { addScaled, mix, type Vec3 } from '../math/vector';
import { TICK } from '../world/time';
import type { World } from '../world/World';
import { hurtCrate, hurtEnemy, hurtPlayer } from './DamageSystem';

/** Metres. The map stops a ray at the edge of the texel that an object touches. */
export const RAY_SHORTFALL = 1.5 * TEXEL;

/** Anyone may fire. When the pool is full, the bullet nearest its end makes way. */
export function fireBullet(world: World, shot: Omit<Bullet, 'active' | 'phase' | 'weapon'>): void {
  const slot =
    world.bullets.find(({ active }) => !active) ??
    world.bullets.reduce((oldest, bullet) => (bullet.lifetime < oldest.lifetime ? bullet : oldest));
  Object.assign(slot, shot, { active: true });
  world.events.push({ type: 'shot', position: shot.position, owner: shot.owner });
}

export function flyBullets(world: World): void {
  for (const bullet of world.bullets) if (bullet.active) fly(world, bullet);
}

/** The whole of a tick's flight is tested, so nothing is too thin or too near to be hit. */
function fly(world: World, bullet: Bullet): void {
  const from = bullet.position;
  const to = addScaled(from, bullet.direction, bullet.speed * TICK);
  let share = castRay(world.place.map, from, to);
  let victim: Actor | undefined;
  for (const actor of [world.player, ...world.here.enemies]) {
    const entry = actor.id !== bullet.owner && isAlive(actor) ? sweepBody(from, to, actor.position) : Infinity;
    if (entry < share) [share, victim] = [entry, actor];
  }
  bullet.position = mix(from, to, share);
  bullet.active = share === 1 && --bullet.lifetime > 0;
  world.events.push({ type: 'tracer', from, to: bullet.position });
  if (share < 1) strike(world, bullet, victim);
}

function strike(world: World, { position, direction, power }: Bullet, victim: Actor | undefined): void {
  const object = world.here.objects.find((each) => {
    const box = each.solid ? boxOf(each) : undefined;
    return box && isNearBox(box, position, RAY_SHORTFALL);
  });
  world.events.push({ type: 'bulletHit', position, direction, struck: victim ? 'body' : object ? 'object' : 'level' });
  const enemy = world.here.enemies.find((each) => each === victim);
  if (enemy) hurtEnemy(world, enemy, power);
  else if (victim) hurtPlayer(world, power);
  else if (object?.type === 'crate') hurtCrate(world, object, power);
}

/** The share of the way at which a line enters a body's cylinder, or Infinity. */
function sweepBody(from: Vec3, to: Vec3, feet: Vec3): number {
  const [runX, rise, runZ] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const [offX, height, offZ] = [from[0] - feet[0], from[1] - feet[1], from[2] - feet[2]];
  // Never zero, so that level and upright shots need no cases of their own.
  const runSquared = runX * runX + runZ * runZ || 1e-12;
  const climb = rise || 1e-12;
  const closest = -(offX * runX + offZ * runZ) / runSquared;
  const halfChordSquared = closest * closest - (offX * offX + offZ * offZ - BODY_RADIUS * BODY_RADIUS) / runSquared;
  if (halfChordSquared < 0) return Infinity;
  const halfChord = Math.sqrt(halfChordSquared);
  const [atFeet, atHead] = [-height / climb, (BODY_HEIGHT - height) / climb];
  const entry = Math.max(0, closest - halfChord, Math.min(atFeet, atHead));
  return entry <= Math.min(1, closest + halfChord, Math.max(atFeet, atHead)) ? entry : Infinity;
}
