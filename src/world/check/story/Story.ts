// A game with all but its logic left out: numbered variables, and the moves that test and change them.
import type { LevelObject } from '../../../actors/LevelObject';
import type { Vec3 } from '../../../math/vector';
import type { Zone } from '../../schema/fields';
import type { Terrain } from '../../Terrain';

/** A flag, the count of an item, or one fact about an object, enemy or trigger. */
export interface Variable {
  initial: number;
  /** Its place among a state's values, given when a search begins. */
  slot: number;
}

export interface Test {
  variable: Variable;
  least: number;
  most: number;
}

export interface Destination {
  level: string;
  spawn: string;
}

export type Effect =
  | { variable: Variable; to: number }
  | { variable: Variable; by: number; most: number }
  | { goes: Destination }
  | { ends: true };

export type Step = Effect & { if: Test[] };

/** How to tell a maker of something that happens. `path` is in its level's file. */
export interface Deed {
  label: string;
  path: string;
  position?: Vec3;
}

/** Something that the player may choose to do. */
export interface Move extends Deed {
  /** What she must be able to reach. With none, she may be anywhere in the level. */
  object?: LevelObject;
  if: Test[];
  /** The move needs this to be 0, and makes it 1. */
  spent?: Variable;
  /** These come before triggers are looked at, and the script after. */
  first: Step[];
  script: Step[];
  /** The rest of a script that is waiting. Leaving the level makes it too. */
  isWait?: boolean;
}

export interface Trigger extends Deed {
  zone?: Zone;
  if: Test[];
  fired: Variable;
  repeats: boolean;
  script: Step[];
}

export interface Solid {
  object: LevelObject;
  if: Test[];
  /** It is open, or broken. */
  cleared?: Variable;
  /** While any of these holds she can clear it whenever she likes, which is as good as its being gone. */
  unless: Test[][];
}

/** One level. */
export interface Chapter {
  id: string;
  terrain: Terrain;
  moves: Move[];
  triggers: Trigger[];
  /** They show what waits for a flag. */
  reveals: Step[];
  solids: Solid[];
  tides: { when: Variable; height: number }[];
}

export interface Story {
  start: Destination;
  chapters: Chapter[];
}

export const atLeast = (variable: Variable, least = 1): Test => ({ variable, least, most: Infinity });
export const none = (variable: Variable): Test => ({ variable, least: 0, most: 0 });
export const put = (variable: Variable, to: number, tests: Test[] = []): Step => ({ variable, to, if: tests });

export function passes(values: readonly number[], tests: readonly Test[]): boolean {
  for (const { variable, least, most } of tests) {
    const value = values[variable.slot];
    if (value < least || value > most) return false;
  }
  return true;
}

export const stepsIn = ({ moves, triggers, reveals }: Chapter): Step[] => [
  ...moves.flatMap(({ first, script }) => [...first, ...script]),
  ...triggers.flatMap(({ script }) => script),
  ...reveals,
];

export const testsIn = (chapter: Chapter): Test[] => [
  ...[...chapter.moves, ...chapter.triggers, ...chapter.solids, ...stepsIn(chapter)].flatMap((each) => each.if),
  ...chapter.solids.flatMap(({ unless }) => unless.flat()),
  ...chapter.tides.map(({ when }) => atLeast(when)),
];
