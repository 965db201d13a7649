import { CHEST_HEIGHT } from '../actors/Actor';
import type { Command } from '../actors/Command';
import { spendItem, stackOf, type Stack } from '../actors/inventory';
import type { World } from '../actors/World';
import { cos, facing, radians, sin } from '../math/angle';
import { random, randomBetween } from '../math/random';
import { ticksIn } from '../math/time';
import { addScaled, cross, normalise, raised, type Vec3 } from '../math/vector';
import type { Weapon } from '../schema/combat';
import { aimDirection } from './AutoAimSystem';
import { fireBullet } from './BulletSystem';
import { landSwing } from './MeleeSystem';

/** The nearest to the middle that any pellet but the first flies, as a share of the spread. */
const TIGHTEST = 0.45;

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
  } else if (player.state === 'swinging') {
    if (player.timer === 0) finishSwing(world, weapon);
  } else if (command.reload && (player.state === 'free' || player.state === 'aiming')) {
    startReload(world, weapon, magazine);
  } else if (player.wantsToFire && player.cooldown === 0) pullTrigger(world, weapon, magazine);
}

function pullTrigger(world: World, weapon: Weapon, magazine: Stack): void {
  const { player, events } = world;
  player.wantsToFire = false;
  player.cooldown = ticksIn(weapon.fireSeconds);
  if (weapon.swing) {
    player.state = 'swinging';
    player.timer = ticksIn(weapon.swing.windUpSeconds);
    events.push({ type: 'swing', weapon: magazine.item });
  } else if (magazine.count > 0) shoot(world, weapon, magazine);
  else if (!startReload(world, weapon, magazine)) events.push({ type: 'dryFire' });
}

/** The player can move again as soon as it has landed, but cannot yet swing again. */
function finishSwing(world: World, weapon: Weapon): void {
  world.player.state = 'aiming';
  if (weapon.swing) landSwing(world, weapon, weapon.swing.arc);
}

function shoot(world: World, weapon: Weapon, magazine: Stack): void {
  const { player, events, tally } = world;
  // From the body's axis, not the muzzle: a muzzle pressed to a thin wall would be beyond it.
  const position = raised(player.position, CHEST_HEIGHT);
  magazine.count--;
  tally.shots++;
  events.push({ type: 'shot', position, owner: player.id, weapon: magazine.item });
  for (const direction of scatter(world, weapon)) {
    fireBullet(world, {
      position,
      direction,
      speed: weapon.bulletSpeed,
      power: weapon.power / weapon.pellets,
      lifetime: Math.max(1, ticksIn(weapon.range / weapon.bulletSpeed)),
      owner: player.id,
      weapon: magazine.item,
    });
  }
}

/** One flies true and the rest in a ragged ring, so that no shot is all luck. A single bullet strays anywhere in the ring. */
function scatter(world: World, { pellets, spread }: Weapon): Vec3[] {
  const aim = aimDirection(world);
  if (spread === 0) return Array.from({ length: pellets }, () => aim);
  const left = facing(world.player.heading + Math.PI / 2);
  const up = cross(aim, left);
  const twist = random(world.random);
  return Array.from({ length: pellets }, (_, index) => {
    if (index === 0 && pellets > 1) return aim;
    const round = 2 * Math.PI * (twist + index / Math.max(1, pellets - 1));
    const out = radians(spread) * randomBetween(world.random, pellets > 1 ? TIGHTEST : 0, 1);
    return normalise(addScaled(addScaled(aim, left, out * cos(round)), up, out * sin(round)));
  });
}

function startReload({ player, events }: World, weapon: Weapon, magazine: Stack): boolean {
  if (magazine.count >= weapon.magazine || !stackOf(player, weapon.ammunition)) return false;
  player.state = 'reloading';
  player.timer = Math.max(1, ticksIn(weapon.reloadSeconds));
  player.strideX = player.strideZ = 0;
  events.push({ type: 'reloadStarted', weapon: magazine.item });
  return true;
}

function finishReload({ player, events }: World, { ammunition, magazine: holds }: Weapon, magazine: Stack): void {
  if (ammunition) magazine.count += spendItem(player, ammunition, Math.max(0, holds - magazine.count));
  player.state = 'free';
  events.push({ type: 'reloaded' });
}
