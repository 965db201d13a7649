// The player as someone else for a while.
import { isAlive } from '../actors/Actor';
import { newPlayer } from '../actors/Player';
import type { World } from '../actors/World';
import type { ActionOf } from '../schema/script';

/** A second change of guise gives up the first. What is kept is always the player's own. */
export function become(world: World, { model, voice, health, items }: ActionOf<'become'>): void {
  const { player } = world;
  if (!isAlive(player)) return;
  const { inventory, weapon, flashlight } = player;
  world.guise = { model, voice, own: world.guise?.own ?? { health: player.health, inventory, weapon, flashlight } };
  const other = newPlayer(world.game, items);
  takeUp(world, { health, inventory: other.inventory, weapon: other.weapon, flashlight: false });
}

export function revert(world: World): void {
  if (!world.guise || !isAlive(world.player)) return;
  takeUp(world, world.guise.own);
  delete world.guise;
}

/** Whatever was being done with a weapon stops, since that weapon has gone. */
function takeUp({ player }: World, belongings: NonNullable<World['guise']>['own']): void {
  Object.assign(player, belongings, { state: 'free', timer: 0, target: null, wantsToFire: false, grabber: null });
}
