// A game with all but its logic left out: variables, and the moves that test and change them.
import type { Stack } from '../../actors/inventory';
import type { LevelObject } from '../../actors/LevelObject';
import type { Vec3 } from '../../math/vector';
import type { Zone } from '../../schema/fields';
import type { Terrain } from '../Terrain';

/** A flag, the count of an item, or one fact about an object, enemy or trigger. */
export interface Variable {
  initial: number;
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
export interface StoryEvent {
  label: string;
  path: string;
  position?: Vec3;
}

/** Something that the player may choose to do. */
export interface Move extends StoryEvent {
  /** What the player must be able to reach. With none, they may be anywhere in the level. */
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

export interface StoryTrigger extends StoryEvent {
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
  /** While any of these holds the player can clear it at will, which is as good as its being gone. */
  unless: Test[][];
}

export interface StoryLevel {
  id: string;
  terrain: Terrain;
  moves: Move[];
  triggers: StoryTrigger[];
  /** They show what waits for a flag. */
  reveals: Step[];
  solids: Solid[];
  tides: { when: Variable; height: number }[];
}

export interface Story {
  /** A spawn, or where a save has the player standing. */
  start: Destination | { level: string; feet: Vec3 };
  levels: StoryLevel[];
}

export const atLeast = (variable: Variable, least = 1): Test => ({ variable, least, most: Infinity });
export const none = (variable: Variable): Test => ({ variable, least: 0, most: 0 });
export const put = (variable: Variable, to: number, tests: Test[] = []): Step => ({ variable, to, if: tests });

export const stepsIn = ({ moves, triggers, reveals }: StoryLevel): Step[] => [
  ...moves.flatMap(({ first, script }) => [...first, ...script]),
  ...triggers.flatMap(({ script }) => script),
  ...reveals,
];

export const testsIn = (level: StoryLevel): Test[] => [
  ...[...level.moves, ...level.triggers, ...level.solids, ...stepsIn(level)].flatMap((each) => each.if),
  ...level.solids.flatMap(({ unless }) => unless.flat()),
  ...level.tides.map(({ when }) => atLeast(when)),
];

/** Those that some tests read, or that some steps write. */
export const variablesOf = (all: readonly (Test | Step)[]): Variable[] =>
  all.flatMap((each) => ('variable' in each ? each.variable : []));

export const variablesOfSolid = ({ if: tests, unless, cleared }: Solid): Variable[] => [
  ...variablesOf([...tests, ...unless.flat()]),
  ...(cleared ? [cleared] : []),
];

export const variablesIn = (level: StoryLevel): Variable[] => [
  ...variablesOf([...stepsIn(level), ...testsIn(level)]),
  ...level.moves.flatMap(({ spent }) => spent ?? []),
  ...level.solids.flatMap(({ cleared }) => cleared ?? []),
  ...level.triggers.map(({ fired }) => fired),
];

/** Flags that something can set, items that it can give, and items that it can take away. */
export interface Supply {
  sets?: string[];
  gives?: Stack[];
  takes?: string[];
}
