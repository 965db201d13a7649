import { CHEST_HEIGHT } from '../actors/Actor';
import { spendItem, stackOf, type Stack } from '../actors/inventory';
import { raised } from '../math/vector';
import type { Command } from '../world/Command';
import type { Weapon } from '../world/schema/combat';
import { ticksIn } from '../world/time';
import type { World } from '../world/World';
import { aimDirection } from './AutoAimSystem';
import { fireBullet } from './BulletSystem';

export function handleWeapon(world: World, command: Command): void {
  const { player } = world;
  if (player.cooldown > 0) player.cooldown--;
  // A press made too early fires when the weapon is ready, so that none is lost.
  player.wantsToFire = player.state === 'aiming' && (player.wantsToFire || command.action);
  const magazine = stackOf(player, player.weapon);
  if (!magazine) return;
  const weapon = world.game.weapons[magazine.item];

  if (player.state === 'reloading') {
    if (player.timer === 0) finishReload(world, weapon, magazine);
  } else if (command.reload && (player.state === 'free' || player.state === 'aiming')) {
    startReload(world, weapon, magazine);
  } else if (player.wantsToFire && player.cooldown === 0) pullTrigger(world, weapon, magazine);
}

function pullTrigger(world: World, weapon: Weapon, magazine: Stack): void {
  const { player } = world;
  player.wantsToFire = false;
  player.cooldown = ticksIn(weapon.fireSeconds);
  if (magazine.count === 0) {
    if (!startReload(world, weapon, magazine)) world.events.push({ type: 'dryFire' });
    return;
  }
  magazine.count--;
  fireBullet(world, {
    owner: player.id,
    // From the body's axis, not the muzzle: a muzzle pressed to a thin wall would be beyond it.
    position: raised(player.position, CHEST_HEIGHT),
    direction: aimDirection(world),
    speed: weapon.bulletSpeed,
    power: weapon.power,
    lifetime: Math.max(1, ticksIn(weapon.range / weapon.bulletSpeed)),
  });
}

function startReload({ player }: World, weapon: Weapon, magazine: Stack): boolean {
  if (!weapon.ammunition || magazine.count >= weapon.magazine || !stackOf(player, weapon.ammunition)) return false;
  Object.assign(player, {
    state: 'reloading',
    timer: Math.max(1, ticksIn(weapon.reloadSeconds)),
    strideX: 0,
    strideZ: 0,
  });
  return true;
}

function finishReload({ player, events }: World, weapon: Weapon, magazine: Stack): void {
  if (weapon.ammunition)
    magazine.count += spendItem(player, weapon.ammunition, Math.max(0, weapon.magazine - magazine.count));
  player.state = 'free';
  events.push({ type: 'reloaded' });
}
