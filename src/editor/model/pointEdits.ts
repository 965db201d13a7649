// Changes to the points that a level file holds.
import { isList, type Path } from '../document/json';
import type { EditContext } from './EditContext';
import { spotOf, withSpot, type Spot } from './places';
import { KINDS, type Thing } from './things';

/** A point that the file leaves out stays out. */
export function changePoints({ levelFile }: EditContext, paths: Path[], change: (point: number[]) => number[]): void {
  for (const path of paths) {
    const point = levelFile.get(path);
    if (isList(point)) levelFile.set(path, change(point as number[]));
  }
}

/** Their heights stay. */
export const changeSpots = (context: EditContext, paths: Path[], change: (spot: Spot) => Spot): void =>
  changePoints(context, paths, (point) => withSpot(point, change(spotOf(point))));

/** The points that say where a thing is. */
export const gripsOf = ({ kind, path }: Pick<Thing, 'kind' | 'path'>): Path[] =>
  KINDS[kind].grips.map((grip) => [...path, ...grip]);

export const endsOf = ({ path }: { path: Path }): Path[] => ['from', 'to'].map((end) => [...path, end]);
