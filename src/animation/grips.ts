// Where an object is taken hold of, and how it is worked.
import { boxOf, type LevelObject } from '../actors/LevelObject';
import type { Behaviour } from '../actors/objectTypes';
import { radians, turned } from '../math/angle';
import { add, raised, type Vec3 } from '../math/vector';
import type { Work } from '../schema/acting';

/** For the models that these types have by default. */
const USUAL_WORK: Partial<Record<Behaviour, Work>> = {
  valve: { clip: 'crank', grip: [0, 1, 0.2], hands: 'both', seconds: 1.6 },
  lever: { clip: 'pull-lever', grip: [0, 0.88, -0.3], to: [0, 0.88, 0.3], hands: 'right', seconds: 1.5 },
};

export const workOf = (object: LevelObject): Work | undefined =>
  ('work' in object ? object.work : undefined) ??
  (object.model === undefined ? USUAL_WORK[object.behaviour] : undefined);

const inWorld = ({ position, facing }: LevelObject, point: Vec3): Vec3 => add(position, turned(point, radians(facing)));

/** Its grip, or else its middle. */
export function handleOf(object: LevelObject): Vec3 {
  const grip = workOf(object)?.grip;
  return grip ? inWorld(object, grip) : raised(object.position, (boxOf(object)?.size[1] ?? 0) / 2);
}

export const isThrownBack = (object: LevelObject, flags: readonly string[]): boolean =>
  object.behaviour === 'lever' && !flags.includes(object.sets);

/** The two ends of its grip's travel, if it has any. A lever goes toward where the rules already have it. */
export function pullOf(object: LevelObject, flags: readonly string[]): { point: Vec3; to: Vec3 } | undefined {
  const work = workOf(object);
  if (!work?.to) return undefined;
  const [point, to] = [work.grip, work.to].map((end) => inWorld(object, end));
  return isThrownBack(object, flags) ? { point: to, to: point } : { point, to };
}
