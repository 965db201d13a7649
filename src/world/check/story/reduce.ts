// Makes a story's states fewer without changing whether it has a dead end.
// Taking every key at once would be quicker still, and would hide the commonest dead end: the key that is left behind.
import { stepsIn, testsIn, type Chapter, type Move, type Step, type Story, type Test, type Variable } from './Story';

export const reduce = (story: Story): Story => sliced(withoutIdleMemory(sliced(story)));

/** Drops every step that changes nothing on which a way, a door or an ending depends, and what then has no steps. */
function sliced(story: Story): Story {
  const read = new Set<Variable>();
  const matters = (step: Step): boolean => !('variable' in step) || read.has(step.variable);
  const slice = (chapter: Chapter): Chapter => ({
    ...chapter,
    moves: chapter.moves
      .map((move) => ({ ...move, first: move.first.filter(matters), script: move.script.filter(matters) }))
      .filter(({ first, script, spent }) => first.length + script.length > 0 || (spent && read.has(spent))),
    triggers: chapter.triggers
      .map((trigger) => ({ ...trigger, script: trigger.script.filter(matters) }))
      .filter(({ script }) => script.length > 0),
    reveals: chapter.reveals.filter(matters),
  });

  for (;;) {
    const [chapters, before] = [story.chapters.map(slice), read.size];
    for (const chapter of chapters) {
      for (const { variable } of testsIn(chapter)) read.add(variable);
      for (const { cleared } of chapter.solids) if (cleared) read.add(cleared);
      for (const { spent } of chapter.moves) if (spent) read.add(spent);
    }
    if (read.size === before) return { ...story, chapters };
  }
}

/** Forgets which doors are open and which pickups are taken, wherever the rest of a state says as much. */
function withoutIdleMemory(story: Story): Story {
  const tested = new Set(story.chapters.flatMap(testsIn).map(({ variable }) => variable));
  const lowered = new Set(
    story.chapters.flatMap(stepsIn).flatMap((step) => ('variable' in step && !isRise(step) ? step.variable : [])),
  );
  const holdsForGood = ({ variable, most }: Test): boolean => most === Infinity && !lowered.has(variable);
  const isSameTwice = (step: Step): boolean => 'to' in step && step.if.length === 0 && !lowered.has(step.variable);

  function forget(chapter: Chapter): Chapter {
    const solids = chapter.solids.map((solid) => ({ ...solid, unless: [...solid.unless] }));
    const moves = chapter.moves.flatMap((move): Move[] => {
      if (!move.spent || tested.has(move.spent)) return [move];
      const steps = [...move.first, ...move.script];
      const solid = solids.find(({ cleared }) => cleared === move.spent);
      if (!solid) return [steps.every(isSameTwice) ? { ...move, spent: undefined } : move];
      const lock = move.if.filter((test) => !solid.if.includes(test));
      if (steps.length > 0 || !lock.every(holdsForGood)) return [move];
      solid.unless.push(lock);
      return [];
    });
    return { ...chapter, solids, moves };
  }
  return { ...story, chapters: story.chapters.map(forget) };
}

const isRise = (step: Step): boolean => ('to' in step ? step.to > 0 : 'by' in step && step.by > 0);
