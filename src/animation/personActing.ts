import { EYE_HEIGHT } from '../actors/Actor';
import type { Person } from '../actors/Person';
import type { World } from '../actors/World';
import { isInSight } from '../depth/ray';
import { distance, raised, type Vec3 } from '../math/vector';
import type { Performer } from './Performer';
import type { Intent } from './Posture';

/** Metres. */
const WATCHES_WITHIN = 6;

/** Returns what chooses a person's clips in each tick that no script does. */
export const personActing = (performer: Performer) => (): Intent => {
  performer.goAbout(performer.gait.roleFor(performer.speed), 0);
  performer.afterGesture();
  return {};
};

export function isWatching({ player, place }: World, person: Person): boolean {
  const eyesOf = ({ position }: { position: Vec3 }): Vec3 => raised(position, EYE_HEIGHT);
  const isNear = distance(player.position, person.position) < WATCHES_WITHIN;
  return person.watches && isNear && isInSight(place.map, eyesOf(person), eyesOf(player));
}
