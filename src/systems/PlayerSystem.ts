import { giveWay, isAlive, setStride } from '../actors/Actor';
import type { Command } from '../actors/Command';
import type { Enemy } from '../actors/Enemy';
import { hasGear } from '../actors/inventory';
import { PLAYER, type Player } from '../actors/Player';
import type { World } from '../actors/World';
import { cos, headingTo, radians, turnToward, wrapAngle } from '../math/angle';
import { lerp } from '../math/scalar';
import { TICK } from '../math/time';
import { chooseTarget, suitsAim } from './AutoAimSystem';
import { directionOf, struggle } from './GrabSystem';
import { switchFlashlight } from './InventorySystem';

/** Tank controls: the keys mean the same whatever the camera does. A command with a `course` steers outright. */
export function controlPlayer(world: World, command: Command): void {
  const { player } = world;
  player.strideX = player.strideZ = 0;
  player.running = false;
  if (player.state === 'dead') return;
  if (player.grace > 0) player.grace--;
  if (command.flashlight && hasGear(world, 'flashlight')) switchFlashlight(world);
  if (player.state === 'grabbed') struggle(world, command);
  else act(world, command);
  player.steered = directionOf(command);
}

function act(world: World, command: Command): void {
  const { player } = world;
  // A script may have taken the player out of an enemy's hands.
  player.grabber = null;
  const wantsQuickTurn = command.run && command.forward < 0;
  const isFreshQuickTurn = wantsQuickTurn && !player.heldQuickTurn;
  player.heldQuickTurn = wantsQuickTurn;

  if (player.state === 'quickTurn') player.heading = wrapAngle(player.heading + Math.PI / PLAYER.quickTurnTicks);
  if (player.state === 'hurt' || player.state === 'stamping') giveWay(player);
  if (player.timer > 0) player.timer--;
  else if (command.aim && player.weapon !== null) aim(world, command);
  else if (isFreshQuickTurn) Object.assign(player, { state: 'quickTurn', timer: PLAYER.quickTurnTicks - 1 });
  else walk(player, command);
}

function walk(player: Player, command: Command): void {
  const { forward, run, course } = command;
  player.state = 'free';
  steer(player, command, course === undefined ? PLAYER.turnSpeed : PLAYER.courseTurnSpeed);
  player.running = run && forward > 0;
  // With the quick turn's keys still down, the player stands: backing away would be toward what they turned from.
  if (player.heldQuickTurn) return;
  const speed = forward < 0 ? PLAYER.backSpeed : run ? PLAYER.runSpeed : PLAYER.walkSpeed;
  // The player takes no step away from the course while turning to it.
  const onCourse = course === undefined ? 1 : Math.max(0, cos(radians(course) - player.heading));
  const stride = forward * speed * onCourse * lerp(PLAYER.woundedPace, 1, player.health / PLAYER.health) * TICK;
  setStride(player, player.heading, stride);
}

function steer(player: Player, { turn, course }: Command, speed: number): void {
  player.heading =
    course === undefined
      ? wrapAngle(player.heading + turn * speed * TICK)
      : turnToward(player.heading, radians(course), speed * TICK);
}

function aim(world: World, command: Command): void {
  const { player } = world;
  const isRaising = player.state !== 'aiming';
  const lastHeight = player.aimHeight;
  player.state = 'aiming';
  player.aimHeight = Math.round(command.forward);
  if (isRaising) player.cooldown = Math.max(player.cooldown, PLAYER.raiseWeaponTicks);

  let target = world.here.enemies.find(({ id }) => id === player.target);
  const isTurningByHand = command.course === undefined && command.turn !== 0;
  if (command.manualAim || isTurningByHand) target = undefined;
  else if (isRaising || (target && (player.aimHeight !== lastHeight || isSpent(world, target)))) {
    target = chooseTarget(world);
  }
  player.target = target?.id ?? null;
  if (!target) steer(player, command, command.course === undefined ? PLAYER.aimTurnSpeed : PLAYER.turnSpeed);
  else
    player.heading = turnToward(
      player.heading,
      headingTo(player.position, target.position),
      PLAYER.autoAimSpeed * TICK,
    );
}

/** Once the recoil is over, looks for a new target in place of one that has died or dropped below the aim. */
const isSpent = (world: World, target: Enemy): boolean =>
  world.player.cooldown <= 1 && (!isAlive(target) || !suitsAim(world, target));
