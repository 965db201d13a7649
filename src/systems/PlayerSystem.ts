import { PLAYER, type Player } from '../actors/Player';
import { cos, headingTo, sin, turnToward, wrapAngle } from '../math/angle';
import { lerp } from '../math/scalar';
import type { Command } from '../world/Command';
import { TICK } from '../world/time';
import type { World } from '../world/World';
import { nearestTarget } from './AutoAimSystem';

/** Tank controls: the keys mean the same whatever the camera does. */
export function controlPlayer(world: World, command: Command): void {
  const { player } = world;
  player.strideX = player.strideZ = 0;
  player.running = false;
  if (player.state === 'dead') return;
  if (command.flashlight) player.flashlight = !player.flashlight;

  const wantsQuickTurn = command.run && command.forward < 0;
  const isFreshQuickTurn = wantsQuickTurn && !player.heldQuickTurn;
  player.heldQuickTurn = wantsQuickTurn;

  if (player.state === 'quickTurn') player.heading = wrapAngle(player.heading + Math.PI / PLAYER.quickTurnTicks);
  if (player.timer > 0) player.timer--;
  else if (command.aim && player.weapon !== null) aim(world, command);
  else if (isFreshQuickTurn) Object.assign(player, { state: 'quickTurn', timer: PLAYER.quickTurnTicks - 1 });
  else walk(player, command);
}

function walk(player: Player, { forward, turn, run }: Command): void {
  player.state = 'free';
  player.heading = wrapAngle(player.heading + turn * PLAYER.turnSpeed * TICK);
  player.running = run && forward > 0;
  // With the quick turn's keys still down, she stands: backing away now would be toward what she turned from.
  if (player.heldQuickTurn) return;
  const speed = forward < 0 ? PLAYER.backSpeed : run ? PLAYER.runSpeed : PLAYER.walkSpeed;
  const stride = forward * speed * lerp(PLAYER.woundedPace, 1, player.health / PLAYER.health) * TICK;
  player.strideX = sin(player.heading) * stride;
  player.strideZ = cos(player.heading) * stride;
}

function aim(world: World, { forward, turn }: Command): void {
  const { player } = world;
  if (player.state !== 'aiming') {
    player.state = 'aiming';
    player.cooldown = Math.max(player.cooldown, PLAYER.raiseWeaponTicks);
    player.target = nearestTarget(world)?.id ?? null;
  }
  player.aimHeight = Math.round(forward);
  if (turn !== 0) player.target = null;
  const target = world.here.enemies.find(({ id, state }) => id === player.target && state !== 'dead');
  player.heading = target
    ? turnToward(player.heading, headingTo(player.position, target.position), PLAYER.autoAimSpeed * TICK)
    : wrapAngle(player.heading + turn * PLAYER.aimTurnSpeed * TICK);
}
