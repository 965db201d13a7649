// What walking, following and changing the player mean to the checker.
import { newObject } from '../../actors/LevelObject';
import type { FieldsOf } from '../../actors/objectTypes';
import type { Person } from '../../actors/Person';
import { distance, type Vec3 } from '../../math/vector';
import { THE_PLAYER } from '../../schema/acting';
import type { ActionOf } from '../../schema/script';
import { isInZone } from '../../systems/zones';
import type { LevelVariables } from './LevelVariables';
import { put, type Move, type Step, type Test, type Variable } from './Story';

const exactly = (variable: Variable, value: number): Test => ({ variable, least: value, most: value });

/** A walk always ends on its mark, and enters no zone on the way. */
export function stepsOfWalk({ who = THE_PLAYER, to }: ActionOf<'walk'>, level: LevelVariables): Step[] {
  if (who === THE_PLAYER) return [{ stands: to, if: [] }];
  const there = [...level.plan.objects, ...level.plan.enemies].flatMap((each) =>
    each.id === who ? level.isThere(each) : [],
  );
  const mark = level.marksOf(who).findIndex((each) => each.join() === to.join());
  return [
    put(level.fact('mark', who), mark + 1, there),
    ...level.placingsOf(who).map(({ zone, variable }) => put(variable, Number(isInZone(zone, to)), there)),
  ];
}

export const stepsOfFollow = ({ who, stop }: ActionOf<'follow'>, level: LevelVariables): Step[] => [
  put(level.fact('following', who), Number(!stop)),
];

/** A person is spoken to at the last mark that they were sent to; or while they follow, anywhere. */
export function usesOfPerson(
  { id }: FieldsOf<'person'>,
  level: LevelVariables,
): (Pick<Move, 'label'> & Partial<Move>)[] {
  const label = `speak to "${id}"`;
  const [mark, following] = [level.fact('mark', id), level.fact('following', id)];
  const plans = level.plan.objects.filter((each) => each.id === id);
  const standingAt = (position: Vec3, index: number): (Pick<Move, 'label'> & Partial<Move>)[] =>
    plans.map((plan) => ({
      label,
      object: newObject({ ...plan, position }),
      if: [exactly(mark, index), exactly(following, 0)],
    }));
  return [
    ...[...plans.map(({ position }) => position), ...level.marksOf(id)].flatMap(standingAt),
    { label, object: undefined, if: [exactly(following, 1)] },
  ];
}

/** In a save, they are taken to be on the nearest of their marks. */
export function recallPerson(level: LevelVariables, { id, plan, position, isFollowing }: Person): void {
  const metres = [plan.position, ...level.marksOf(id)].map((mark) => distance(mark, position));
  level.fact('mark', id).initial = metres.indexOf(Math.min(...metres));
  level.fact('following', id).initial = Number(isFollowing);
}

/** The player can lead a follower into any zone that a condition asks about, and out again. */
export const leadingsOfPeople = (level: LevelVariables): Move[] =>
  level.plan.objects.flatMap((person, index) => {
    const zones = person.type === 'person' ? level.placingsOf(person.id).map(({ variable }) => variable) : [];
    return (zones.length > 0 ? [...zones, undefined] : []).map((zone) => ({
      label: `lead "${person.id}" ${zone ? 'into place' : 'out of place'}`,
      path: `objects[${index}]`,
      if: [...level.isThere(person), exactly(level.fact('following', person.id), 1)],
      first: zones.map((each) => put(each, Number(each === zone))),
      script: [],
    }));
  });
