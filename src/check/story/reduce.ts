// Leaves out of a story what cannot change whether it has a dead end, so that the search and its findings are shorter.
import {
  highestValues,
  stepsIn,
  testsIn,
  variablesOf,
  type StoryLevel,
  type Move,
  type Step,
  type Story,
  type Test,
  type Variable,
} from './Story';

export const reduce = (story: Story): Story => sliced(withoutIdleMemory(sliced(story)));

/** Drops every step that changes nothing on which a way, a door or an ending depends, and what then has no steps. */
function sliced(story: Story): Story {
  const read = new Set<Variable>();
  const matters = (step: Step): boolean => !('variable' in step) || read.has(step.variable);
  const slice = (level: StoryLevel): StoryLevel => ({
    ...level,
    moves: level.moves
      .map((move) => ({ ...move, first: move.first.filter(matters), script: move.script.filter(matters) }))
      .filter(({ first, script, spent }) => first.length + script.length > 0 || (spent && read.has(spent))),
    triggers: level.triggers
      .map((trigger) => ({ ...trigger, script: trigger.script.filter(matters) }))
      .filter(({ script, fired }) => script.length > 0 || read.has(fired)),
    reveals: level.reveals.filter(matters),
  });

  for (;;) {
    const [levels, before] = [story.levels.map(slice), read.size];
    for (const level of levels) {
      for (const variable of variablesOf(testsIn(level))) read.add(variable);
      for (const { cleared } of level.solids) if (cleared) read.add(cleared);
      for (const { spent } of level.moves) if (spent) read.add(spent);
    }
    if (read.size === before) return { ...story, levels };
  }
}

/** Forgets which doors are open and which pickups are taken, wherever the rest of a state says as much. */
function withoutIdleMemory(story: Story): Story {
  const tested = new Set(variablesOf(story.levels.flatMap(testsIn)));
  const steps = story.levels.flatMap(stepsIn);
  const highest = highestValues(steps);
  const isRise = (step: Step): boolean =>
    'to' in step ? step.to > 0 && step.to === highest.get(step.variable) : 'by' in step && step.by > 0 && !step.wraps;
  const lowered = new Set(variablesOf(steps.filter((step) => !isRise(step))));
  const holdsForGood = (test: Test): boolean => 'most' in test && test.most === Infinity && !lowered.has(test.variable);
  const isSameTwice = (step: Step): boolean => 'to' in step && step.if.length === 0 && !lowered.has(step.variable);

  function forget(level: StoryLevel): StoryLevel {
    const solids = level.solids.map((solid) => ({ ...solid, unless: [...solid.unless] }));
    const moves = level.moves.flatMap((move): Move[] => {
      if (!move.spent || tested.has(move.spent)) return [move];
      const effects = [...move.first, ...move.script];
      const solid = solids.find(({ cleared }) => cleared === move.spent);
      if (!solid) return [effects.every(isSameTwice) ? { ...move, spent: undefined } : move];
      const lock = move.if.filter((test) => !solid.if.includes(test));
      if (effects.length > 0 || !lock.every(holdsForGood)) return [move];
      solid.unless.push(lock);
      return [];
    });
    return { ...level, solids, moves };
  }
  return { ...story, levels: story.levels.map(forget) };
}
