import type { Command } from '../actors/Command';
import { stackOf } from '../actors/inventory';
import type { LevelObject } from '../actors/LevelObject';
import { isPerson } from '../actors/Person';
import type { World } from '../actors/World';
import { openDoor, teleport } from './DoorSystem';
import { clearFlag, setFlag } from './flags';
import { takePickup } from './InventorySystem';
import { startLift } from './LiftSystem';
import { unlock, wantedAtHand, type Offer } from './LockSystem';
import { takeHold } from './MechanismSystem';
import { greet } from './PeopleSystem';
import { objectAtHand } from './reach';
import { startScript } from './ScriptSystem';
import { nextTide } from './tides';
import { turnTide } from './WaterSystem';

export function useLevelObjects(world: World, command: Command): void {
  const object = command.action ? objectAtHand(world) : undefined;
  if (object) attempt(world, object);
  for (const event of world.events) {
    const broken = event.type === 'crateBroken' && world.here.objects.find(({ id }) => id === event.id);
    if (broken) startScript(world, broken.id, broken.actions);
  }
}

export function enterCode(world: World, digits: string): void {
  const object = objectAtHand(world);
  if (object && 'code' in object) attempt(world, object, { digits });
}

export function offerItem(world: World, item: string): void {
  const object = objectAtHand(world);
  if (object && wantedAtHand(world) && stackOf(world.player, item)) attempt(world, object, { item });
}

function attempt(world: World, object: LevelObject, offer?: Offer): void {
  if (!unlock(world, object, offer) || !use(world, object)) return;
  setFlag(world, object.sets);
  startScript(world, object.id, object.actions);
}

/** Says whether the object's flag and actions should now follow. */
function use(world: World, object: LevelObject): boolean {
  const { events } = world;
  const { id } = object;
  if ('work' in object && object.work) events.push({ type: 'worked', id });
  switch (object.behaviour) {
    case 'pickup':
      return takePickup(world, object);
    case 'door':
      openDoor(world, object);
      break;
    case 'teleporter':
      teleport(world, object, id);
      break;
    case 'lift':
      startLift(world, object);
      break;
    case 'lever': {
      const wasSet = world.flags.includes(object.sets);
      clearFlag(world, object.sets);
      events.push({ type: 'leverPulled', id });
      return !wasSet;
    }
    case 'valve':
      events.push({ type: 'valveTurned', id });
      turnTide(world, nextTide(world, object.tides));
      break;
    case 'spot':
      if (object.text !== undefined) events.push({ type: 'examined', id, text: object.text });
      object.active = !object.once;
      break;
    case 'person':
      if (isPerson(object)) greet(world, object);
      break;
    case 'trunk':
      events.push({ type: 'trunkOpened', id });
      break;
    case 'savePoint':
      events.push({ type: 'saveAsked', id });
      break;
    case 'mechanism':
      takeHold(object);
      return false;
    case 'crate':
    case 'prop':
    case 'raft':
      return false;
  }
  return true;
}
