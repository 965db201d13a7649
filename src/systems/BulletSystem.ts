import { isAlive } from '../actors/Actor';
import { heightOf, partAt } from '../actors/anatomy';
import type { Bullet } from '../actors/Bullet';
import { canBeHit, type Enemy } from '../actors/Enemy';
import { boxOf } from '../actors/LevelObject';
import type { Player } from '../actors/Player';
import { burnOf, weaponNamed } from '../actors/weapons';
import type { World } from '../actors/World';
import { BODY_HEIGHT, BODY_RADIUS } from '../depth/measures';
import { castRay, RAY_SHORTFALL } from '../depth/ray';
import { isNearBox } from '../math/Box';
import { TICK } from '../math/time';
import { addScaled, mix, type Vec3 } from '../math/vector';
import { landBlow } from './BlowSystem';
import { hurtCrate, woundPlayer } from './DamageSystem';
import { burnFlare, dropFlare, ignite } from './FireSystem';

/** A glob that strikes another enemy. */
const GLOB = { pellets: 1, stagger: 0, shove: 0, fatalWithin: 0 };

interface Hit {
  enemy: Enemy;
  bullet: Bullet;
}

/** Anyone may fire. When the pool is full, the bullet nearest its end makes way. */
export function fireBullet(world: World, shot: Omit<Bullet, 'active' | 'phase'>): void {
  const slot =
    world.bullets.find(({ active }) => !active) ??
    world.bullets.reduce((oldest, bullet) => (bullet.lifetime < oldest.lifetime ? bullet : oldest));
  Object.assign(slot, shot, { active: true, phase: 'flying' });
}

export function flyBullets(world: World): void {
  let hits: Hit[] = [];
  for (const bullet of world.bullets) {
    if (!bullet.active) continue;
    if (bullet.phase === 'flying') fly(world, bullet, hits);
    else burnFlare(world, bullet);
  }
  // Pellets land as one blow, or the first would fell the body and the rest fly over it.
  while (hits.length > 0) {
    const [first] = hits;
    const isWithFirst = ({ enemy, bullet }: Hit): boolean =>
      enemy === first.enemy && bullet.weapon === first.bullet.weapon;
    landHits(world, hits.filter(isWithFirst));
    hits = hits.filter((hit) => !isWithFirst(hit));
  }
}

/** Damages a crate, if that is what is at this point of the map. */
export function strikeScenery(world: World, position: Vec3, power: number): 'object' | 'level' {
  const object = world.here.objects.find((each) => {
    const box = each.solid ? boxOf(each) : undefined;
    return box && isNearBox(box, position, RAY_SHORTFALL);
  });
  if (object?.behaviour === 'crate') hurtCrate(world, object, power);
  return object ? 'object' : 'level';
}

/** The whole of a tick's flight is tested, so nothing is too thin or too near to be hit. */
function fly(world: World, bullet: Bullet, hits: Hit[]): void {
  const { events } = world;
  const { position: from, direction, power, weapon } = bullet;
  const to = addScaled(from, direction, bullet.speed * TICK);
  const [share, victim] = firstInTheWay(world, bullet, to);
  const position = (bullet.position = mix(from, to, share));
  bullet.active = share === 1 && --bullet.lifetime > 0;
  const fire = burnOf(world.game, weapon);
  if (weapon !== null && !fire) events.push({ type: 'tracer', from, to: position });
  if (share < 1) {
    const struck = victim ? 'body' : strikeScenery(world, position, power);
    events.push(
      weapon === null ? { type: 'spitLanded', position } : { type: 'bulletHit', position, direction, struck },
    );
  }
  if (victim && 'kind' in victim) hits.push({ enemy: victim, bullet });
  else if (victim) woundPlayer(world, power);
  else if (fire && !bullet.active) dropFlare(world, bullet, from, fire);
}

/** The share of the way that is clear, and the body that ends it. */
function firstInTheWay(world: World, { position, owner }: Bullet, to: Vec3): [number, Player | Enemy | undefined] {
  const { player, here, game, place } = world;
  let share = castRay(place.map, position, to);
  let victim: Player | Enemy | undefined;
  const test = (actor: Player | Enemy, height: number): void => {
    const entry = actor.id === owner ? Infinity : sweepBody(position, to, actor.position, height);
    if (entry < share) [share, victim] = [entry, actor];
  };
  if (isAlive(player)) test(player, BODY_HEIGHT);
  for (const enemy of here.enemies) if (canBeHit(enemy)) test(enemy, heightOf(enemy, game.enemies[enemy.kind]));
  return [share, victim];
}

function landHits(world: World, hits: Hit[]): void {
  const [{ enemy, bullet }] = hits;
  if (!canBeHit(enemy)) return;
  const { pellets, stagger, shove, fatalWithin } = weaponNamed(world.game, bullet.weapon) ?? GLOB;
  const share = hits.length / pellets;
  const height = hits.reduce((sum, hit) => sum + hit.bullet.position[1], 0) / hits.length - enemy.position[1];
  const part = partAt(enemy, world.game.enemies[enemy.kind], height);
  const power = bullet.power * hits.length;
  ignite(world, enemy, bullet.weapon);
  landBlow(world, enemy, { power, part, stagger: stagger * share, shove: shove * share, fatalWithin });
}

/** The share of the way at which a line enters a body's cylinder, or Infinity. */
function sweepBody(from: Vec3, to: Vec3, feet: Vec3, tallness: number): number {
  const [runX, rise, runZ] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const [offX, height, offZ] = [from[0] - feet[0], from[1] - feet[1], from[2] - feet[2]];
  // Never zero, so that level and upright shots need no cases of their own.
  const runSquared = runX * runX + runZ * runZ || 1e-12;
  const climb = rise || 1e-12;
  const closest = -(offX * runX + offZ * runZ) / runSquared;
  const halfChordSquared = closest * closest - (offX * offX + offZ * offZ - BODY_RADIUS * BODY_RADIUS) / runSquared;
  if (halfChordSquared < 0) return Infinity;
  const halfChord = Math.sqrt(halfChordSquared);
  const [atFeet, atHead] = [-height / climb, (tallness - height) / climb];
  const entry = Math.max(0, closest - halfChord, Math.min(atFeet, atHead));
  return entry <= Math.min(1, closest + halfChord, Math.max(atFeet, atHead)) ? entry : Infinity;
}
