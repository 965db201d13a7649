import { EYE_HEIGHT } from '../actors/Actor';
import { boxOf, type LevelObject } from '../actors/LevelObject';
import type { DepthMap } from '../depth/DepthMap';
import { castRay } from '../depth/ray';
import { angleBetween, headingTo, radians } from '../math/angle';
import { flatDistanceToBox, isNearBox } from '../math/Box';
import { clamp } from '../math/scalar';
import { distance, flatDistance, mix, raised, type Vec3 } from '../math/vector';
import type { Command } from '../world/Command';
import type { World } from '../world/World';
import { setFlag } from './AppearanceSystem';
import { RAY_SHORTFALL } from './BulletSystem';
import { openDoor, teleport } from './DoorSystem';
import { takeItem } from './InventorySystem';
import { startLift } from './LiftSystem';

/** Metres beyond an object's radius. */
export const ARM = 0.8;
/** Metres from the feet between which an object is on the same floor. */
const SAME_FLOOR = { below: 0.6, above: 1.8 };
/** Metres. What is this near is at her feet, whichever way she faces. */
const UNDERFOOT = 0.4;
const IN_FRONT = radians(60);
/** Metres: the height of a pickup's middle, and how near to it a hand must get. */
const PICKUP = { middle: 0.08, grasp: 0.15 };

export function useLevelObjects(world: World, command: Command): void {
  const object = command.action ? objectAtHand(world) : undefined;
  if (object && use(world, object)) setFlag(world, object.sets);
}

/** What the action key would use: the nearest object in reach that the player faces. */
export function objectAtHand({ player, here, place }: World): LevelObject | undefined {
  if (player.state !== 'free') return undefined;
  const { position, heading } = player;
  const isFaced = (object: LevelObject): boolean =>
    isUnderfoot(object, position) || angleBetween(headingTo(position, object.position), heading) <= IN_FRONT;
  return here.objects
    .filter((object) => isUsable(object) && isInReach(place.map, position, object) && isFaced(object))
    .sort((a, b) => flatDistance(a.position, position) - flatDistance(b.position, position))
    .at(0);
}

export function isInReach(map: DepthMap, feet: Vec3, object: LevelObject): boolean {
  const box = boxOf(object);
  const isOnFloor = (height: number): boolean =>
    height > feet[1] - SAME_FLOOR.below && height < feet[1] + SAME_FLOOR.above;
  const height = object.position[1];
  // A lift is called from either stop, wherever it is.
  if (object.type === 'lift' && box)
    return flatDistanceToBox(box, feet) <= ARM && [height, height + object.rise].some(isOnFloor);
  if (flatDistance(feet, object.position) > object.radius + ARM || !isOnFloor(height)) return false;

  const middle = raised(object.position, box ? box.size[1] / 2 : PICKUP.middle);
  const grasp = object.type === 'pickup' ? PICKUP.grasp : object.radius;
  // She can look down on a table, or stoop to a low shelf; she cannot reach through a wall.
  return [EYE_HEIGHT, clamp(middle[1] - feet[1], map.step, EYE_HEIGHT)].some((handHeight) => {
    const from = raised(feet, handHeight);
    const touched = mix(from, middle, castRay(map, from, middle));
    return box ? isNearBox(box, touched, RAY_SHORTFALL) : distance(touched, middle) <= grasp;
  });
}

const isUsable = ({ active, type, goal }: LevelObject): boolean =>
  active && type !== 'crate' && type !== 'prop' && (type !== 'door' || goal === 0);

function isUnderfoot(object: LevelObject, feet: Vec3): boolean {
  const box = boxOf(object);
  return box ? flatDistanceToBox(box, feet) === 0 : flatDistance(object.position, feet) < UNDERFOOT;
}

/** Says whether the object's flag should now be set. */
function use(world: World, object: LevelObject): boolean {
  switch (object.type) {
    case 'pickup':
      takeItem(world, object);
      return true;
    case 'door':
      return openDoor(world, object);
    case 'teleporter':
      return teleport(world, object);
    case 'lift':
      startLift(world, object);
      return true;
    case 'lever': {
      const wasSet = world.flags.includes(object.sets);
      world.flags = world.flags.filter((flag) => flag !== object.sets);
      world.events.push({ type: 'leverPulled', id: object.id });
      return !wasSet;
    }
    default:
      return false;
  }
}
