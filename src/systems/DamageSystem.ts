import { isAlive } from '../actors/Actor';
import { enterState, type Enemy } from '../actors/Enemy';
import { newPickup, type ObjectOf } from '../actors/LevelObject';
import { PLAYER } from '../actors/Player';
import { ticksIn } from '../world/time';
import type { World } from '../world/World';
import { setFlag } from './AppearanceSystem';
import { notice } from './SenseSystem';
import { loosen } from './SolidSystem';

export function hurtPlayer({ player, events }: World, damage: number): void {
  if (!isAlive(player)) return;
  player.health = Math.max(0, player.health - damage);
  player.state = isAlive(player) ? 'hurt' : 'dead';
  player.timer = PLAYER.hurtTicks;
  player.strideX = player.strideZ = 0;
  events.push({ type: 'playerHurt', damage });
  if (!isAlive(player)) events.push({ type: 'playerDied' });
}

export function hurtEnemy(world: World, enemy: Enemy, damage: number): void {
  if (!isAlive(enemy)) return;
  enemy.health = Math.max(0, enemy.health - damage);
  if (isAlive(enemy)) {
    notice(world, enemy, world.player.position);
    enterState(enemy, 'flinch', ticksIn(world.game.enemies[enemy.kind].flinchSeconds));
  } else {
    enterState(enemy, 'dead');
    world.events.push({ type: 'enemyDied', id: enemy.id });
  }
}

export function hurtCrate(world: World, crate: ObjectOf<'crate'>, damage: number): void {
  if (crate.health === 0) return;
  crate.health = Math.max(0, crate.health - damage);
  if (crate.health > 0) return;
  const { id, position, holds } = crate;
  loosen(world, crate);
  crate.active = false;
  if (holds) world.here.objects.push(newPickup(`${id}/held`, holds.item, holds.count, position));
  setFlag(world, crate.sets);
  world.events.push({ type: 'crateBroken', id, position });
}
