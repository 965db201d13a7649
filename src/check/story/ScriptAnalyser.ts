import type { Action } from '../../schema/script';
import { stepsOfAction } from './actionRules';
import { LevelVariables } from './LevelVariables';
import { atLeast, put, variablesOf, type Move, type Step, type StoryEvent } from './Story';

const takesTime = (action: Action): boolean => 'seconds' in action && action.seconds > 0;

/** Puts one level's scripts in terms of variables. */
export class ScriptAnalyser extends LevelVariables {
  /** The rest of each script that was cut at a wait. */
  readonly waits: Move[] = [];

  /**
   * It runs at once, but for a wait after which it changes something again: a timed door is open for that long.
   * In a save, the first `done` actions have been begun.
   */
  script(actions: readonly Action[] = [], event: StoryEvent, done = 0): Step[] {
    const steps = actions.map((action) => this.stepsOf(action));
    const cut = actions.findIndex((action, index) => {
      const earlier = takesTime(action) && index >= done - 1 ? variablesOf(steps.slice(0, index).flat()) : [];
      return variablesOf(steps.slice(index).flat()).some((variable) => earlier.includes(variable));
    });
    if (cut < 0) return steps.slice(done).flat();
    const waiting = this.variables.variable('waiting', this.level, String(this.waits.length));
    const label = `wait for the script of ${event.path || 'the save'}`;
    const rest: Move = { ...event, label, if: [atLeast(waiting)], first: [put(waiting, 0)], script: [], isWait: true };
    this.waits.push(rest);
    rest.script = this.script(actions.slice(cut + 1), event);
    return [...steps.slice(done, cut).flat(), put(waiting, 1)];
  }

  private stepsOf(action: Action): Step[] {
    const steps = stepsOfAction(action, this);
    if (!action.if || steps.length === 0) return steps;
    const tests = this.tests(action.if);
    if (steps.length === 1) return [{ ...steps[0], if: [...tests, ...steps[0].if] }];
    // The first of several steps may change what the condition reads, so its answer is kept until the last.
    // Each action has its own, or one that matters would make every other's condition matter too.
    const held = this.variables.variable('condition', this.level, String(this.actions.indexOf(action)));
    return [put(held, 1, tests), ...steps.map((step) => ({ ...step, if: [atLeast(held), ...step.if] })), put(held, 0)];
  }
}
