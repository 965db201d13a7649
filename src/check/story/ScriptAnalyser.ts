import { levelFileOf } from '../../project/levels/paths';
import type { Action, Topic } from '../../schema/script';
import { canKeepTime } from '../../systems/leavingLevels';
import { stepsOfAction } from './actionRules';
import { LevelVariables } from './LevelVariables';
import {
  atLeast,
  none,
  put,
  variablesOf,
  type Move,
  type Step,
  type StoryEvent,
  type Test,
  type Variable,
} from './Story';
import { talkOf, type Talk } from './talkRules';

/** Seconds. In a wait that is as long as this, the player has time to do something else. */
const LONG_WAIT = 5;

/** One action of a script whose branches have been laid end to end. */
interface Beat {
  action: Action;
  /** When it is done, and what it then does. */
  if: Test[];
  effects: Step[];
  /** The two together. */
  steps: Step[];
  isInCutscene: boolean;
  /** Of a `talk` that is yet to come. */
  topics?: Topic[];
}

/** Where a script stands still: the variable that says so, and the move by which it goes on. */
interface Pause {
  waiting: Variable;
  rest: Move;
}

/** Puts one level's scripts in terms of variables. */
export class ScriptAnalyser extends LevelVariables {
  /** The rest of each script that was cut where it waits. Those that are not hurried go on in any level. */
  readonly waits: Move[] = [];
  readonly talks: Talk[] = [];

  /** It runs at once, but for the pauses that `isCut` names. In a save, the first `done` actions have been begun. */
  script(actions: readonly Action[] = [], event: StoryEvent, done = 0): Step[] {
    const place = { isInCutscene: false };
    const past = this.beatsOf(actions.slice(0, done), [], place).map((beat) => ({
      ...beat,
      if: [],
      steps: [],
      topics: undefined,
    }));
    const beats = [...past, ...this.beatsOf(actions.slice(done), [], place)];
    const known = this.waits.length;
    const steps = this.stepsOf(beats, event, past.length - 1);
    // It does not start again while it waits.
    const isIdle = this.waits.slice(known).map((rest) => ({ not: rest.ifLeaving ?? rest.if }));
    return onlyIf(isIdle, steps);
  }

  /** `then` follows the last beat. */
  private stepsOf(beats: readonly Beat[], event: StoryEvent, earliest = 0, then: Step[] = []): Step[] {
    const cut = beats.findIndex((_, index) => index >= earliest && isCut(beats, index));
    if (cut < 0) return [...beats.flatMap(({ steps }) => steps), ...then];
    const { topics, if: tests } = beats[cut];
    const after = (): Step[] => this.stepsOf(beats.slice(cut + 1), event, 0, then);
    const { waiting, rest } = topics ? this.talk(topics, event, after) : this.wait(beats.slice(cut), event, after);
    const unpaused = tests.length > 0 ? rest.script.map((step) => ({ ...step, if: [none(waiting), ...step.if] })) : [];
    return [...beats.slice(0, cut + 1).flatMap(({ steps }) => steps), put(waiting, 1, tests), ...unpaused];
  }

  private wait(beats: readonly Beat[], event: StoryEvent, after: () => Step[]): Pause {
    const waiting = { initial: 0 };
    const rest: Move = {
      ...{ file: levelFileOf(this.level), ...event, label: `wait for the script of ${event.path || 'the save'}` },
      ...{ if: [atLeast(waiting)], first: [put(waiting, 0)], script: [] },
      isHurried: this.level !== '' && !keepsTime(beats),
    };
    this.waits.push(rest);
    rest.script = after();
    return { waiting, rest };
  }

