// Where an object is taken hold of, and how it is worked.
import { boxOf, type LevelObject } from '../actors/LevelObject';
import type { Behaviour } from '../actors/objectTypes';
import { radians, turned } from '../math/angle';
import { add, raised, type Vec3 } from '../math/vector';
import type { Work } from '../schema/acting';

/** For the models that these types have by default. */
const USUAL_WORK: Partial<Record<Behaviour, Work>> = {
  valve: { clip: 'crank', grip: [0, 1, 0.2], hands: 'both', seconds: 1.9 },
  lever: { clip: 'pull-lever', grip: [0, 1, 0], hands: 'right', seconds: 1.5 },
};

export const workOf = (object: LevelObject): Work | undefined =>
  ('work' in object ? object.work : undefined) ??
  (object.model === undefined ? USUAL_WORK[object.behaviour] : undefined);

/** Its grip, or else its middle. */
export function handleOf(object: LevelObject): Vec3 {
  const grip = workOf(object)?.grip;
  if (grip) return add(object.position, turned(grip, radians(object.facing)));
  return raised(object.position, (boxOf(object)?.size[1] ?? 0) / 2);
}
