import { EYE_HEIGHT } from '../actors/Actor';
import { boxOf, type LevelObject } from '../actors/LevelObject';
import type { World } from '../actors/World';
import type { DepthMap } from '../depth/DepthMap';
import { castRay, RAY_SHORTFALL } from '../depth/ray';
import { angleBetween, headingTo, radians } from '../math/angle';
import { flatDistanceToBox, isNearBox } from '../math/Box';
import { clamp } from '../math/scalar';
import { distance, flatDistance, mix, raised, type Vec3 } from '../math/vector';

/** Metres beyond an object's radius. */
export const ARM = 0.8;
/** Metres from the feet between which an object is on the same floor. */
const SAME_FLOOR = { below: 0.6, above: 1.8 };
/** Metres. What is this near is at the player's feet, whichever way they face. */
const UNDERFOOT = 0.4;
/** Metres. A thing to take comes before the furniture that it lies on, and a door before one who stands by it. */
const HANDICAPS: Partial<Record<LevelObject['behaviour'], number>> = { spot: 0.5, person: 0.5 };
const IN_FRONT = radians(60);
/** Metres: the height of a pickup's middle, and how near to it a hand must get. */
const PICKUP = { middle: 0.08, grasp: 0.15 };

/** What the action key would use: the nearest object in reach that the player faces. */
export function objectAtHand({ player, here, place, scene }: World): LevelObject | undefined {
  if (player.state !== 'free' || scene || here.objects.some(({ workings }) => workings?.isHeld)) return undefined;
  const { position, heading } = player;
  const isFaced = (object: LevelObject): boolean =>
    isUnderfoot(object, position) || angleBetween(headingTo(position, object.position), heading) <= IN_FRONT;
  const cost = (object: LevelObject): number =>
    flatDistance(object.position, position) + (HANDICAPS[object.behaviour] ?? 0);
  return here.objects
    .filter((object) => isUsable(object) && isInReach(place.map, position, object) && isFaced(object))
    .sort((a, b) => cost(a) - cost(b))
    .at(0);
}

export function isInReach(map: DepthMap, feet: Vec3, object: LevelObject): boolean {
  const box = boxOf(object);
  const isOnFloor = (height: number): boolean =>
    height > feet[1] - SAME_FLOOR.below && height < feet[1] + SAME_FLOOR.above;
  const height = object.position[1];
  // A lift is called from either stop, wherever it is.
  if (object.behaviour === 'lift' && box)
    return flatDistanceToBox(box, feet) <= ARM && [height, height + object.rise].some(isOnFloor);
  if (flatDistance(feet, object.position) > object.radius + ARM || !isOnFloor(height)) return false;

  const middle = raised(object.position, box ? box.size[1] / 2 : PICKUP.middle);
  const grasp = object.behaviour === 'pickup' ? PICKUP.grasp : object.radius;
  // The player can look down on a table, or stoop to a low shelf, but cannot reach through a wall.
  return [EYE_HEIGHT, clamp(middle[1] - feet[1], map.step, EYE_HEIGHT)].some((handHeight) => {
    const from = raised(feet, handHeight);
    const touched = mix(from, middle, castRay(map, from, middle));
    return box ? isNearBox(box, touched, RAY_SHORTFALL) : distance(touched, middle) <= grasp;
  });
}

const isUsable = ({ active, behaviour, goal, workings, actions }: LevelObject): boolean =>
  active &&
  !workings?.isSolved &&
  (behaviour !== 'person' || actions !== undefined) &&
  !['crate', 'prop', 'raft'].includes(behaviour) &&
  (behaviour !== 'door' || goal === 0);

function isUnderfoot(object: LevelObject, feet: Vec3): boolean {
  const box = boxOf(object);
  return box ? flatDistanceToBox(box, feet) === 0 : flatDistance(object.position, feet) < UNDERFOOT;
}