  /** Leaving a level hurries `waits` in one pass, so they are kept in the order of play: answers, closing, what follows. */
  private talk(topics: Topic[], event: StoryEvent, after: () => Step[]): Pause {
    const known = this.waits.length;
    const steps = after();
    const later = this.waits.splice(known);
    const answer = ({ actions }: Topic, then: Step[]): Step[] =>
      this.stepsOf(this.beatsOf(actions, [], { isInCutscene: true }), event, 0, then);
    const talk = talkOf(topics, this, { file: levelFileOf(this.level), ...event }, answer, steps);
    this.talks.push(talk);
    this.waits.push({ ...talk.closing, isHurried: this.level !== '' }, ...later);
    return { waiting: talk.open, rest: talk.closing };
  }

  private beatsOf(actions: readonly Action[], guard: Test[], place: Pick<Beat, 'isInCutscene'>): Beat[] {
    return actions.flatMap((action): Beat[] => {
      const tests = [...guard, ...this.tests(action.if)];
      if (action.do === 'branch') {
        const taken = { initial: 0 };
        const fork = { action: { ...action, actions: [], else: [] }, if: [], effects: [], ...place };
        return [
          { ...fork, steps: [put(taken, 1, tests)] },
          ...this.beatsOf(action.actions, [atLeast(taken)], place),
          ...this.beatsOf(action.else, [...guard, none(taken)], place),
          { ...fork, action: { do: 'branch', actions: [], else: [] }, steps: [put(taken, 0)] },
        ];
      }
      if (['scene', 'camera', 'talk', 'resume'].includes(action.do)) place.isInCutscene = action.do !== 'resume';
      const effects = stepsOfAction(action, this).filter((step) => !(place.isInCutscene && 'dies' in step));
      return [
        {
          action,
          if: tests,
          effects,
          steps: onlyIf(tests, effects),
          ...place,
          ...(action.do === 'talk' && { topics: action.topics }),
        },
      ];
    });
  }
}

/**
 * Whether what the player does meanwhile can matter: if the wait is long, if death follows, if they can walk out on a
 * talk, or if something is then changed again, as a timed door is.
 */
function isCut(beats: readonly Beat[], index: number): boolean {
  const { action, isInCutscene, topics } = beats[index];
  if (topics) return true;
  if (!('seconds' in action) || !action.seconds || action.do === 'startTimer') return false;
  if (!isInCutscene && beats.slice(index).some((beat) => beat.topics)) return true;
  const [before, after] = [beats.slice(0, index), beats.slice(index + 1)].map((part) =>
    part.flatMap(({ effects }) => effects),
  );
  if (action.do === 'wait' && !isInCutscene && secondsToNextEffect(beats.slice(index)) >= LONG_WAIT) return true;
  const changed = variablesOf(before);
  return after.some((step) => 'dies' in step) || variablesOf(after).some((variable) => changed.includes(variable));
}

/** Of waits alone, since a door cuts all else short. With no effect to come, none. */
function secondsToNextEffect(beats: readonly Beat[]): number {
  const next = beats.findIndex(({ effects }) => effects.length > 0);
  const pause = beats.slice(0, Math.max(0, next));
  return pause.reduce((sum, { action }) => sum + (action.do === 'wait' ? action.seconds : 0), 0);
}

/** Whether a door would leave all of it still to come. */
function keepsTime(beats: readonly Beat[]): boolean {
  const next = beats.findIndex(({ action, effects }) => action.do === 'wait' || effects.length > 0);
  return beats[next]?.action.do === 'wait' && canKeepTime(beats.slice(next).map(({ action }) => action));
}

/** The first of several steps may change what the tests read, so their answer is kept until the last. */
export function onlyIf(tests: readonly Test[], steps: readonly Step[]): Step[] {
  if (tests.length === 0 || steps.length <= 1) return steps.map((step) => ({ ...step, if: [...tests, ...step.if] }));
  // Each has its own, or one that matters would make every other's tests matter too.
  const held = { initial: 0 };
  return [
    put(held, 1, [...tests]),
    ...steps.map((step) => ({ ...step, if: [atLeast(held), ...step.if] })),
    put(held, 0),
  ];
}
