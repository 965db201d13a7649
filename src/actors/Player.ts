import { bodyAt } from '../depth/Body';
import { radians } from '../math/angle';
import { ticksIn } from '../math/time';
import type { Player, Stack } from '../schema/actors';
import type { Game } from '../schema/game';
import { FULL_HEALTH } from '../schema/limits';

export type { Player };
export type PlayerState = Player['state'];

/** Not a name that a level can give, so no enemy shares it. */
export const PLAYER_ID = '/player';

/** Speeds are metres or radians a second. */
export const PLAYER = {
  health: FULL_HEALTH,
  walkSpeed: 1.6,
  runSpeed: 3.6,
  backSpeed: 1,
  /** The share of full speed that is left at the lowest health. */
  woundedPace: 0.7,
  turnSpeed: radians(220),
  /** Toward a course that is given outright. */
  courseTurnSpeed: radians(720),
  aimTurnSpeed: radians(110),
  autoAimSpeed: radians(720),
  aimPitch: radians(25),
  quickTurnTicks: ticksIn(0.3),
  raiseWeaponTicks: ticksIn(0.2),
  hurtTicks: ticksIn(0.35),
  /** After a blow or a grab. It outlasts `hurtTicks`, so that a crowd cannot pin the player. */
  graceTicks: ticksIn(1),
};

export function newPlayer({ weapons }: Game, items: readonly Stack[]): Player {
  return {
    ...bodyAt([0, 0, 0]),
    id: PLAYER_ID,
    heading: 0,
    health: PLAYER.health,
    timer: 0,
    shoveX: 0,
    shoveZ: 0,
    state: 'free',
    inventory: items.map((stack) => ({ ...stack })),
    weapon: items.find(({ item }) => Object.hasOwn(weapons, item))?.item ?? null,
    aimHeight: 0,
    target: null,
    cooldown: 0,
    wantsToFire: false,
    running: false,
    heldQuickTurn: false,
    flashlight: false,
    sinceFootfall: 0,
    pushing: 0,
    grabber: null,
    steered: 0,
    grace: 0,
  };
}
