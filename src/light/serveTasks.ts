// What one thread of a pool does, whichever host it runs in.
import { InputError } from '../formats/InputError';
import { probeTask } from './bakeProbes';
import { paintLevelTask } from './levels/kitLevel';
import type { Task } from './pool';
import { seamTask } from './seams';
import { surveyTask } from './survey';

export type Request = { task: string; shared: unknown } | { job: unknown };
export type Reply = { result: unknown } | { error: unknown } | { file: string; reason: string };

type AnyTask = Task<never, never, unknown>;

export const LEVEL_TASKS: AnyTask[] = [surveyTask, seamTask, probeTask, paintLevelTask];

/** Gives the handler for the thread's messages. */
export function serveTasks(tasks: AnyTask[], send: (reply: Reply) => void): (request: Request) => void {
  let prepare: () => (job: never) => unknown;
  let work: ((job: never) => unknown) | undefined;

  function answer(job: unknown): Reply {
    try {
      work ??= prepare();
      return { result: work(job as never) };
    } catch (error) {
      // A clone keeps an error's message and stack, but not its class.
      return error instanceof InputError ? { file: error.file, reason: error.reason } : { error };
    }
  }

  return (request) => {
    if ('job' in request) return send(answer(request.job));
    work = undefined;
    prepare = () => {
      const task = tasks.find(({ name }) => name === request.task);
      if (!task) throw new Error(`no worker knows the task "${request.task}"`);
      return task.prepare(request.shared as never);
    };
  };
}
