import type { Body } from '../depth/Body';
import type { LevelObject, ObjectOf } from './LevelObject';

/** The player, an enemy or a person. */
export interface Walker extends Body {
  id: string;
  heading: number;
}

/** An actor who is no enemy. As an object, one appears, is used and is remembered like any other. */
export type Person = ObjectOf<'person'> & Walker;

export const isPerson = (object: LevelObject): object is Person => object.behaviour === 'person';

export const peopleAmong = (objects: readonly LevelObject[]): Person[] =>
  objects.filter(isPerson).filter(({ active }) => active);
