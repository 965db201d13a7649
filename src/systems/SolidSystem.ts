// Keeps doors, crates and lifts in the depth map where they now stand.
import { isAlive, type Actor } from '../actors/Actor';
import type { Enemy } from '../actors/Enemy';
import { boxOf, type LevelObject } from '../actors/LevelObject';
import type { Player } from '../actors/Player';
import type { World } from '../actors/World';
import { UnbakeableError } from '../depth/limits';
import { BODY_HEIGHT, BODY_RADIUS } from '../depth/measures';
import { edgeClear } from '../depth/move';
import { boxPart } from '../formats/boxPart';
import { InputError } from '../formats/InputError';
import { flatDistanceToBox, type Box } from '../math/Box';

/** Metres. A body that only brushes a box is not in its way, and one this near its top is resting on it. */
export const CONTACT = 0.05;

export const livingActors = ({ player, here }: World): (Player | Enemy)[] => [player, ...here.enemies].filter(isAlive);

export const isInTheWay = ({ position }: Actor, box: Box): boolean =>
  position[1] < box.base[1] + box.size[1] - CONTACT &&
  position[1] + BODY_HEIGHT > box.base[1] &&
  flatDistanceToBox(box, position) < BODY_RADIUS - CONTACT;

/** For a fresh map of a level that is remembered. */
export function restoreSolids(world: World): void {
  for (const object of world.here.objects) if (object.solid) draw(world, object);
}

export function settleSolids(world: World): void {
  for (const object of world.here.objects) settle(world, object);
}

/** An object that is not swinging becomes solid, as soon as that would shut nobody inside it. */
export function settle(world: World, object: LevelObject): void {
  const box = object.active && !object.solid && object.travel === object.goal ? boxOf(object) : undefined;
  if (box && !livingActors(world).some((actor) => isInTheWay(actor, box))) placeSolid(world, object);
}

export function placeSolid(world: World, object: LevelObject): void {
  object.solid = true;
  const box = draw(world, object);
  if (!box) return;
  for (const actor of livingActors(world)) {
    if (flatDistanceToBox(box, actor.position) < BODY_RADIUS) edgeClear(world.place.map, actor);
  }
}

/** Takes an object out of the map, and with it any crates that it holds up. */
export function loosen(world: World, object: LevelObject): void {
  const box = boxOf(object);
  if (!box || !object.solid) return;
  object.solid = false;
  world.place.map.setSolid(object.id);
  for (const other of world.here.objects) {
    const isOnTop = Math.abs(other.position[1] - box.base[1] - box.size[1]) < CONTACT;
    if (other.behaviour === 'crate' && isOnTop && flatDistanceToBox(box, other.position) < CONTACT)
      loosen(world, other);
  }
}

function draw({ place }: World, object: LevelObject): Box | undefined {
  const box = boxOf(object);
  try {
    place.map.setSolid(object.id, box && boxPart(object.id, box));
  } catch (error) {
    throw error instanceof UnbakeableError ? new InputError(place.file, `"${object.id}": ${error.message}`) : error;
  }
  return box;
}
