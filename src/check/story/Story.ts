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

/** A list of tests passes when all of them do. */
export type Test =
  | { variable: Variable; least: number; most: number }
  /** One is at least the other plus `by`. */
  | { greater: Variable; lesser: Variable; by: number }
  | { any: Test[][] }
  | { not: Test[] };

export interface Destination {
  level: string;
  spawn: string;
}

export type Effect =
  | { variable: Variable; to: number }
  /** The sum is held between 0 and `most`, or else `wraps` round. */
  | { variable: Variable; by: number; most: number; wraps?: true }
  | { goes: Destination }
  /** The player is taken to a point in the same level. */
  | { stands: Vec3 }
  | { ends: true }
  /** The player tries again from the last checkpoint, so this is no way on and no dead end. */
  | { dies: true };

export type Step = Effect & { if: Test[] };

/** How to tell a maker of something that happens. `path` is in `file`, or else in the file of the level where it does. */
export interface StoryEvent {
  label: string;
  file?: string;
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
  /** It is the rest of a script, and leaving the level makes it too. */
  isHurried?: boolean;
  /** In place of `if`, for then. */
  ifLeaving?: Test[];
  /** It can happen while the player is not `free`. */
  isUnhindered?: boolean;
}

export interface StoryTrigger extends StoryEvent {
  zone?: Zone;
  if: Test[];
  fired: Variable;
  repeats: boolean;
  /** Every level has it, and a door does not make it ready again. */
  isGameWide?: boolean;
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
  /** Unless these pass, the player is held in a conversation, and can neither walk nor use anything. */
  free: Test[];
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
  ...level.free,
  ...level.tides.map(({ when }) => atLeast(when)),
];

/** Those that some tests read, or that some steps write. */
export const variablesOf = (all: readonly (Test | Step)[]): Variable[] =>
  all.flatMap((each) => {
    if ('any' in each) return variablesOf(each.any.flat());
    if ('not' in each) return variablesOf(each.not);
    if ('greater' in each) return [each.greater, each.lesser];
    return 'variable' in each ? each.variable : [];
  });

/** The highest value that some steps can leave in each variable that they write. */
export function highestValues(steps: readonly Step[]): Map<Variable, number> {
  const highest = new Map<Variable, number>();
  for (const step of steps) {
    if (!('variable' in step)) continue;
    const written = 'to' in step ? step.to : step.by > 0 || step.wraps ? step.most : 0;
    highest.set(step.variable, Math.max(written, highest.get(step.variable) ?? step.variable.initial));
  }
  return highest;
}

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
  /** It gives once for each of this item that there is. */
  madeFrom?: string;
  takesAll?: true;
  /** Counters that it can change, and timers that it can start. */
  counts?: string[];
  starts?: string[];
}
