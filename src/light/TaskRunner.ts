import type { PropRegistry } from '../kit/prop';
import { probeTask } from './bakeProbes';
import { paintLevelTask } from './levels/kitLevel';
import type { Task } from './pool';
import { seamTask } from './seams';
import { surveyTask } from './survey';

type AnyTask = Task<never, never, unknown>;

export const levelTasks = (props: PropRegistry): AnyTask[] => [surveyTask, seamTask, probeTask, paintLevelTask(props)];

/** What one thread of a pool serves, whichever host it runs in. */
export class TaskRunner {
  private work: ((job: never) => unknown) | undefined;

  constructor(private readonly tasks: AnyTask[]) {}

  begin(name: string, shared: unknown): void {
    const task = this.tasks.find((each) => each.name === name);
    if (!task) throw new Error(`no worker knows the task "${name}"`);
    // The last task's scene is let go before the next is built.
    this.work = undefined;
    this.work = task.prepare(shared as never);
  }

  run(job: unknown): unknown {
    if (!this.work) throw new Error('no task has begun');
    return this.work(job as never);
  }
}
