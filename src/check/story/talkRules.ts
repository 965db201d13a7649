// What a `talk` means to the checker. While it is open the player can only choose, and each topic is a move.
import type { Topic } from '../../schema/script';
import type { LevelVariables } from './LevelVariables';
import { atLeast, none, put, type Move, type Step, type StoryEvent, type Test, type Variable } from './Story';

export interface Talk {
  open: Variable;
  choices: Move[];
  /** What happens when no topic is left, or when the player is taken out of the level. */
  closing: Move;
}

/** An answer's steps, with others after its end. They are the first of its parts, if it pauses on the way. */
type Answer = (topic: Topic, then: Step[]) => Step[];

/** `after` is the rest of the script. */
export function talkOf(topics: Topic[], level: LevelVariables, event: StoryEvent, answer: Answer, after: Step[]): Talk {
  const open = { initial: 0 };
  const usedUp = ({ once }: Topic): Variable[] => (once === undefined ? [] : [level.variables.flag(once)]);
  const offered = (topic: Topic): Test[] => [...level.tests(topic.if), ...usedUp(topic).map(none)];
  const choices = topics.map((topic): Move => {
    const reopening = put(open, 1);
    const steps = answer(topic, topic.ends ? after : [reopening]);
    // One that comes straight back leaves `open` alone. If it changes nothing else that matters, the search drops it.
    const comesBack = steps.at(-1) === reopening;
    return {
      ...{ ...event, label: `say "${topic.text}"`, if: [atLeast(open), ...offered(topic)], isUnhindered: true },
      first: [...(comesBack ? [] : [put(open, 0)]), ...usedUp(topic).map((flag) => put(flag, 1))],
      script: comesBack ? steps.slice(0, -1) : steps,
    };
  });
  const offers = topics.map(offered);
  // Where one is always on offer, the conditions of the others need not matter.
  const isExhausted: Test = offers.some((tests) => tests.length === 0) ? { any: [] } : { not: [{ any: offers }] };
  const closing = { ...event, label: 'run out of things to say', first: [put(open, 0)], script: after };
  return { open, choices, closing: { ...closing, if: [atLeast(open), isExhausted], ifLeaving: [atLeast(open)] } };
}

/** A script that goes on in another level passes over its `talk` there. */
export const closedFromAfar = ({ closing, open }: Talk): Move => ({
  ...closing,
  if: [atLeast(open)],
  isHurried: false,
});
