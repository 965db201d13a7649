// Things that belong together, though a level file lists them apart.
import { facesOf } from '../../kit/building/openings';
import { wallRuns } from '../../kit/building/runs';
import { radians, turned } from '../../math/angle';
import { add, distance, type Vec3 } from '../../math/vector';
import type { LevelPlan } from '../../schema/level';
import type { OpeningPlan, PiecePlan } from '../../schema/scenery';
import { OBJECT_TYPES } from '../objectTypes';
import { memoised } from './memoised';
import { shapeOfPiece } from './pieceShapes';
import { cellsOf } from './Storey';
import { objectTypeOf, thingsOf, type Thing } from './things';

/** Metres between a door and its doorway, or a lamp and its fitting's flame. */
const TOGETHER = 0.2;

export function isDoor(thing: Thing): boolean {
  const type = objectTypeOf(thing);
  return type !== undefined && OBJECT_TYPES[type].isDoor === true;
}

export function flameOf(piece: Partial<PiecePlan> & Pick<PiecePlan, 'prop' | 'position'>): Vec3 | undefined {
  const { flame } = shapeOfPiece(piece);
  return flame && add(piece.position, turned(flame, radians(piece.facing ?? 0)));
}

/** A door and its doorway; a lamp and its fitting. */
export function partnersOf(thing: Thing, plan: LevelPlan): Thing[] {
  const isPair = (inner: Thing, outer: Thing): boolean => {
    const isHung = isDoor(inner) && outer.kind === 'opening';
    const isLit = inner.kind === 'lamp' && outer.kind === 'piece';
    const seat = isHung ? outer.position : isLit ? flameOf(outer.value as PiecePlan) : undefined;
    return seat !== undefined && inner.position !== undefined && distance(seat, inner.position) < TOGETHER;
  };
  return thingsOf(plan).filter((other) => isPair(thing, other) || isPair(other, thing));
}

/** Openings that no wall has room for. The kit refuses a level that has any. */
export const misfitsOf = memoised((plan: LevelPlan): Thing[] => {
  const runs = wallRuns(cellsOf(plan));
  return thingsOf(plan).filter(
    ({ kind, value }) => kind === 'opening' && facesOf(value as OpeningPlan, runs).length === 0,
  );
});
